//! Stock prices as a series of networks.
