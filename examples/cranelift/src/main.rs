//! Compiles `(float)powf16((_Float16)x, (_Float16)y)` with Cranelift, and prints it for each pair of
//! numbers in the input.
//!
//! Cranelift has an `f16` type but no arithmetic on it, so a front end calls these routines by name.
//! `--without-halfrt` and `--integer-abi` show the two ways to get that wrong.

use cranelift_codegen::ir::types::{F16, F32};
use cranelift_codegen::ir::{AbiParam, InstBuilder, Signature, Type, Value};
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};
use cranelift_jit::{JITBuilder, JITModule};
use cranelift_module::{Linkage, Module, default_libcall_names};
use halfrt::jit::{self, AbiId};
use std::{env, error::Error, io};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn signature(module: &JITModule, parameters: &[Type], result: Type) -> Signature {
    let mut signature = module.make_signature();
    signature.params.extend(parameters.iter().copied().map(AbiParam::new));
    signature.returns.push(AbiParam::new(result));
    signature
}

fn compile(module: &mut JITModule) -> Result<extern "C" fn(f32, f32) -> f32> {
    let (mut context, mut scratch) = (module.make_context(), FunctionBuilderContext::new());
    context.func.signature = signature(module, &[F32, F32], F32);
    let id = module.declare_anonymous_function(&context.func.signature)?;
    let mut builder = FunctionBuilder::new(&mut context.func, &mut scratch);
    let block = builder.create_block();
    builder.append_block_params_for_function_params(block);
    builder.switch_to_block(block);
    let [x, y] = builder.block_params(block).try_into()?;

    let mut call = |name, arguments: &[Value], result| -> Result<Value> {
        let types =
            Vec::from_iter(arguments.iter().map(|&value| builder.func.dfg.value_type(value)));
        let callee =
            module.declare_function(name, Linkage::Import, &signature(module, &types, result))?;
        let callee = module.declare_func_in_func(callee, builder.func);
        let call = builder.ins().call(callee, arguments);
        Ok(builder.inst_results(call)[0])
    };
    let halves = [call("__truncsfhf2", &[x], F16)?, call("__truncsfhf2", &[y], F16)?];
    let power = call("powf16", &halves, F16)?;
    let result = call("__extendhfsf2", &[power], F32)?;
    builder.ins().return_(&[result]);
    builder.seal_all_blocks();
    builder.finalize(module.target_config());

    module.define_function(id, &mut context)?;
    module.finalize_definitions()?;
    // SAFETY: the function has this signature, and the module's memory is never freed.
    Ok(unsafe {
        std::mem::transmute::<*const u8, extern "C" fn(f32, f32) -> f32>(
            module.get_finalized_function(id),
        )
    })
}

fn main() -> Result<()> {
    let abi = match env::args().nth(1).as_deref() {
        // Cranelift passes an `f16` in an FP register to every function.
        None => AbiId::FP,
        Some("--integer-abi") => AbiId::INT,
        Some("--without-halfrt") => AbiId::INVALID,
        Some(other) => return Err(format!("unknown option {other}").into()),
    };
    let mut builder = JITBuilder::new(default_libcall_names())?;
    builder.symbols(jit::symbols(abi).iter().map(|entry| (entry.name(), entry.address().cast())));

    let power = compile(&mut JITModule::new(builder))?;
    for line in io::stdin().lines() {
        let line = line?;
        let [x, y] = Vec::from_iter(line.split_whitespace())[..] else {
            return Err(format!("{line:?} is not two numbers").into());
        };
        println!("{}", power(x.parse()?, y.parse()?));
    }
    Ok(())
}
