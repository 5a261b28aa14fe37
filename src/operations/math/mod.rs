//! The math functions as C callers get them. Each takes the format first.

mod doubles;
mod exact;
mod nan;

pub use {doubles::*, exact::*, nan::*};

/// Where a caller wants a second result.
pub type Out<'a, T> = &'a mut core::mem::MaybeUninit<T>;
