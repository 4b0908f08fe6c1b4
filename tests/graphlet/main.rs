//! Counting and listing, against published values, closed forms and brute force.

#[path = "../common/mod.rs"]
mod common;

mod brute;
mod exact;
mod families;
mod large;
mod listing;
mod samples;
