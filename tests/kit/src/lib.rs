//! What the test suites and the benchmark share.

pub mod arrays;
pub mod audit;
pub mod bitint;
pub mod case;
pub mod casts;
pub mod check;
pub mod command;
pub mod copies;
pub mod differential;
pub mod exports;
pub mod firmware;
pub mod guide;
pub mod hardening;
pub mod inputs;
pub mod julia;
pub mod library;
pub mod math;
pub mod objects;
pub mod oracle;
pub mod probe;
pub mod sums;
pub mod testbed;
pub mod testbeds;
pub mod text;
pub mod timing;
pub mod toolchain;
