//! Seeded signatures, and C or C++ that calls functions with them.

use halfrt_abi::passing::{Call, Compiler, Passing, Platform, Scalar, Scalar::*, Type};
use halfrt_test_kit::inputs;
use quickcheck::Gen;
use std::fmt::{self, Write};

pub struct Signature {
    pub arguments: Vec<Type<'static>>,
    /// How many arguments precede `...`, if that is there.
    pub named: Option<usize>,
    pub result: Option<Type<'static>>,
}

/// So that every stack argument is within what the callee records.
pub const MAX_BYTES: u64 = 96;

/// Chance seldom makes these, on which the two compilers differ for x86-64.
const RARE: [Type; 3] = {
    use Type::{Array, Scalar, Struct};
    [
        Struct(&[Scalar(F16), Array(&Scalar(I8), 0)]),
        Struct(&[Scalar(F16), Array(&Scalar(I16), 0), Scalar(F16)]),
        Struct(&[Scalar(F32), Array(&Array(&Scalar(F32), 4), 0)]),
    ]
};

fn pick<T: Copy>(g: &mut Gen, choices: &[T]) -> T {
    *g.choose(choices).unwrap()
}

fn any_leaf(g: &mut Gen, platform: Platform) -> Type<'static> {
    let scalar =
        pick(g, &[F16, F16, F16, Bf16, Bf16, F32, F32, F64, I8, U8, I16, U16, I32, U32, I64, Ptr]);
    match pick(g, &[0, 0, 0, 8, 16]) / scalar.bytes(platform) {
        lanes @ 2.. if scalar != Ptr => Type::Vector(scalar, lanes as u8),
        _ => Type::Scalar(scalar),
    }
}

/// Leaves come from `like` where they can, so that many aggregates are homogeneous or nearly.
fn any_type(
    g: &mut Gen,
    platform: Platform,
    like: &[Type<'static>],
    depth: u32,
    is_cpp: bool,
) -> Type<'static> {
    let part = |g: &mut Gen| any_type(g, platform, like, depth + 1, is_cpp);
    match pick(
        g,
        [&[0, 0, 1, 1, 1][..], &[0, 0, 0, 0, 1, 2], &[0, 0, 0, 0, 0, 1, 2], &[0]][depth as usize],
    ) {
        0 if like.is_empty() || pick(g, &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]) == 0 => {
            any_leaf(g, platform)
        }
        0 => pick(g, like),
        1 => Type::Struct(Vec::from_iter((0..pick(g, &[1, 2, 2, 3, 4])).map(|_| part(g))).leak()),
        _ => Type::Array(
            Box::leak(Box::new(part(g))),
            pick(g, &[0, 1, 1, 2, 2, 2, 3, 5][is_cpp.into()..]),
        ),
    }
}

fn any_value(g: &mut Gen, platform: Platform, is_cpp: bool) -> Type<'static> {
    let themes: [&[Type]; 7] = [
        &[],
        &[],
        &[Type::Vector(F32, 2), Type::Vector(F16, 4), Type::Vector(I32, 2), Type::Vector(Bf16, 4)],
        &[Type::Vector(F32, 4), Type::Vector(F16, 8), Type::Vector(F64, 2)],
        &[Type::Scalar(F16), Type::Scalar(F16), Type::Scalar(F16), Type::Scalar(Bf16)],
        &[Type::Scalar(F32), Type::Scalar(F16)],
        &[any_leaf(g, platform)],
    ];
    loop {
        let like = pick(g, &themes);
        let value = any_type(g, platform, like, 0, is_cpp);
        if value.layout(platform).is_ok_and(|layout| layout.size <= MAX_BYTES) {
            return value;
        }
    }
}

pub fn seeded(platform: Platform, count: usize, is_cpp: bool) -> Vec<Signature> {
    let g = &mut inputs::seeded();
    let signature = |_| {
        let mut arguments = Vec::from_iter(
            (0..pick(g, &[1, 2, 3, 5, 8, 12])).map(|_| any_value(g, platform, is_cpp)),
        );
        let named = pick(g, &[None, None, None, None, Some(1), Some(arguments.len().div_ceil(2))]);
        arguments.iter_mut().skip(named.unwrap_or(usize::MAX)).for_each(|extra| {
            *extra = match *extra {
                // For Arm, GCC 12 refuses a bfloat16 here, and in C++ it promotes a half.
                Type::Scalar(Bf16 | F16) => Type::Scalar(if is_cpp { F64 } else { F16 }),
                _ => extra.promoted(),
            }
        });
        let result = pick(g, &[true, true, true, false]).then(|| any_value(g, platform, is_cpp));
        Signature { arguments, named, result }
    };
    let rare = RARE.iter().filter(|_| !is_cpp);
    let rare = rare.map(|&value| Signature {
        arguments: vec![value, Type::Scalar(F32)],
        named: None,
        result: Some(value),
    });
    (0..count).map(signature).chain(rare).collect()
}

