//! Counting and listing labeled graphlets.
