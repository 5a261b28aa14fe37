//! Compiles the C code.

fn main() {
    cc::Build::new().file("src/halves.c").warnings_into_errors(true).compile("halves");
    println!("cargo::rerun-if-changed=src/halves.c");
}
