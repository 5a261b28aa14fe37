//! Platforms on which some Rust type travels wherever a convention wants one.

macro_rules! entry {
    ($($definition:tt)*) => {
        direct!($($definition)*);
    };
}
