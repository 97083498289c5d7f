//! Calls, and the search for a virtual call's code: the site's cache, then the receiver's table,
//! then the resolver.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{
    self as cl, AbiParam, BlockArg, ExceptionTableData, ExceptionTableItem, ExceptionTag,
    ExtFuncData, ExternalName, InstBuilder, UserExternalName, types,
};
use cranelift_codegen::isa::CallConv;
use minics_runtime::{Dispatch, Helper, Method, abi};
use smallvec::SmallVec;

use super::translator::{TRUSTED, Translator, machine_type};
use super::{checks, memory};
use crate::engine::{Engine, Fault, Site, Unit, dispatch_aside, natives};
use crate::ir::{Binding, Call, Target, Ty, Value};

type Results = SmallVec<[cl::Value; 4]>;

#[derive(Clone, Copy)]
pub enum Callee {
    Unit(Unit),
    Address(cl::Value),
}

fn signature(
    translator: &mut Translator,
    convention: CallConv,
    arguments: &[cl::Value],
    returns: &[cl::Type],
) -> cl::SigRef {
    let out = &mut translator.out;
    let types = arguments
        .iter()
        .map(|&value| out.func.dfg.value_type(value))
        .chain(returns.iter().copied());
    *translator.signatures.entry((convention, types.collect(), arguments.len())).or_insert_with_key(
        |(_, types, count)| {
            let list = |types: &[cl::Type]| types.iter().copied().map(AbiParam::new).collect();
            out.import_signature(cl::Signature {
                params: list(&types[..*count]),
                returns: list(&types[*count..]),
                call_conv: convention,
            })
        },
    )
}

fn plain(
    translator: &mut Translator,
    convention: CallConv,
    address: usize,
    arguments: &[cl::Value],
    returns: &[cl::Type],
) -> Results {
    let arguments = &loosened(translator, arguments);
    let (signature, address) =
        (signature(translator, convention, arguments, returns), translator.word(address));
    let call = translator.out.ins().call_indirect(signature, address, arguments);
    translator.out.inst_results(call).into()
}

pub fn native(
    translator: &mut Translator,
    address: usize,
    arguments: &[cl::Value],
    returns: &[cl::Type],
) -> Results {
    if takes_detour(translator, arguments, returns) {
        let code = translator.word(address);
        return detour(translator, code, arguments, returns);
    }
    plain(translator, CallConv::SystemV, address, arguments, returns)
}

fn takes_detour(translator: &Translator, arguments: &[cl::Value], returns: &[cl::Type]) -> bool {
    let floats = arguments
        .iter()
        .filter(|&&value| translator.out.func.dfg.value_type(value).is_float())
        .count();
    translator.is_aside
        && returns.len() <= 1
        && floats <= 8
        && arguments.len() - floats <= abi::DETOUR_ARGUMENTS
}

/// Makes a call that is slower, but costs the code around it no registers.
fn detour(
    translator: &mut Translator,
    code: cl::Value,
    arguments: &[cl::Value],
    returns: &[cl::Type],
) -> Results {
    plain(
        translator,
        CallConv::PreserveAll,
        Helper::Detour.address(),
        &[&[code], arguments].concat(),
        &[],
    );
    let thread = translator.out.ins().get_pinned_reg(types::I64);
    let place = |ty: cl::Type| if ty.is_float() { abi::FLOAT_RESULT } else { abi::RESULT };
    returns.iter().map(|&ty| translator.load(ty, thread, place(ty))).collect()
}

/// A rare call passes copies. Otherwise the register that the call wants would be chosen for the
/// value's whole life.
fn loosened(translator: &mut Translator, arguments: &[cl::Value]) -> SmallVec<[cl::Value; 8]> {
    let is_rare = translator.is_aside || translator.is_cold;
    let out = &mut translator.out;
    let copy = |&value: &cl::Value| {
        let is_constant = out
            .func
            .dfg
            .value_def(value)
            .inst()
            .is_some_and(|made| out.func.dfg.insts[made].opcode() == cl::Opcode::Iconst);
        if is_rare && !is_constant && out.func.dfg.value_type(value).is_int() {
            out.ins().iadd_imm_s(value, 0)
        } else {
            value
        }
    };
    arguments.iter().map(copy).collect()
}

/// Calls a helper through the detour, and gives its answer.
pub fn preserving(
    translator: &mut Translator,
    address: usize,
    arguments: &[cl::Value],
) -> cl::Value {
    let code = translator.word(address);
    through(translator, Helper::Detour.address(), &[&[code], arguments].concat())
}

