//! Terminators, and checks.

use cranelift_codegen::ir::{self as cl, InstBuilder, JumpTableData, SourceLoc, TrapCode, types};
use minics_ir::graph::Graph;
use minics_ir::{Block, Condition, Edge, Exit, Fault, Function, Op, Terminator, Ty, Value};
use smallvec::SmallVec;

use super::arithmetic;
use super::calls::{self, Callee};
use super::heat::Heat;
use super::translator::Translator;

/// The share of its block's runs under which an edge is seldom taken.
const RARE: f32 = 0.25;

fn unreachable(translator: &mut Translator) {
    translator.out.ins().trap(TrapCode::unwrap_user(1));
}

pub fn exit(translator: &mut Translator, graph: &Graph, block: Block) {
    let terminator = &translator.function[block].terminator;
    match terminator.exit {
        Exit::Jump | Exit::Unwind(_) => {
            let (target, arguments) = translator.edge(&terminator.edges[0]);
            translator.out.ins().jump(target, &arguments);
        }
        Exit::Branch => branch(translator, graph, block),
        Exit::Switch => switch(translator, terminator),
        Exit::Return => {
            let results = terminator.arguments.iter().map(|&value| translator.value(value));
            let results: SmallVec<[_; 4]> = results.collect();
            translator.out.ins().return_(&results);
        }
        Exit::TailCall => {
            let code = translator.value(terminator.arguments[0]);
            let own = translator.out.func.signature.clone();
            let signature = cl::Signature { params: Vec::new(), ..own };
            let signature = translator.out.import_signature(signature);
            translator.out.ins().return_call_indirect(signature, code, &[]);
        }
        Exit::Escape | Exit::Unreachable => unreachable(translator),
    }
}

/// The first successor gets the conditional jump, and the second is laid out next if it can be. So
/// a back edge, or else the lighter edge, is put first.
fn branch(translator: &mut Translator, graph: &Graph, block: Block) {
    let function = translator.function;
    let terminator = &function[block].terminator;
    let condition = terminator.arguments[0];
    if !function[condition].op.is_floating() && function[condition].op != Op::Parameter {
        translator.out.set_srcloc(SourceLoc::new(function[condition].location));
    }
    let claim = |edge: &Edge| (graph.retreats(block, edge.target), -function[edge.target].weight);
    let inverts = matches!(function[condition].op, Op::Compare(_))
        && claim(&terminator.edges[1]) > claim(&terminator.edges[0]);
    let mut detours = SmallVec::<[_; 2]>::new();
    let [(taken, taken_arguments), (other, other_arguments)] = [inverts, !inverts].map(|second| {
        let edge = &terminator.edges[usize::from(second)];
        if !makes_rare_constants(function, block, edge) {
            return translator.edge(edge);
        }
        let detour = translator.inner_block();
        detours.push((detour, edge));
        (detour, SmallVec::new())
    });
    let flag = arithmetic::flag(translator, condition, inverts);
    translator.out.ins().brif(flag, taken, &taken_arguments, other, &other_arguments);
    for (detour, edge) in detours {
        translator.out.switch_to_block(detour);
        let (target, arguments) = translator.edge(edge);
        translator.out.ins().jump(target, &arguments);
    }
}

/// Whether an edge that is seldom taken passes constants. They would be made before the branch.
fn makes_rare_constants(function: &Function, from: Block, edge: &Edge) -> bool {
    function[edge.target].weight < function[from].weight * RARE
        && edge.arguments.iter().any(|&argument| function[argument].op.is_floating())
}

fn switch(translator: &mut Translator, terminator: &Terminator) {
    let targets = terminator.edges.iter().map(|edge| {
        let (target, arguments) = translator.edge(edge);
        translator.out.func.dfg.block_call(target, &arguments)
    });
    let targets: Vec<_> = targets.collect();
    let (default, cases) = targets.split_last().expect("a switch has a default");
    let table = translator.out.create_jump_table(JumpTableData::new(*default, cases));
    let index = translator.value(terminator.arguments[0]);
    translator.out.ins().br_table(index, table);
}

pub fn raise_if(translator: &mut Translator, check: Value, condition: Condition, fault: Fault) {
    let function = translator.function;
    let [left, right, ref passed_on @ ..] = function[check].arguments[..] else {
        unreachable!("a check compares two values")
    };
    let passed = translator.inner_block();
    let failed = translator.cold_block();
    let (flag, set, clear) = match (condition, function.as_constant(right)) {
        (Condition::Equal, Some(0)) => (arithmetic::flag(translator, left, false), passed, failed),
        (Condition::NotEqual, Some(0)) => {
            (arithmetic::flag(translator, left, false), failed, passed)
        }
        _ => {
            (arithmetic::compare(translator, condition.negated(false), left, right), passed, failed)
        }
    };
    translator.out.ins().brif(flag, set, &[], clear, &[]);

    translator.out.switch_to_block(failed);
    let arguments = passed_on.iter().map(|&argument| {
        let value = translator.value(argument);
        match function[argument].ty {
            Ty::I32 => translator.out.ins().sextend(types::I64, value),
            _ => value,
        }
    });
    let arguments: SmallVec<[_; 4]> = arguments.collect();
    let heat = std::mem::replace(&mut translator.heat, Heat { is_cold: true, is_slow_path: false });
    calls::managed(translator, Callee::Unit(function.program.thrower(fault)), &arguments, &[]);
    unreachable(translator);
    translator.heat = heat;
    translator.out.switch_to_block(passed);
}
