//! Counting and listing, against published values, closed forms and brute force.

use super::common;

mod brute;
mod exact;
mod families;
mod large;
mod listing;
mod samples;
