//! The requests of the Market view.
