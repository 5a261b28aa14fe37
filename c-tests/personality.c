/* Rust's compiler_builtins names this in its unwind tables. Nothing unwinds here. */
void rust_eh_personality(void) {}
