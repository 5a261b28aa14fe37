//! A `no_std` program. The C library only starts it.
#![no_std]
#![no_main]

#[path = "../halves.rs"]
mod halves;

#[link(name = "c")]
unsafe extern "C" {
    safe fn abort() -> !;
}

#[unsafe(no_mangle)]
extern "C" fn main() -> i32 {
    1 - halves::halves_are_right()
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    abort()
}

/// The prebuilt `core` names this in its unwind tables. Nothing unwinds here.
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() {}
