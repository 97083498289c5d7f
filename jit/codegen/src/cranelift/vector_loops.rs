//! Calls to vector loops, whose routines are put after the code that Cranelift gives.

use cranelift_codegen::ir::{
    self as cl, AbiParam, ExtFuncData, ExternalName, InstBuilder, StackSlotData, StackSlotKind,
    UserExternalName, types,
};
use cranelift_codegen::isa::CallConv;
use minics_ir::Value;

use super::memory::load_at;
use super::placement::LINE;
use super::translator::{CalledLoop, TRUSTED, Translator, VECTOR_LOOPS};
use crate::code::MachineCode;
use crate::x86_64::PADDING_BYTE;
use crate::x86_64::vector_loop::{self, word_offset};

/// A work area is aligned to sixteen bytes.
const AREA_ALIGNMENT_SHIFT: u8 = 4;
/// The bytes of a call's displacement.
const DISPLACEMENT_SIZE: u32 = 4;

pub fn call(translator: &mut Translator, value: Value, index: u32) {
    let instruction = &translator.function[value];
    let code = &translator.function.vector_loops[index as usize];
    let routine = vector_loop::generate(code, instruction.arguments.len());
    let slot = StackSlotData::new(StackSlotKind::ExplicitSlot, routine.area, AREA_ALIGNMENT_SHIFT);
    let slot = translator.out.create_sized_stack_slot(slot);
    for (number, &argument) in instruction.arguments.iter().enumerate() {
        let argument = translator.value(argument);
        let area = translator.out.ins().stack_addr(types::I64, slot, 0);
        translator.out.ins().store(TRUSTED, argument, area, word_offset(number));
    }

    let number = translator.references.vector_loops.len() as u32;
    translator.references.vector_loops.push(CalledLoop { routine, location: instruction.location });
    let name = UserExternalName::new(VECTOR_LOOPS, number);
    let name = ExternalName::User(translator.out.func.declare_imported_user_function(name));
    let mut signature = cl::Signature::new(CallConv::SystemV);
    signature.params.push(AbiParam::new(types::I64));
    let signature = translator.out.import_signature(signature);
    let callee = ExtFuncData { name, signature, colocated: true, patchable: false };
    let callee = translator.out.import_function(callee);
    let area = translator.out.ins().stack_addr(types::I64, slot, 0);
    translator.out.ins().call(callee, &[area]);

    translator.results.clear();
    for (number, width) in (instruction.arguments.len()..).zip(code.results()) {
        let area = translator.out.ins().stack_addr(types::I64, slot, 0);
        let result = load_at(translator, width, area, word_offset(number));
        translator.results.push(result);
    }
}

/// Adds a routine to its function's code, with the top of its loop at the start of a cache line.
/// `caller` is the offset of the displacement that is to lead to it.
pub fn append(code: &mut MachineCode, called: &CalledLoop, caller: u32) {
    code.alignment = code.alignment.max(LINE);
    let earliest_top = code.padding + code.bytes.len() as u32 + called.routine.top;
    let start = earliest_top.next_multiple_of(LINE) - called.routine.top - code.padding;
    code.bytes.resize(start as usize, PADDING_BYTE);
    code.bytes.extend(&called.routine.bytes);
    code.source_map.add(start, code.bytes.len() as u32, called.location);
    let end = caller + DISPLACEMENT_SIZE;
    code.bytes[caller as usize..end as usize].copy_from_slice(&(start - end).to_le_bytes());
}
