//! The walk over a function's blocks, and the state that the translation of each instruction uses.

use cranelift_codegen::ir::{
    self as cl, AbiParam, BlockArg, InstBuilder, JumpTableData, MemFlagsData, SourceLoc,
    StackSlotData, StackSlotKind, TrapCode, types,
};
use cranelift_codegen::isa::{CallConv, TargetIsa};
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::{arithmetic, calls, checks, memory, vectors};
use crate::engine::{Compilation, Engine, Unit};
use crate::ir::graph::{Dominators, Graph, loops};
use crate::ir::{Binding, Block, Call, Clause, Edge, Exit, Function, Op, Slot, Ty, Value};

pub const TRUSTED: MemFlagsData = MemFlagsData::new().with_notrap();

pub fn machine_type(ty: Ty) -> cl::Type {
    match ty {
        Ty::I32 => types::I32,
        Ty::F32 => types::F32,
        Ty::F64 => types::F64,
        Ty::Vector => types::I8X16,
        Ty::I64 | Ty::Void => types::I64,
    }
}

pub type SignatureKey = (CallConv, SmallVec<[cl::Type; 8]>, usize);

pub struct Translator<'a> {
    pub function: &'a Function,
    pub compilation: &'static Compilation,
    pub out: FunctionBuilder<'a>,
    graph: &'a Graph,
    is_only_branched_on: Vec<bool>,
    values: Vec<Option<cl::Value>>,
    blocks: Vec<Option<cl::Block>>,
    slots: Vec<Option<cl::StackSlot>>,
    pub callees: IndexMap<Unit, (), FxBuildHasher>,
    pub signatures: FxHashMap<SignatureKey, cl::SigRef>,
    /// The results of the latest call.
    pub results: SmallVec<[cl::Value; 4]>,
    /// Where the current block's throwing instruction unwinds to.
    pub cover: Option<(Clause, &'a Edge)>,
    /// An object allocated in this block with no chance of a collection since.
    pub fresh: Option<Value>,
    pub is_cold: bool,
    /// Whether the block is rare, and leads back to far busier code.
    pub is_aside: bool,
    asides: Vec<bool>,
}

/// Gives the callees, by the index in their external names, and the frame slots.
pub fn translate(
    function: &Function,
    compilation: &'static Compilation,
    isa: &dyn TargetIsa,
    output: &mut cl::Function,
    context: &mut FunctionBuilderContext,
) -> (Vec<Unit>, Vec<Option<cl::StackSlot>>) {
    let parameter = |ty: Ty| AbiParam::new(machine_type(ty));
    // Cranelift keeps locations relative to a base, and one less than the base would read as none.
    output.params.ensure_base_srcloc(SourceLoc::new(0));
    output.signature.call_conv = CallConv::Tail;
    output.signature.params.extend(
        function[function.entry].parameters.iter().map(|&value| parameter(function[value].ty)),
    );
    output
        .signature
        .returns
        .extend(function.returns.into_iter().filter(|&ty| ty != Ty::Void).map(parameter));
    let graph = Graph::new(function);
    let mut translator = Translator {
        graph: &graph,
        is_only_branched_on: only_branched_on(function),
        function,
        compilation,
        out: FunctionBuilder::new(output, context),
        values: vec![None; function.values.len()],
        blocks: vec![None; function.blocks.len()],
        slots: vec![None; function.slots.len()],
        callees: IndexMap::default(),
        signatures: FxHashMap::default(),
        results: SmallVec::new(),
        cover: None,
        fresh: None,
        is_cold: false,
        is_aside: false,
        asides: asides(function, &graph),
    };
    for slot in (0..function.slots.len() as u32).map(Slot).filter(|&slot| function[slot].is_shared)
    {
        translator.slot(slot);
    }
    for &block in &graph.order {
        translator.translate_block(block);
    }
    translator.out.seal_all_blocks();
    translator.out.finalize(isa.frontend_config());
    (translator.callees.into_keys().collect(), translator.slots)
}

