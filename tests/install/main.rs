//! halfrt as users get it: installed, linked by their build systems, and packaged.
//! Needs scripts/install-toolchains.

mod binding;
mod build_systems;
mod building;
mod cargo_users;
mod choosing;
mod distributions;
mod from_source;
mod harmless;
mod interruptions;
mod linking;
mod manual;
mod packaging;
mod rivals;
mod sdk;
