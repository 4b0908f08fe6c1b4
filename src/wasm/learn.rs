//! The requests of the Learn view.