impl<'a> Translator<'a> {
    fn block(&mut self, block: Block) -> cl::Block {
        *self.blocks[block.index()].get_or_insert_with(|| {
            let made = self.out.create_block();
            for &parameter in &self.function[block].parameters {
                let ty = machine_type(self.function[parameter].ty);
                self.values[parameter.index()] = Some(self.out.append_block_param(made, ty));
            }
            if self.function[block].weight == 0.0 && block != self.function.entry {
                self.out.set_cold_block(made);
            }
            made
        })
    }

    fn slot(&mut self, slot: Slot) -> cl::StackSlot {
        let data =
            StackSlotData::new(StackSlotKind::ExplicitSlot, self.function[slot].size.max(1), 3);
        *self.slots[slot.index()].get_or_insert_with(|| self.out.create_sized_stack_slot(data))
    }

    /// A block within the current one, and as cold as it.
    pub fn inner_block(&mut self) -> cl::Block {
        if self.is_cold { self.cold_block() } else { self.out.create_block() }
    }

    pub fn cold_block(&mut self) -> cl::Block {
        let block = self.out.create_block();
        self.out.set_cold_block(block);
        block
    }

    /// Branches away if the flag is as `when` says, and carries on in a new block if not.
    pub fn leave_if(
        &mut self,
        flag: cl::Value,
        when: bool,
        away: cl::Block,
        arguments: &[BlockArg],
    ) {
        let next = self.inner_block();
        if when {
            self.out.ins().brif(flag, away, arguments, next, &[]);
        } else {
            self.out.ins().brif(flag, next, &[], away, arguments);
        }
        self.out.switch_to_block(next);
    }

    pub fn word(&mut self, number: usize) -> cl::Value {
        self.out.ins().iconst(types::I64, number as i64)
    }

    pub fn load(&mut self, ty: cl::Type, address: cl::Value, offset: i32) -> cl::Value {
        self.out.ins().load(ty, TRUSTED, address, offset)
    }

    pub fn unreachable(&mut self) {
        self.out.ins().trap(TrapCode::unwrap_user(1));
    }

    pub fn argument(&mut self, value: Value, index: usize) -> cl::Value {
        self.value(self.function[value].arguments[index])
    }

    /// Constants, comparisons and constant displacements are made where they are used.
    pub fn value(&mut self, value: Value) -> cl::Value {
        match self.function[value].op {
            Op::Constant(bits) => self.constant(self.function[value].ty, bits),
            Op::Object(address) => self.word(address),
            Op::Entry(unit) => self.word(unit.stub()),
            Op::ClauseToken(clause) => self.word(clause.index()),
            Op::SlotAddress(slot, offset) => {
                let slot = self.slot(slot);
                self.out.ins().stack_addr(types::I64, slot, offset)
            }
            Op::Compare(_) => {
                let flag = arithmetic::flag(self, value, false);
                self.out.ins().uextend(types::I32, flag)
            }
            _ => match self.address(value) {
                (base, 0) => base,
                (base, offset) => self.out.ins().iadd_imm_s(base, i64::from(offset)),
            },
        }
    }

    /// A value as a register and a displacement.
    pub fn address(&mut self, value: Value) -> (cl::Value, i32) {
        let offset = match self.function[value].op {
            Op::ElementAddress { start, .. } => start,
            op if op.is_floating() => return (self.value(value), 0),
            _ => 0,
        };
        (self.values[value.index()].expect("a value is translated before its uses"), offset)
    }

    fn constant(&mut self, ty: Ty, bits: i64) -> cl::Value {
        match ty {
            // A load can become an operand, which is cheaper than building it from an integer.
            Ty::F32 | Ty::F64 if bits != 0 => {
                let address = self.word(Engine::current().pooled(bits));
                self.out.ins().load(machine_type(ty), TRUSTED, address, 0)
            }
            Ty::F32 => self.out.ins().f32const(cl::immediates::Ieee32::with_bits(bits as u32)),
            Ty::F64 => self.out.ins().f64const(cl::immediates::Ieee64::with_bits(bits as u64)),
            Ty::I32 => self.out.ins().iconst(types::I32, i64::from(bits as u32)),
            _ => self.out.ins().iconst(types::I64, bits),
        }
    }

