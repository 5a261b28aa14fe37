//! halfrt_julia.h, for a packager who links halfrt into Julia's runtime library.

use crate::settings::Settings;
use anyhow::Result;
use halfrt_abi::{Abi, JULIA_FIRST_FP, julia_signature};

/// `None` unless the setting is for Julia.
pub fn header(&Settings { target, abi, .. }: &Settings) -> Result<Option<String>> {
    let Abi::Julia(major, minor) = abi else { return Ok(None) };
    let on_bits = target.julia_routines(abi)?.filter(|(_, variant)| variant.abi == Abi::Int);
    let declarations = on_bits.map(|(name, variant)| {
        julia_signature(variant).to_string().replacen(" (", &format!(" {name}("), 1) + ";"
    });
    let text = include_str!("templates/halfrt_julia.h.in")
        .replace("@SETTING@", &abi.to_string())
        .replace("@COMPARISON@", if (major, minor) >= JULIA_FIRST_FP { "<" } else { ">=" })
        .replace("@FIRST_FP@", &format!("{} * 1000 + {}", JULIA_FIRST_FP.0, JULIA_FIRST_FP.1))
        .replace("@DECLARATIONS@", &Vec::from_iter(declarations).join("\n"));
    Ok(Some(text))
}
