//! From vectors to kernel values.

pub mod baseline;
