//! Calls. One on a slow path goes through a routine that keeps every register, so that it costs
//! the code around it none.

use cranelift_codegen::ir::{
    self as cl, AbiParam, BlockArg, ExceptionTableData, ExceptionTableItem, ExceptionTag,
    ExtFuncData, InstBuilder,
};
use cranelift_codegen::isa::CallConv;
use minics_ir::{Call, Clause, Edge, Routine, Symbol, Target, Ty, Unit, Value};
use smallvec::SmallVec;

use super::translator::{CALLED, Translator, machine_type};

const FLOAT_REGISTERS: usize = 8;

type Results = SmallVec<[cl::Value; 4]>;
type Arguments = SmallVec<[cl::Value; 8]>;

#[derive(Clone, Copy)]
pub enum Callee {
    Unit(Unit),
    Address(cl::Value),
}

pub fn call(translator: &mut Translator, value: Value, call: Call) {
    let arguments = translator.function[value].arguments.iter();
    let arguments: Arguments = arguments.map(|&argument| translator.value(argument)).collect();
    let returns = call.returns.into_iter().filter(|&ty| ty != Ty::Void);
    let returns: SmallVec<[_; 4]> = returns.map(machine_type).collect();
    translator.results = match call.target {
        Target::Native(function) => native(translator, function, &arguments, &returns),
        Target::Direct(unit) => managed(translator, Callee::Unit(unit), &arguments, &returns),
        Target::Indirect => {
            managed(translator, Callee::Address(arguments[0]), &arguments[1..], &returns)
        }
        Target::Raise(routine) => {
            let address = translator.symbol(Symbol::Routine(routine));
            managed(translator, Callee::Address(address), &arguments, &returns)
        }
        Target::Virtual(_) => unreachable!("virtual calls have been expanded"),
    };
}

fn type_of(translator: &Translator, value: cl::Value) -> cl::Type {
    translator.out.func.dfg.value_type(value)
}

fn signature(
    translator: &mut Translator,
    call_conv: CallConv,
    arguments: &[cl::Value],
    returns: &[cl::Type],
) -> cl::SigRef {
    let argument_types = arguments.iter().map(|&value| type_of(translator, value));
    let types = argument_types.chain(returns.iter().copied()).collect();
    let known = translator.signatures.entry((call_conv, types, arguments.len()));
    *known.or_insert_with_key(|(_, types, count)| {
        let list = |types: &[cl::Type]| types.iter().copied().map(AbiParam::new).collect();
        let (params, returns) = types.split_at(*count);
        let signature = cl::Signature { params: list(params), returns: list(returns), call_conv };
        translator.out.import_signature(signature)
    })
}

/// A rare call passes copies. Otherwise the register that the call wants would be chosen for the
/// value's whole life.
fn copy_if_rare(translator: &mut Translator, arguments: &[cl::Value]) -> Arguments {
    if !translator.heat.is_slow_path && !translator.heat.is_cold {
        return arguments.into();
    }
    let copy = |&value: &cl::Value| {
        let graph = &translator.out.func.dfg;
        let opcode = graph.value_def(value).inst().map(|made| graph.insts[made].opcode());
        let is_made_here = matches!(opcode, Some(cl::Opcode::Iconst | cl::Opcode::SymbolValue));
        if is_made_here || !graph.value_type(value).is_int() {
            value
        } else {
            translator.out.ins().iadd_imm_s(value, 0)
        }
    };
    arguments.iter().map(copy).collect()
}

fn call_symbol(
    translator: &mut Translator,
    convention: CallConv,
    function: Symbol,
    arguments: &[cl::Value],
    returns: &[cl::Type],
) -> Results {
    let arguments = copy_if_rare(translator, arguments);
    let signature = signature(translator, convention, &arguments, returns);
    let address = translator.symbol(function);
    let call = translator.out.ins().call_indirect(signature, address, &arguments);
    translator.out.inst_results(call).into()
}

fn should_preserve(translator: &Translator, arguments: &[cl::Value], returns: &[cl::Type]) -> bool {
    let floats = arguments.iter().filter(|&&it| type_of(translator, it).is_float()).count();
    translator.heat.is_slow_path
        && returns.len() <= 1
        && floats <= FLOAT_REGISTERS
        && arguments.len() - floats <= translator.function.program.abi().preserved_arguments
}

