//! A shared library, which keeps the standard names to itself.

mod halves;

#[unsafe(no_mangle)]
extern "C" fn example_is_right() -> i32 {
    halves::halves_are_right()
}
