/** Present in the page, for the functions that the benchmark has it evaluate. */
declare const probe: import("./lib/probe.js").Probe;
