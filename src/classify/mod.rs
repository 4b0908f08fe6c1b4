//! A C-SVM on a Gram matrix, with folds and model selection.
