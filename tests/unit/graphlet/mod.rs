//! Counting and listing, against published values, closed forms and brute force.

use super::common;

pub mod brute;
mod exact;
pub mod families;
mod large;
mod listing;
mod samples;
