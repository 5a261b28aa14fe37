//! halfrt as users get it: installed, linked by their build systems, and packaged.
//! Needs scripts/install-toolchains.

mod arguments;
mod binding;
mod build_systems;
mod build_tools;
mod building;
mod cargo_users;
mod choosing;
mod cores;
mod declarations;
mod distributions;
mod from_source;
mod harmless;
mod interruptions;
mod invisible;
mod linking;
mod manual;
mod modules;
mod packaging;
mod rivals;
mod sdk;
