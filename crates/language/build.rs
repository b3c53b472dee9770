//! Compiles and lists the files in `locales`, so that adding a language is adding a file.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use rspolib::{AsBytes, pofile};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    let mut entries = Vec::new();
    for entry in fs::read_dir("locales")? {
        let path = entry?.path();
        if path.extension() != Some("po".as_ref()) {
            continue;
        }
        let code = path.file_stem().unwrap_or_default().display();
        let mut catalogue = pofile(&*path)?;
        // tr 0.1.11 misses the rule for plurals after a space, which translators' tools write.
        if let Some(rule) = catalogue.metadata.get_mut("Plural-Forms") {
            *rule = rule.replace("; plural=", ";plural=");
        }
        let compiled = folder.join(format!("{code}.mo"));
        fs::write(&compiled, catalogue.as_bytes())?;
        entries.push(format!("(\"{code}\", include_bytes!({compiled:?}))"));
    }
    entries.sort();
    Ok(fs::write(
        folder.join("locales.rs"),
        format!("&[{}]", entries.join(",")),
    )?)
}