/// Calls a routine that keeps every register, and gives its answer.
fn through(translator: &mut Translator, address: usize, arguments: &[cl::Value]) -> cl::Value {
    let was_cold = std::mem::replace(&mut translator.is_cold, true);
    plain(translator, CallConv::PreserveAll, address, arguments, &[]);
    translator.is_cold = was_cold;
    let thread = translator.out.ins().get_pinned_reg(types::I64);
    translator.load(types::I64, thread, abi::RESULT)
}

/// Calls something that may throw, with an edge to the block's landing pad if it has one.
pub fn managed(
    translator: &mut Translator,
    callee: Callee,
    arguments: &[cl::Value],
    returns: &[cl::Type],
) -> Results {
    // A call with a landing pad loses every register whichever way it goes.
    if translator.cover.is_none() && takes_detour(translator, arguments, returns) {
        let code = match callee {
            Callee::Unit(unit) => translator.word(unit.stub()),
            Callee::Address(address) => address,
        };
        return detour(translator, code, arguments, returns);
    }
    let arguments = &loosened(translator, arguments);
    let signature = signature(translator, CallConv::Tail, arguments, returns);
    let target = match callee {
        Callee::Unit(unit) => {
            let index = translator.callees.insert_full(unit, ()).0 as u32;
            let name =
                translator.out.func.declare_imported_user_function(UserExternalName::new(0, index));
            let data = ExtFuncData {
                name: ExternalName::User(name),
                signature,
                colocated: true,
                patchable: false,
            };
            Ok(translator.out.import_function(data))
        }
        Callee::Address(address) => Err(address),
    };
    let Some((clause, pad)) = translator.cover else {
        let call = match target {
            Ok(function) => translator.out.ins().call(function, arguments),
            Err(address) => translator.out.ins().call_indirect(signature, address, arguments),
        };
        return translator.out.inst_results(call).into();
    };
    let (next, (pad, carried)) = (translator.inner_block(), translator.edge(pad));
    let results: Results =
        returns.iter().map(|&ty| translator.out.append_block_param(next, ty)).collect();
    let passed: SmallVec<[_; 4]> = (0..returns.len() as u32).map(BlockArg::TryCallRet).collect();
    let graph = &mut translator.out.func.dfg;
    let handler =
        ExceptionTableItem::Tag(ExceptionTag::from_u32(clause.0), graph.block_call(pad, &carried));
    let normal = graph.block_call(next, &passed);
    let table = graph.exception_tables.push(ExceptionTableData::new(signature, normal, [handler]));
    match target {
        Ok(function) => translator.out.ins().try_call(function, arguments, table),
        Err(address) => translator.out.ins().try_call_indirect(address, arguments, table),
    };
    translator.out.switch_to_block(next);
    results
}

pub fn call(translator: &mut Translator, value: Value, call: Call) {
    let function = translator.function;
    let values: SmallVec<[_; 8]> =
        function[value].arguments.iter().map(|&argument| translator.value(argument)).collect();
    let returns: SmallVec<[_; 4]> =
        call.returns.into_iter().filter(|&ty| ty != Ty::Void).map(machine_type).collect();
    let site = |method| {
        Engine::current().site(function.locations[function[value].location as usize], method)
    };
    translator.fresh = None;
    let (callee, arguments) = match call.target {
        Target::Native(address) => {
            translator.results = native(translator, address, &values, &returns);
            return;
        }
        Target::Direct(unit) => (Callee::Unit(unit), &values[..]),
        Target::Raise(address) => (Callee::Address(translator.word(address)), &values[..]),
        Target::Indirect if call.binding == Binding::Profiled => {
            (Callee::Address(through_site(translator, site(None), values[0])), &values[1..])
        }
        Target::Indirect => (Callee::Address(values[0]), &values[1..]),
        Target::Virtual(method) => {
            let vtable = translator.load(types::I32, values[0], 0);
            let code = match call.binding {
                Binding::Profiled => {
                    let key = translator.out.ins().uextend(types::I64, vtable);
                    through_site(translator, site(Some(method)), key)
                }
                Binding::Cached => through_cache(translator, site(Some(method)), vtable),
                Binding::Open | Binding::Plain => {
                    through_table(translator, method, values[0], vtable)
                }
            };
            (Callee::Address(code), &values[..])
        }
    };
    translator.results = managed(translator, callee, arguments, &returns);
}

