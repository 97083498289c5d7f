//! The order of blocks, the jumps between them, and checks.

use minics_ir::{Block, Condition, Edge, Exit, Function, Op, Symbol, Terminator, Ty, Value};

use super::emitter::{Emitter, FailedCheck};
use super::{arithmetic, calls};
use crate::x86_64::assembler::{JUMP_SIZE, Label};
use crate::x86_64::operands::{Arithmetic, ConditionCode, RAX, RCX, Size};

/// The reachable blocks, each followed by one of its successors where that can be. Cold ones come
/// last.
pub fn layout(function: &Function) -> Vec<Block> {
    let mut order = Vec::with_capacity(function.blocks.len());
    let mut is_placed = vec![false; function.blocks.len()];
    let mut pending = vec![function.entry];
    let mut cold = Vec::new();
    while let Some(block) = pending.pop().or_else(|| cold.pop()) {
        if std::mem::replace(&mut is_placed[block.index()], true) {
            continue;
        }
        order.push(block);
        for edge in &function[block].terminator.edges {
            let is_cold = function[edge.target].weight == 0.0 && function[block].weight > 0.0;
            let is_pad = edge.arguments.iter().any(|&it| matches!(function[it].op, Op::Payload(_)));
            let queue = if is_cold || is_pad { &mut cold } else { &mut pending };
            queue.push(edge.target);
        }
    }
    order
}

/// Whether a comparison is left for the branch that follows it to make.
pub fn is_fused_with_branch(emitter: &Emitter, block: Block, value: Value) -> bool {
    let data = &emitter.function[block];
    matches!(emitter.function[value].op, Op::Compare(_))
        && data.terminator.exit == Exit::Branch
        && data.terminator.arguments[0] == value
        && emitter.frame.is_momentary(value)
        && !emitter.function[emitter.argument(value, 0)].ty.is_float()
}

/// Ends a block. `next` is the one that will follow it in the code.
pub fn exit(emitter: &mut Emitter, block: Block, next: Option<Block>) {
    let terminator = &emitter.function[block].terminator;
    match terminator.exit {
        Exit::Jump | Exit::Unwind(_) => follow(emitter, &terminator.edges[0], next),
        Exit::Branch => branch(emitter, block, next),
        Exit::Switch => switch(emitter, terminator),
        Exit::Return => calls::epilogue(emitter, &terminator.arguments),
        Exit::TailCall => calls::tail_call(emitter, terminator.arguments[0]),
        Exit::Escape | Exit::Unreachable => emitter.out.ud2(),
    }
}

/// Passes an edge's arguments, through the stack in case they are its target's own parameters.
fn follow(emitter: &mut Emitter, edge: &Edge, next: Option<Block>) {
    let parameters = &emitter.function[edge.target].parameters;
    if let Some((&last, others)) = edge.arguments.split_last() {
        for &argument in others {
            emitter.load(RAX, argument);
            emitter.out.push(RAX);
        }
        emitter.load(RAX, last);
        emitter.spill(RAX, parameters[others.len()]);
        for &parameter in parameters[..others.len()].iter().rev() {
            emitter.out.pop(RCX);
            emitter.spill(RCX, parameter);
        }
    }
    if next != Some(edge.target) {
        emitter.out.jmp(Label(edge.target.0));
    }
}

fn branch(emitter: &mut Emitter, block: Block, next: Option<Block>) {
    let terminator = &emitter.function[block].terminator;
    let flag = terminator.arguments[0];
    let condition = match emitter.function[flag].op {
        Op::Compare(condition) if is_fused_with_branch(emitter, block, flag) => {
            arithmetic::compare_integers(emitter, flag);
            condition
        }
        _ => {
            emitter.load(RAX, flag);
            emitter.out.test(emitter.size_of(flag), RAX, RAX);
            Condition::NotEqual
        }
    };
    let (condition, taken, otherwise) = match &terminator.edges[..] {
        [first, second] if next == Some(first.target) => (condition.negated(false), second, first),
        edges => (condition, &edges[0], &edges[1]),
    };
    if taken.arguments.is_empty() {
        emitter.out.jcc(arithmetic::condition_code(condition), Label(taken.target.0));
    } else {
        let skip = emitter.out.label();
        emitter.out.jcc(arithmetic::condition_code(condition.negated(false)), skip);
        follow(emitter, taken, None);
        emitter.bind(skip);
    }
    follow(emitter, otherwise, next);
}

/// Jumps into a table of jumps.
fn switch(emitter: &mut Emitter, terminator: &Terminator) {
    let (default, cases) = terminator.edges.split_last().expect("a switch has a default");
    let table = emitter.out.label();
    let outside = emitter.out.label();
    emitter.load(RAX, terminator.arguments[0]);
    let out = &mut emitter.out;
    out.mov(Size::Dword, RAX, RAX);
    out.arithmetic_immediate(Arithmetic::Cmp, Size::Dword, RAX, cases.len() as i32);
    out.jcc(ConditionCode::AboveOrEqual, outside);
    out.imul_immediate(RAX, RAX, JUMP_SIZE);
    out.lea_label(RCX, table);
    out.arithmetic(Arithmetic::Add, Size::Qword, RAX, RCX);
    out.jmp_indirect(RAX);

    out.bind(table);
    let mut with_arguments = vec![(outside, default)];
    for edge in cases {
        if edge.arguments.is_empty() {
            out.jmp(Label(edge.target.0));
        } else {
            let label = out.label();
            out.jmp(label);
            with_arguments.push((label, edge));
        }
    }
    for (label, edge) in with_arguments {
        emitter.bind(label);
        follow(emitter, edge, None);
    }
}

pub fn raise_if(emitter: &mut Emitter, check: Value, condition: Condition) {
    arithmetic::compare_integers(emitter, check);
    let label = emitter.out.label();
    emitter.out.jcc(arithmetic::condition_code(condition), label);
    emitter.failed_checks.push(FailedCheck { label, check, context: emitter.context });
}

pub fn emit_failed_checks(emitter: &mut Emitter) {
    let function = emitter.function;
    for FailedCheck { label, check, context } in std::mem::take(&mut emitter.failed_checks) {
        let Op::RaiseIf(_, fault) = function[check].op else { unreachable!("it is a check") };
        emitter.bind(label);
        emitter.context = context;
        for (&argument, register) in function[check].arguments[2..].iter().zip(calls::ARGUMENTS) {
            emitter.load(register, argument);
            if function[argument].ty == Ty::I32 {
                emitter.out.movsxd(register, register);
            }
        }
        emitter.out.call_unpatched(Symbol::Entry(function.program.thrower(fault)));
        emitter.note_call();
    }
}
