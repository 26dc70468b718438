//! Usage: `bindgen INPUT.wasm OUTPUT_FOLDER`.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, input, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen INPUT.wasm OUTPUT_FOLDER".into());
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(input)
        .out_name("solver")
        .web(true)?
        .typescript(true)
        .reset_state_function(true)
        .omit_default_module_path(true)
        .generate(folder)?;
    Ok(())
}
