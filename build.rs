//! Gives the crate its version as one number, and generates `include/sudoku.h` from `src/ffi`.

use std::env;
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let version = version()?;
    println!("cargo::rustc-env=SUDOKU_VERSION={version}");
    #[cfg(feature = "header")]
    header::refresh(version)?;
    Ok(())
}

fn version() -> Result<u32, Box<dyn Error>> {
    let mut number = 0;
    for part in ["MAJOR", "MINOR", "PATCH"] {
        number = number * 100 + env::var(format!("CARGO_PKG_VERSION_{part}"))?.parse::<u32>()?;
    }
    Ok(number)
}

#[cfg(feature = "header")]
mod header {
    use std::error::Error;
    use std::fs;
    use std::path::Path;

    const HEADER: &str = "include/sudoku.h";
    const TEMPLATE: &str = "src/ffi/header.in";

    /// Writes the header if it is stale.
    pub fn refresh(version: u32) -> Result<(), Box<dyn Error>> {
        println!("cargo::rerun-if-changed=src/ffi");
        println!("cargo::rerun-if-changed={HEADER}");
        if !in_checkout() {
            return Ok(());
        }
        let header = generate(version)?;
        if fs::read_to_string(HEADER).is_ok_and(|old| old == header) {
            return Ok(());
        }
        if let Err(error) = write(&header) {
            println!("cargo::warning={HEADER} is stale and was left alone: {error}");
        }
        Ok(())
    }

    /// False in a dependency and in a packaged crate, whose sources are not ours to change.
    fn in_checkout() -> bool {
        option_env!("CARGO_PRIMARY_PACKAGE").is_some() && !Path::new("Cargo.toml.orig").exists()
    }

    fn write(header: &str) -> Result<(), Box<dyn Error>> {
        // Root can write to a read-only tree, so ask before trying.
        let nearest = [HEADER, "include", "."].map(fs::metadata);
        if let Some(entry) = nearest.into_iter().flatten().next()
            && entry.permissions().readonly()
        {
            return Err("the tree is read-only".into());
        }
        fs::create_dir_all("include")?;
        Ok(fs::write(HEADER, header)?)
    }

    fn generate(version: u32) -> Result<String, Box<dyn Error>> {
        let config = cbindgen::Config {
            language: cbindgen::Language::C,
            no_includes: true,
            usize_is_size_t: true,
            documentation_style: cbindgen::DocumentationStyle::C,
            line_length: 1000,
            ..Default::default()
        };
        // Given a file rather than the crate, cbindgen never runs `cargo metadata`.
        let bindings =
            cbindgen::Builder::new().with_config(config).with_src("src/ffi/mod.rs").generate()?;
        let mut output = Vec::new();
        bindings.write(&mut output);
        let declarations = restyle_comments(&String::from_utf8(output)?);
        let lines: Vec<String> = declarations.lines().map(polish).collect();

        Ok(fs::read_to_string(TEMPLATE)?
            .replace("\r\n", "\n")
            .replace("@VERSION@", &version.to_string())
            .replace("@DECLARATIONS@", lines.join("\n").trim()))
    }

    /// Puts a star before each line of a comment, and a comment of one line on one line.
    fn restyle_comments(code: &str) -> String {
        let mut restyled = String::new();
        let mut lines = code.lines();
        while let Some(line) = lines.next() {
            let Some(indent) = line.strip_suffix("/*") else {
                restyled += &format!("{line}\n");
                continue;
            };
            let body = lines.by_ref().take_while(|line| line.trim() != "*/");
            let body: Vec<&str> =
                body.map(|line| line.strip_prefix(indent).unwrap_or(line)).collect();
            let end = if body.len() == 1 { String::new() } else { format!("\n{indent}") };
            restyled += &format!("{indent}/*{}{end} */\n", body.join(&format!("\n{indent} *")));
        }
        restyled
    }

    /// Adds what cbindgen cannot: parentheses around negative constants, and the linkage and
    /// calling convention of each function.
    fn polish(line: &str) -> String {
        if line.starts_with("#define")
            && let Some((name, magnitude)) = line.split_once(" -")
        {
            return format!("{name} (-{magnitude})");
        }
        if line.starts_with(char::is_alphabetic)
            && line.ends_with(");")
            && let Some((result, rest)) = line.split_once("sudoku_")
        {
            let rest = rest.replace("struct ", "");
            return wrap(&format!("SUDOKU_API {result}SUDOKU_CALL sudoku_{rest}"));
        }
        line.to_owned()
    }

    /// Breaks a long declaration between its arguments.
    fn wrap(declaration: &str) -> String {
        let mut lines = vec![String::new()];
        for part in declaration.split_inclusive(", ") {
            match lines.last_mut() {
                Some(line) if line.len() + part.len() <= 100 => line.push_str(part),
                _ => lines.push(format!("    {part}")),
            }
        }
        let lines: Vec<&str> = lines.iter().map(|line| line.trim_end()).collect();
        lines.join("\n")
    }
}