fn call_preserving(
    translator: &mut Translator,
    code: cl::Value,
    arguments: &[cl::Value],
    returns: &[cl::Type],
) -> Results {
    let routine = Symbol::Routine(Routine::PreservingCall);
    let arguments = [&[code], arguments].concat();
    call_symbol(translator, CallConv::PreserveAll, routine, &arguments, &[]);
    let abi = translator.function.program.abi();
    let results = returns.iter().map(|&ty| {
        let thread = translator.thread();
        translator.load(ty, thread, if ty.is_float() { abi.float_result } else { abi.result })
    });
    results.collect()
}

/// Calls a C function.
pub fn native(
    translator: &mut Translator,
    function: Symbol,
    arguments: &[cl::Value],
    returns: &[cl::Type],
) -> Results {
    if should_preserve(translator, arguments, returns) {
        let code = translator.symbol(function);
        return call_preserving(translator, code, arguments, returns);
    }
    call_symbol(translator, CallConv::SystemV, function, arguments, returns)
}

/// A callee as Cranelift's call instructions take it.
#[derive(Clone, Copy)]
enum Imported {
    Function(cl::FuncRef),
    Address(cl::Value),
}

/// Calls something that may throw, with an edge to the block's landing pad if it has one.
pub fn managed(
    translator: &mut Translator,
    callee: Callee,
    arguments: &[cl::Value],
    returns: &[cl::Type],
) -> Results {
    // A call with a landing pad loses every register whichever way it goes.
    if translator.cover.is_none() && should_preserve(translator, arguments, returns) {
        let code = match callee {
            Callee::Unit(unit) => translator.symbol(Symbol::Entry(unit)),
            Callee::Address(address) => address,
        };
        return call_preserving(translator, code, arguments, returns);
    }
    let arguments = copy_if_rare(translator, arguments);
    let signature = signature(translator, CallConv::Tail, &arguments, returns);
    let callee = match callee {
        Callee::Unit(unit) => {
            let name = translator.external_name(CALLED, Symbol::Entry(unit));
            let data = ExtFuncData { name, signature, colocated: true, patchable: false };
            Imported::Function(translator.out.import_function(data))
        }
        Callee::Address(address) => Imported::Address(address),
    };
    if let Some(cover) = translator.cover {
        return try_call(translator, callee, signature, &arguments, returns, cover);
    }
    let instructions = translator.out.ins();
    let call = match callee {
        Imported::Function(function) => instructions.call(function, &arguments),
        Imported::Address(address) => instructions.call_indirect(signature, address, &arguments),
    };
    translator.out.inst_results(call).into()
}

fn try_call(
    translator: &mut Translator,
    callee: Imported,
    signature: cl::SigRef,
    arguments: &[cl::Value],
    returns: &[cl::Type],
    (clause, pad): (Clause, &Edge),
) -> Results {
    let next = translator.inner_block();
    let (pad, mut carried) = translator.edge(pad);
    // What the landing pad is given must outlast the call, in the frame.
    for argument in &mut carried {
        if let BlockArg::Value(value) = argument {
            *value = copy_if_rare(translator, &[*value])[0];
        }
    }
    let results = returns.iter().map(|&ty| translator.out.append_block_param(next, ty)).collect();
    let returned: SmallVec<[_; 4]> = (0..returns.len() as u32).map(BlockArg::TryCallRet).collect();

    let graph = &mut translator.out.func.dfg;
    let tag = ExceptionTag::from_u32(clause.0);
    let handler = ExceptionTableItem::Tag(tag, graph.block_call(pad, &carried));
    let normal = graph.block_call(next, &returned);
    let table = graph.exception_tables.push(ExceptionTableData::new(signature, normal, [handler]));
    let instructions = translator.out.ins();
    match callee {
        Imported::Function(function) => instructions.try_call(function, arguments, table),
        Imported::Address(address) => instructions.try_call_indirect(address, arguments, table),
    };
    translator.out.switch_to_block(next);
    results
}