    pub fn edge(&mut self, edge: &Edge) -> (cl::Block, SmallVec<[BlockArg; 8]>) {
        let arguments = edge.arguments.iter().map(|&value| match self.function[value].op {
            Op::Payload(part) => BlockArg::TryCallExn(part.into()),
            _ => BlockArg::Value(self.value(value)),
        });
        let arguments = arguments.collect();
        (self.block(edge.target), arguments)
    }

    fn translate_block(&mut self, block: Block) {
        let (function, target) = (self.function, self.block(block));
        let data = &function[block];
        self.out.switch_to_block(target);
        self.is_cold = data.weight == 0.0 && block != function.entry;
        self.is_aside = self.asides[block.index()];
        self.fresh = None;
        self.cover = data.terminator.cover();
        for &value in &data.instructions {
            self.out.set_srcloc(SourceLoc::new(function[value].location));
            self.values[value.index()] = self.translate_instruction(value);
        }
        self.translate_exit(block);
    }

    fn translate_instruction(&mut self, value: Value) -> Option<cl::Value> {
        match self.function[value].op {
            Op::Compare(_) => {}
            Op::IsInstance { .. } if self.is_only_branched_on[value.index()] => {}
            Op::Call(call) => calls::call(self, value, call),
            Op::Result(index) => return Some(self.results[usize::from(index)]),
            Op::Check(check) => checks::check(self, value, check),
            Op::Initialize(ty) => checks::initialize(self, ty),
            Op::IsInstance { ty, exactly } => {
                return Some(checks::is_instance(self, value, ty, exactly));
            }
            Op::Alarm { urgency } => calls::alarm(self, urgency),
            Op::Unary(_) | Op::Binary(_) | Op::Overflows { .. } | Op::Select | Op::MultiplyAdd => {
                return Some(arithmetic::compute(self, value));
            }
            Op::Vector(op, lanes) => return vectors::compute(self, value, op, lanes),
            _ => return memory::access(self, value),
        }
        None
    }

    fn translate_exit(&mut self, block: Block) {
        let terminator = &self.function[block].terminator;
        match terminator.exit {
            Exit::Jump | Exit::Unwind(_) => {
                let (target, arguments) = self.edge(&terminator.edges[0]);
                self.out.ins().jump(target, &arguments);
            }
            Exit::Branch => self.translate_branch(block),
            Exit::Switch => {
                let targets = terminator.edges.iter().map(|edge| {
                    let (target, arguments) = self.edge(edge);
                    self.out.func.dfg.block_call(target, &arguments)
                });
                let targets: Vec<_> = targets.collect();
                let (default, cases) = targets.split_last().expect("a switch has a default");
                let table = self.out.create_jump_table(JumpTableData::new(*default, cases));
                let index = self.value(terminator.arguments[0]);
                self.out.ins().br_table(index, table);
            }
            Exit::Return => {
                let results: SmallVec<[_; 4]> =
                    terminator.arguments.iter().map(|&value| self.value(value)).collect();
                self.out.ins().return_(&results);
            }
            Exit::TailCall => {
                let code = self.value(terminator.arguments[0]);
                let signature =
                    cl::Signature { params: Vec::new(), ..self.out.func.signature.clone() };
                let signature = self.out.import_signature(signature);
                self.out.ins().return_call_indirect(signature, code, &[]);
            }
            Exit::Escape | Exit::Unreachable => self.unreachable(),
        }
    }

