//! The worked examples of the Learn view.
