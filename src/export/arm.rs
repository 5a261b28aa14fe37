//! 32-bit Arm: Cortex-M's assembly routines, and a shim for a result in both r0 and s0.

/// Those routines are leaves that change only r0 to r3 and the flags.
#[cfg(thumb)]
macro_rules! in_core_registers {
    ($assembly:expr, $symbol:ident $($rest:tt)*) => {
        object!($symbol { naked!($symbol, $assembly); });
    };
}

#[cfg(not(thumb))]
macro_rules! in_core_registers {
    ($assembly:expr, $($definition:tt)*) => {
        direct!($($definition)*);
    };
}

macro_rules! narrowing {
    ($symbol:ident = $conversion:ident($argument:ident) -> InInteger) => {
        in_core_registers!(
            thumb_narrow!($conversion, "lsrs"),
            $symbol = $conversion($argument) -> InInteger
        );
    };
    ($symbol:ident = $conversion:ident($argument:ident) -> InSignedInteger) => {
        in_core_registers!(
            thumb_narrow!($conversion, "asrs"),
            $symbol = $conversion($argument) -> InSignedInteger
        );
    };
}

macro_rules! entry {
    ($symbol:ident = f16_to_f32(InInteger) -> u32) => {
        in_core_registers!(thumb_widen!(), $symbol = f16_to_f32(InInteger) -> u32);
    };
    ($symbol:ident = f32_to_f16(u32) -> $result:ident) => {
        narrowing!($symbol = f32_to_f16(u32) -> $result);
    };
    ($symbol:ident = f64_to_f16(u64) -> $result:ident) => {
        narrowing!($symbol = f64_to_f16(u64) -> $result);
    };
    // Pushing r4 keeps the stack aligned. No argument is on the stack.
    ($symbol:ident = $conversion:ident($argument:ident) -> InBoth) => {
        shim!($symbol = $conversion($argument) -> InInteger,
            ".fpu vfpv2",
            "push {{r4, lr}}",
            "bl {0}",
            "vmov s0, r0",
            "pop {{r4, pc}}",
        );
    };
    ($($definition:tt)*) => {
        direct!($($definition)*);
    };
}
