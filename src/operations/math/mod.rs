//! The math functions as C callers get them. Each takes the format first.

mod complex;
mod exact;
mod inexact;
mod nan;

pub use {complex::*, exact::*, inexact::*, nan::*};

/// Where a caller wants a second result.
pub type Out<'a, T> = &'a mut core::mem::MaybeUninit<T>;
