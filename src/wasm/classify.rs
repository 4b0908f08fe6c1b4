//! The requests of the Classify view.
