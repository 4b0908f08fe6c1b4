//! The graph kernels that LSEK is compared with.
