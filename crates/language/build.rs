//! Lists the files in `locales`, so that adding a language is adding a file.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut entries = Vec::new();
    for entry in fs::read_dir("locales")? {
        let path = entry?.path();
        if let Some(code) = path
            .file_stem()
            .filter(|_| path.extension() == Some("po".as_ref()))
        {
            let file = format!("/locales/{}.po", code.display());
            entries.push(format!(
                "({code:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {file:?})))"
            ));
        }
    }
    entries.sort();
    let folder = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(
        Path::new(&folder).join("locales.rs"),
        format!("&[{}]", entries.join(",")),
    )
}
