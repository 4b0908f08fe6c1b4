//! Writes the JavaScript and the types for a WebAssembly module.
//!
//! The `wasm-bindgen` command does the same, but also builds a test runner and a web server.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name] = &arguments[..] else { return Err("usage: MODULE.wasm FOLDER NAME".into()) };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?.typescript(true).omit_default_module_path(true);
    Ok(bindgen.generate(folder)?)
}
