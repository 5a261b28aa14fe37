//! The conditions for the C preprocessor under which a compiler's code suits a target.

use crate::{Cpu, Predefined, Target, architectures};
use core::fmt::{Display, from_fn};

impl Target {
    /// The condition that the compiler is for this architecture and byte order.
    pub fn architecture_condition(&self) -> impl Display {
        let architecture = self.platform.convention.predefined.architecture;
        let order = if self.platform.is_big_endian { "BIG" } else { "LITTLE" };
        from_fn(move |f| {
            write!(
                f,
                "({architecture}) && (!defined __BYTE_ORDER__ || __BYTE_ORDER__ == __ORDER_{order}_ENDIAN__)"
            )
        })
    }

    /// The condition that it passes every floating-point type as this target does.
    pub fn float_abi_condition(&self) -> impl Display {
        let Predefined { float_abi, unknown_float_abi, other_halves, .. } =
            self.platform.convention.predefined;
        from_fn(move |f| {
            write!(f, "({float_abi})")?;
            let mut misfits = unknown_float_abi.into_iter().chain(other_halves);
            misfits.try_for_each(|misfit| write!(f, " && !({})", misfit.condition))
        })
    }

    /// The condition that its CPU has this target's instructions.
    pub fn cpu_condition(&self) -> impl Display {
        let is_named = |cpu: &&Cpu| {
            cpu.names.split(' ').any(|name| self.triple.split('-').next() == Some(name))
        };
        let cpu = architectures::CPUS.iter().copied().flatten().find(is_named);
        from_fn(move |f| write!(f, "({})", cpu.map_or("1", |cpu| cpu.has_instructions)))
    }
}
