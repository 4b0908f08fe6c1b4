//! Equations 3 to 5: counts to vectors.
