//! The quick tier's code generator: one pass over unoptimised IR, with a fixed sequence of machine
//! instructions for each operation and every value in the frame.
//!
//! Most methods run only a few times, so their cost is the time to compile them, and this is many
//! times quicker than Cranelift at its least. The code follows Cranelift's `Tail` convention.

mod arithmetic;
mod assembler;
mod calls;
mod checks;
mod frame;
mod memory;

use assembler::{
    Assembler, Flags, LOAD, LOAD_ADDRESS, Label, Operand, RAX, RBP, RCX, RDX, Register, STORE, TEST,
};
use frame::Frame;
use minics_runtime::{CallSite, Clause as RuntimeClause, Handler};

use crate::engine::{Engine, Fault, Unit};
use crate::ir::{Block, Clause, ClauseKind, Edge, Exit, Function, Op, Ty, Value};
use crate::output::Output;

/// Where a call is in the source, and its innermost clause with that clause's landing pad.
#[derive(Clone, Copy)]
struct Context {
    location: u32,
    cover: Option<(Clause, Block)>,
}

struct Emitter<'a> {
    function: &'a Function,
    frame: Frame,
    out: Assembler,
    context: Context,
    /// The value that the instruction ending at this offset left in `rax`.
    latest: Option<(u32, Value)>,
    calls: Vec<(u32, Unit)>,
    sites: Vec<(u32, Context)>,
    /// The throws that are to follow the body.
    faults: Vec<(Label, Fault, Context)>,
    source_map: Vec<(u32, u32, u32)>,
}

pub fn generate(function: &Function) -> Output {
    let mut emitter = Emitter {
        function,
        frame: Frame::new(function),
        out: Assembler::new(function.blocks.len(), 12 * function.values.len()),
        context: Context { location: 0, cover: None },
        latest: None,
        calls: Vec::new(),
        sites: Vec::new(),
        faults: Vec::new(),
        source_map: Vec::new(),
    };
    calls::prologue(&mut emitter);
    if function.entry != Block(0) {
        emitter.out.jump(Label(function.entry.0));
    }
    let keeps_map = Engine::current().options.explain;
    function.block_ids().for_each(|block| emitter.block(block, keeps_map));
    for (label, fault, context) in std::mem::take(&mut emitter.faults) {
        emitter.out.place(label);
        emitter.context = context;
        calls::direct(&mut emitter, Engine::current().fault(fault));
    }
    emitter.out.trap();
    emitter.finish()
}