fn through_site(translator: &mut Translator, site: &'static Site, key: cl::Value) -> cl::Value {
    let site = translator.word(std::ptr::from_ref(site) as usize);
    if translator.is_aside || translator.is_cold {
        let code = translator.word(natives::dispatch as *const () as usize);
        return through(translator, dispatch_aside as *const () as usize, &[code, site, key]);
    }
    native(translator, natives::dispatch as *const () as usize, &[site, key], &[types::I64])[0]
}

fn through_cache(translator: &mut Translator, site: &'static Site, vtable: cl::Value) -> cl::Value {
    let found = translator.inner_block();
    let (key, base) = (
        translator.out.ins().uextend(types::I64, vtable),
        translator.word(std::ptr::from_ref(site) as usize),
    );
    for (key_offset, code_offset) in Site::inline_entries() {
        let (cached, code) = (
            translator.load(types::I64, base, key_offset),
            translator.load(types::I64, base, code_offset),
        );
        let hits = translator.out.ins().icmp(IntCC::Equal, key, cached);
        translator.leave_if(hits, true, found, &[code.into()]);
    }
    let code = through_site(translator, site, key);
    translator.out.ins().jump(found, &[code.into()]);
    translator.out.switch_to_block(found);
    translator.out.append_block_param(found, types::I64)
}

/// A selector's value in a type's table; it leaves for `absent` if there is none.
pub fn table_entry(
    translator: &mut Translator,
    vtable: cl::Value,
    selector: u32,
    absent: cl::Block,
) -> cl::Value {
    let vtable = translator.out.ins().uextend(types::I64, vtable);
    let word = translator.load(types::I64, vtable, abi::TABLE);
    let entries = translator.out.ins().ushr_imm_u(word, 32);
    let offset = translator.out.ins().band_imm_u(word, i64::from(selector * abi::TABLE_ENTRY_SIZE));
    let entry = translator.out.ins().iadd(entries, offset);
    let holder = translator.load(types::I32, entry, abi::ENTRY_SELECTOR);
    let is_present = translator.out.ins().icmp_imm_u(IntCC::Equal, holder, i64::from(selector));
    translator.leave_if(is_present, false, absent, &[]);
    translator.load(types::I64, entry, abi::ENTRY_VALUE)
}

fn through_table(
    translator: &mut Translator,
    method: Method,
    receiver: cl::Value,
    vtable: cl::Value,
) -> cl::Value {
    let (unresolved, missing, found) =
        (translator.cold_block(), translator.cold_block(), translator.inner_block());
    let code = match method.dispatch() {
        Dispatch::Table(selector) => {
            if Engine::current().options.stats {
                memory::count(translator, Engine::current().table_lookups.as_ptr() as usize);
            }
            table_entry(translator, vtable, selector, unresolved)
        }
        Dispatch::Slot(offset) => {
            let vtable = translator.out.ins().uextend(types::I64, vtable);
            translator.load(types::I64, vtable, offset)
        }
        Dispatch::Direct => translator.word(Unit::on_object(method).stub()),
    };
    if matches!(method.dispatch(), Dispatch::Table(_)) {
        translator.out.ins().jump(found, &[code.into()]);
    } else {
        translator.out.ins().brif(code, found, &[code.into()], unresolved, &[]);
    }
    translator.out.switch_to_block(unresolved);
    let handle = translator.word(method.handle());
    let code = preserving(translator, Helper::Resolve.address(), &[receiver, handle]);
    translator.out.ins().brif(code, found, &[code.into()], missing, &[]);
    translator.out.switch_to_block(missing);
    checks::raise(translator, Fault::Unresolved, &[]);
    translator.out.switch_to_block(found);
    translator.out.append_block_param(found, types::I64)
}

pub fn alarm(translator: &mut Translator, urgency: u16) {
    let (compilation, done) = (translator.compilation, translator.inner_block());
    let address = translator.word(compilation.patience.as_ptr() as usize);
    let before = translator.load(types::I64, address, 0);
    let after = translator.out.ins().iadd_imm_s(before, -i64::from(urgency));
    translator.out.ins().store(TRUSTED, after, address, 0);
    let is_spent = translator.out.ins().icmp_imm_s(IntCC::SignedLessThanOrEqual, after, 0);
    checks::branch_to_rare(translator, is_spent, true, done);
    let handle = translator.word(std::ptr::from_ref(compilation) as usize);
    preserving(translator, natives::alarm as *const () as usize, &[handle]);
    translator.out.ins().jump(done, &[]);
    translator.out.switch_to_block(done);
}