impl Signature {
    /// The arguments, the result, and what al holds.
    pub fn placed(
        &self,
        platform: Platform,
        compiler: Compiler,
    ) -> (Vec<Passing<'_>>, Option<Passing<'_>>, Option<u8>) {
        let (mut call, result) =
            Call::new(platform, compiler, self.result.as_ref(), self.named.is_some()).unwrap();
        let arguments =
            self.arguments.iter().map(|argument| call.argument(argument).unwrap()).collect();
        (arguments, result, call.vector_count())
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words = Vec::from_iter(self.arguments.iter().map(Type::to_string));
        if let Some(named) = self.named {
            words.insert(named, "...".into());
        }
        write!(f, "fn({})", words.join(", "))?;
        self.result.iter().try_for_each(|result| write!(f, " -> {result}"))
    }
}

fn c_name(scalar: Scalar) -> String {
    match scalar {
        F16 => "half".into(),
        Bf16 => "__bf16".into(),
        F32 => "float".into(),
        F64 => "double".into(),
        Ptr => "void *".into(),
        _ => scalar.to_string().replace('i', "__INT").replace('u', "__UINT") + "_TYPE__",
    }
}

struct Source {
    text: String,
    types: usize,
    platform: Platform,
    is_cpp: bool,
}

impl Source {
    /// Defines a type, and returns its name. In C++ a struct's first field becomes its base if it
    /// is a struct; a base has none of its own, since its tail padding could then be reused.
    fn define(&mut self, value: &Type, may_derive: bool) -> String {
        let definition = match *value {
            Type::Scalar(scalar) => format!("typedef {} @;", c_name(scalar)),
            Type::Vector(lane, count) => {
                let bytes = lane.bytes(self.platform) * u64::from(count);
                format!("typedef {} @ __attribute__((vector_size({bytes})));", c_name(lane))
            }
            Type::Array(element, count) => {
                format!("typedef {} @[{count}];", self.define(element, true))
            }
            Type::Struct(fields) => {
                let derives = self.is_cpp && may_derive && matches!(fields[0], Type::Struct(_));
                let base = if derives {
                    format!(": {}", self.define(&fields[0], false))
                } else {
                    String::new()
                };
                let field = |(index, field)| format!("{} f{index}; ", self.define(field, true));
                let fields =
                    String::from_iter(fields.iter().enumerate().skip(derives.into()).map(field));
                format!("typedef struct @ {base} {{ {fields}}} @;")
            }
            _ => unreachable!(),
        };
        self.types += 1;
        let name = format!("t{}", self.types);
        writeln!(self.text, "{}", definition.replace('@', &name)).unwrap();
        name
    }
}

/// Function `call_N` calls `callee_N`; see c-tests/passing/passing.h.
pub fn source(all: &[Signature], platform: Platform, is_cpp: bool) -> String {
    let text = "#include \"passing.h\"\n".to_owned();
    let mut source = Source { text, types: 0, platform, is_cpp };
    for (index, Signature { arguments, named, result }) in all.iter().enumerate() {
        let types = Vec::from_iter(arguments.iter().map(|argument| source.define(argument, true)));
        let returned = result.as_ref().map(|result| source.define(result, true));
        let parameters = types[..named.unwrap_or(types.len())].join(", ")
            + if named.is_some() { ", ..." } else { "" };
        let values = Vec::from_iter(
            types.iter().enumerate().map(|(index, name)| format!("*({name} *)values[{index}]")),
        );
        let keep =
            returned.as_ref().map(|name| format!("*({name} *)returned = ")).unwrap_or_default();
        let (returned, values) = (returned.as_deref().unwrap_or("void"), values.join(", "));
        writeln!(
            source.text,
            "CALL({index}, {returned}, ({parameters}), {keep}callee_{index}({values}))"
        )
        .unwrap();
    }
    let table = String::from_iter((0..all.len()).map(|index| format!("call_{index}, ")));
    source.text + &format!("void (*calls[])(void) = {{{table}0}};\n")
}
