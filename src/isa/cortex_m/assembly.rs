//! The way in to `src/cortex_m.S`. Compiled Rust always has a frame on these targets, which costs
//! instructions and stack.

/// Assembly text: the macros of that file, and then these lines. It also defines the Thumb version, which a
/// C build gets from the preprocessor.
macro_rules! with_cortex_m_macros {
    ($($line:expr),+) => {
        concat!(
            ".set .Lhalfrt_macros_only, 1\n.set __ARM_ARCH_ISA_THUMB, ",
            cfg_select! { cortex_m = "mainline" => { "2\n" } _ => { "1\n" } },
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/cortex_m.S")),
            $($line, "\n"),+
        )
    };
}
