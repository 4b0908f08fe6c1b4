//! Every figure, drawn once for canvas and SVG.
