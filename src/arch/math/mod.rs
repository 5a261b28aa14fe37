//! The math functions as C callers get them. Each takes the format first.

#[cfg(math_forms)]
mod doubles;
mod exact;
mod nan;

#[cfg(math_forms)]
pub use doubles::*;
pub use {exact::*, nan::*};

/// Where a caller wants a second result.
pub type Out<'a, T> = &'a mut core::mem::MaybeUninit<T>;