impl Emitter<'_> {
    fn is_wide(&self, value: Value) -> bool {
        matches!(self.function[value].ty, Ty::I64 | Ty::F64)
    }

    /// Loads the bits of a value of any type, zero-extended, and leaves the flags alone.
    fn load(&mut self, register: Register, value: Value) {
        let (wide, out) = (self.is_wide(value), &mut self.out);
        match self.function[value].op {
            Op::Constant(bits) => {
                out.constant(register, if wide { bits as u64 } else { (bits as u32).into() })
            }
            Op::Object(address) => out.constant(register, address as u64),
            Op::Entry(unit) => out.constant(register, unit.stub() as u64),
            Op::ClauseToken(clause) => out.constant(register, clause.0.into()),
            Op::SlotAddress(slot, offset) => {
                out.emit(
                    LOAD_ADDRESS,
                    true,
                    register,
                    Operand::Memory(RBP, self.frame.slot(slot) + offset),
                );
            }
            _ if self.latest == Some((out.offset(), value)) => {
                if register != RAX || !wide {
                    out.emit(LOAD, wide, register, RAX);
                }
            }
            _ => out.emit(
                LOAD,
                wide,
                register,
                Operand::Memory(RBP, self.frame.value(value).unwrap_or(0)),
            ),
        }
    }

    /// Loads an instruction's arguments, the last first, as that is the likeliest to be in `rax`.
    fn load_arguments(&mut self, value: Value, registers: &[Register]) {
        for (&register, &argument) in registers.iter().zip(&self.function[value].arguments).rev() {
            self.load(register, argument);
        }
    }

    fn keep(&mut self, register: Register, value: Value) {
        if let Some(offset) = self.frame.value(value) {
            self.out.emit(STORE, true, register, Operand::Memory(RBP, offset));
            self.latest = (register == RAX).then_some((self.out.offset(), value));
        }
    }

    /// Sets the flags from a value.
    fn test(&mut self, value: Value) {
        self.load(RAX, value);
        self.out.emit(TEST, true, RAX, RAX);
    }

    /// Throws if the flags say so. Any arguments are already in their registers.
    fn fail_if(&mut self, flags: Flags, fault: Fault) {
        let label = self.out.label();
        self.out.jump_if(flags, label);
        self.faults.push((label, fault, self.context));
    }

    fn block(&mut self, block: Block, keeps_map: bool) {
        let data = &self.function[block];
        self.out.place(Label(block.0));
        self.latest = None;
        self.context.cover = data.terminator.cover().map(|(clause, pad)| (clause, pad.target));
        for &value in &data.instructions {
            let start = self.out.offset();
            self.context.location = self.function[value].location;
            self.instruction(value);
            if keeps_map {
                self.source_map.push((start, self.out.offset(), self.context.location));
            }
        }
        self.exit(block);
    }

    fn instruction(&mut self, value: Value) {
        match self.function[value].op {
            Op::Call(call) => return calls::call(self, value, call),
            Op::Result(index) => return calls::result(self, value, index),
            Op::Check(check) => return checks::check(self, value, check),
            Op::Initialize(ty) => return checks::initialize(self, ty),
            Op::IsInstance { ty, .. } => checks::is_instance(self, value, ty),
            Op::Unary(_)
            | Op::Binary(_)
            | Op::Compare(_)
            | Op::Overflows { .. }
            | Op::Select
            | Op::MultiplyAdd => {
                arithmetic::compute(self, value);
            }
            _ => memory::access(self, value),
        }
        self.keep(RAX, value);
    }

    /// Passes an edge's arguments, through the stack in case they are its target's own parameters.
    fn follow(&mut self, edge: &Edge, next: Option<Block>) {
        for &argument in &edge.arguments {
            self.load(RAX, argument);
            self.out.push(RAX);
        }
        for &parameter in self.function[edge.target].parameters.iter().rev() {
            self.out.pop(RAX);
            self.keep(RAX, parameter);
        }
        if next != Some(edge.target) {
            self.out.jump(Label(edge.target.0));
        }
    }

    fn exit(&mut self, block: Block) {
        let (terminator, next) = (&self.function[block].terminator, Some(Block(block.0 + 1)));
        let (last, others) = match terminator.exit {
            Exit::Jump | Exit::Unwind(_) => return self.follow(&terminator.edges[0], next),
            Exit::Return => return calls::epilogue(self, &terminator.arguments),
            Exit::TailCall => return calls::tail_call(self, terminator.arguments[0]),
            Exit::Escape | Exit::Unreachable => return self.out.trap(),
            Exit::Branch | Exit::Switch => {
                terminator.edges.split_last().expect("a branch has edges")
            }
        };
        let mut detours = Vec::new();
        let mut label = |out: &mut Assembler, edge: &Edge| match edge.arguments[..] {
            [] => Label(edge.target.0),
            _ => detours.push_mut((out.label(), edge.clone())).0,
        };
        self.test(terminator.arguments[0]);
        if terminator.exit == Exit::Branch {
            let taken = label(&mut self.out, &others[0]);
            self.out.jump_if(Flags::NotEqual, taken);
        } else {
            let out = &mut self.out;
            let (table, default) = (out.label(), out.label());
            out.compare_immediate(RAX, others.len() as i32);
            out.jump_if(Flags::AboveOrEqual, default);
            out.multiply_immediate(RAX, 5);
            out.refer(&[0x48, 0x8D, 0x0D], table); // lea rcx, [table]
            out.emit(assembler::ADD, true, RAX, RCX);
            out.jump_to(RAX);
            out.place(table);
            for edge in others {
                let target = label(out, edge);
                out.jump(target);
            }
            out.place(default);
        }
        self.follow(last, next.filter(|_| detours.is_empty()));
        for (label, edge) in detours {
            self.out.place(label);
            self.latest = None;
            self.follow(&edge, None);
        }
    }

    fn finish(mut self) -> Output {
        let function = self.function;
        let mut landings = vec![None; function.clauses.len()];
        let sites = std::mem::take(&mut self.sites).into_iter().map(
            |(return_offset, Context { location, cover })| {
                let handlers = cover.map_or(Vec::new(), |(innermost, pad)| {
                    let offset =
                        *landings[innermost.index()].get_or_insert_with(|| self.landing(pad));
                    function
                        .clause_chain(innermost)
                        .map(|clause| Handler { clause: clause.0, offset, inline_depth: 0 })
                        .collect()
                });
                CallSite { return_offset, frame_size: self.frame.size as u32, location, handlers }
            },
        );
        let sites = sites.collect();
        let clauses = function.clauses.iter().map(|clause| match clause.kind {
            ClauseKind::Catch(ty) => RuntimeClause::Catch(ty),
            ClauseKind::Finally => RuntimeClause::Finally,
            ClauseKind::Filter(unit, shared) => {
                RuntimeClause::Filter { code: unit.stub(), environment: self.frame.slot(shared) }
            }
        });
        let (clauses, calls, source_map) = (clauses.collect(), self.calls, self.source_map);
        Output {
            bytes: self.out.finish(),
            padding: 0,
            alignment: 16,
            calls,
            sites,
            clauses,
            source_map,
        }
    }

    /// Emits where the unwinder enters a landing pad, whose parameters are the exception and the
    /// token.
    fn landing(&mut self, pad: Block) -> u32 {
        let offset = self.out.offset();
        for (register, &parameter) in [RAX, RDX].into_iter().zip(&self.function[pad].parameters) {
            self.keep(register, parameter);
        }
        self.out.jump(Label(pad.0));
        offset
    }
}
