//! Kernel PCA.
