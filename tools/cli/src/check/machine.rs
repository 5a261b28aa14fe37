//! What the compiler under test is for.

use halfrt_abi::{CallingConvention, Location, Padding, Target};

#[derive(Default)]
pub struct Machine {
    /// Its `-dumpmachine`, which names the system but overlooks flags such as `-m32`.
    pub name: String,
    /// The target that suits it best, if halfrt has one.
    pub target: Option<&'static Target>,
    pub is_big_endian: bool,
}

impl Machine {
    fn convention(&self) -> Option<&'static CallingConvention> {
        self.target.map(|target| target.platform.convention)
    }

    /// Whether floats are passed on the stack with the integers, whatever the FPU.
    pub fn stacks_arguments(&self) -> bool {
        self.convention().is_some_and(|convention| convention.single.argument == Location::Stack)
    }

    /// The macros that operands.h needs. With no FP convention on record, the probes still try a half
    /// at the bottom of a float's register.
    pub fn macros(&self) -> String {
        let halves = self.convention().and_then(|convention| convention.halves);
        let padding = halves.map_or(Padding::NanBoxed, |halves| halves.padding);
        let stacks = self.stacks_arguments();
        format!(
            "#define HALF_SHIFT {}\n#define HALF_FILL {}u\n\
             #define HALF_ARGUMENT_AS_INTEGER {}\n#define HALF_RESULT_IN_VECTOR {}\n",
            padding.shift(),
            padding.fill(),
            u8::from(stacks),
            u8::from(stacks && halves.is_some()),
        )
    }
}
