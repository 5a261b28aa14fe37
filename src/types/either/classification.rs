//! What kind of value one is.

use super::*;

/// ```
/// # use halfrt::F16;
/// assert!(F16::NAN.is_nan() && !F16::INFINITY.is_finite());
/// ```
impl Float {
    /// Whether it is a NaN.
    #[inline]
    pub const fn is_nan(self) -> bool {
        crate::soft::nan::is_nan(self.0, FORMAT)
    }

    /// Whether it is neither infinite nor a NaN.
    #[inline]
    pub const fn is_finite(self) -> bool {
        FORMAT.magnitude(self.0) < FORMAT.infinity()
    }
}
