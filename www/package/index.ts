// The JavaScript package. docs/javascript.md is its guide.
export { type Coordinates, type Count, type GramOptions, type Matrix, count, gram, kpca } from "./compute.js";
export { type Dataset, type InputFile, type ReadOptions, read } from "./dataset.js";
export { LsekError } from "./error.js";
export type { Frame } from "./frame.js";
export { type MountOptions, mount } from "./mount.js";
export type { Options, Progress, Settings } from "./options.js";
