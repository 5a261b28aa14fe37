//! The conventions that are tried, and C that follows each.

use halfrt_abi::{Operation, Register, Type, Value};
use halfrt_probe::casts::Spellings;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// A float or a double is in integer registers too, as for Arm's helpers on hard-float.
    AllInteger,
    Fp,
    Integer,
}

impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Fp => "fp",
            Self::Integer => "integer",
            Self::AllInteger => "all-integer",
        })
    }
}

impl Way {
    pub const ALL: [Self; 3] = [Self::AllInteger, Self::Fp, Self::Integer];

    pub fn register(self) -> Register {
        if self == Self::Fp { Register::Float } else { Register::Integer }
    }

    /// The conventions that can be told apart for this operation. A caller that moves a value between
    /// registers leaves a copy behind, which could make the wrong convention seem to work. So the
    /// conventions that need a move are tried first.
    pub fn all_for(operation: Operation, has_fp_class: bool) -> Vec<Self> {
        let is_wide = |value| matches!(value, Value::Float(Type::F32 | Type::F64));
        let differs = |way: &Self| match way {
            Self::Fp => has_fp_class || operation.result().is_16_bit(),
            Self::Integer => true,
            Self::AllInteger => {
                has_fp_class && (is_wide(operation.argument()) || is_wide(operation.result()))
            }
        };
        let mut ways: Vec<_> = Self::ALL.into_iter().filter(differs).collect();
        if !has_fp_class {
            ways.reverse();
        }
        ways
    }
}

/// C for one routine under one convention. `id` makes its names unique.
pub struct Source<'a> {
    pub id: String,
    pub symbol: &'a str,
    pub operation: Operation,
    pub way: Way,
    pub spellings: &'a Spellings,
}

impl Source<'_> {
    /// The kinds of the argument and the result, as operands.h has them, and the C that defines them.
    fn kinds(&self) -> ([String; 2], String) {
        let mut definitions = String::new();
        let sides = [(self.operation.argument(), "argument"), (self.operation.result(), "result")];
        let kinds = sides.map(|(value, side)| match (value, self.way) {
            (Value::BitInt, _) => "limbs".into(),
            (Value::Float(_), Way::Fp) if value.is_16_bit() => format!("fp_{side}"),
            (Value::Float(_), _) if value.is_16_bit() => "integer".into(),
            (Value::Float(format @ (Type::F32 | Type::F64)), Way::AllInteger) => {
                format!("core{}", format.bits())
            }
            _ => {
                let spelling = self.spellings.of(value).unwrap_or(value.c_type());
                definitions += &format!("AS_ITSELF({}_{side}, {spelling})\n", self.id);
                format!("{}_{side}", self.id)
            }
        });
        (kinds, definitions)
    }

    /// A statement that leaves junk in the class of register that this kind of operand does not use.
    fn spoil_other(kind: &str) -> &'static str {
        match kind {
            "integer" | "core32" | "core64" => "spoil_float(1.2345e-7f);",
            "fp_argument" | "fp_result" => "spoil_integer(0x5a5a5a5a);",
            _ => "spoil_float(1.2345e-7f); spoil_integer(0x5a5a5a5a);",
        }
    }

    /// A mock of the routine, which records its first argument and returns a preset result. That result
    /// never goes on the stack, since an epilogue could pop it into the other register and hide a mismatch.
    pub fn spy(&self) -> String {
        let (Self { id, symbol, .. }, ([from, to], definitions)) = (self, self.kinds());
        format!(
            "{definitions}{to}_type {id}({from}_type) LABEL(\"__wrap_{symbol}\");
             {to}_type {id}({from}_type x) {{
                 {from}_put(noted, x);
                 static volatile {to}_type result;
                 result = {to}_get(wanted);
                 {}
                 return result;
             }}\n",
            Self::spoil_other(&to)
        )
    }

    /// A probe, named `id`, that calls the routine.
    pub fn direct(&self) -> String {
        let (Self { id, symbol, operation, .. }, ([from, to], definitions)) = (self, self.kinds());
        let each = |item: &dyn Fn(usize) -> String| {
            Vec::from_iter((0..operation.arity()).map(item)).join(", ")
        };
        let (mut types, mut names) =
            (each(&|_| format!("{from}_type")), each(&|i| format!("x[{i}]")));
        if operation.argument() == Value::BitInt {
            types += ", int";
            names += ", -128";
        }
        let values = each(&|i| format!("{from}_get((const u16 *)in + {i})"));
        // Seeing the name, an optimiser would give every call the type of the first declaration.
        format!(
            "{definitions}void {id}_routine(void) LABEL(\"{symbol}\");
             {to}_type (*volatile {id}_pointer)({types}) = (void *){id}_routine;
             void {id}(const void *in, void *out) {{
                 volatile {from}_type x[] = {{{values}}};
                 {}
                 {to}_put(out, {id}_pointer({names}));
             }}\n",
            Self::spoil_other(&from)
        )
    }
}