    fn translate_branch(&mut self, block: Block) {
        let (function, terminator) = (self.function, &self.function[block].terminator);
        let condition = terminator.arguments[0];
        if !function[condition].op.is_floating() && function[condition].op != Op::Parameter {
            self.out.set_srcloc(SourceLoc::new(function[condition].location));
        }
        if let Op::IsInstance { ty, exactly } = function[condition].op
            && self.is_only_branched_on[condition.index()]
        {
            let arms = [self.inner_block(), self.inner_block()];
            checks::branch_on_instance(self, condition, ty, exactly, arms[0], arms[1]);
            for (arm, edge) in arms.into_iter().zip(&terminator.edges) {
                self.out.switch_to_block(arm);
                let (target, arguments) = self.edge(edge);
                self.out.ins().jump(target, &arguments);
            }
            return;
        }
        // The first successor gets the conditional jump, and the second is laid out next if it can
        // be.
        let prefers_first =
            |edge: &Edge| (self.graph.retreats(block, edge.target), -function[edge.target].weight);
        let inverts = matches!(function[condition].op, Op::Compare(_))
            && prefers_first(&terminator.edges[1]) > prefers_first(&terminator.edges[0]);
        let (taken, otherwise) =
            (&terminator.edges[usize::from(inverts)], &terminator.edges[usize::from(!inverts)]);
        let (taken, otherwise) = (self.edge(taken), self.edge(otherwise));
        let flag = arithmetic::flag(self, condition, inverts);
        self.out.ins().brif(flag, taken.0, &taken.1, otherwise.0, &otherwise.1);
    }
}

/// Whether each block is on a rare path between two far busier blocks.
fn asides(function: &Function, graph: &Graph) -> Vec<bool> {
    const RARITY: f32 = 64.0;
    // The weight of the nearest block that is far busier, or else the block's own: first before it,
    // then after it.
    let nearest_busy = |block: Block, neighbours: &mut dyn Iterator<Item = f32>| {
        let (own, busiest) = (function[block].weight, neighbours.fold(0.0, f32::max));
        if own * RARITY < busiest { busiest } else { own }
    };
    let mut before: Vec<f32> = function.blocks.iter().map(|block| block.weight).collect();
    let mut after = before.clone();
    for &block in &graph.order {
        before[block.index()] = nearest_busy(
            block,
            &mut graph.incoming(block).iter().map(|(from, _)| before[from.index()]),
        );
    }
    for &block in graph.order.iter().rev() {
        let onwards = function[block].terminator.edges.iter();
        after[block.index()] =
            nearest_busy(block, &mut onwards.map(|edge| after[edge.target.index()]));
    }
    let is_rare =
        |block: Block| function[block].weight < before[block.index()].min(after[block.index()]);
    let mut asides: Vec<bool> = function.block_ids().map(is_rare).collect();
    // The version of a loop for unforeseen receivers may run for long, and shares no turn with the
    // fast one.
    if graph.order.iter().any(|&block| function[block].weight == 0.0 && graph.heads_cycle(block)) {
        let is_profiled = |(_, value): (Block, Value)| {
            matches!(function[value].op, Op::Call(Call { binding: Binding::Profiled, .. }))
        };
        for nest in loops(graph, &Dominators::new(graph)) {
            if function[nest.header].weight == 0.0 && nest.instructions(function).any(is_profiled) {
                nest.blocks.iter().for_each(|block| asides[block.index()] = false);
            }
        }
    }
    asides
}

/// Whether each value's only use is as the condition of its own block's branch.
fn only_branched_on(function: &Function) -> Vec<bool> {
    let mut uses = vec![0_u32; function.values.len()];
    let arguments =
        function.placed().flat_map(|(_, value)| function[value].arguments.iter().copied());
    for value in arguments.chain(function.blocks.iter().flat_map(|block| block.terminator.uses())) {
        uses[value.index()] += 1;
    }
    let mut only = vec![false; function.values.len()];
    for block in function.blocks.iter().filter(|block| block.terminator.exit == Exit::Branch) {
        let condition = block.terminator.arguments[0];
        only[condition.index()] =
            uses[condition.index()] == 1 && block.instructions.contains(&condition);
    }
    only
}
