//! IL to IR, with generics specialised. Only what can be reached is imported, so a branch on a
//! constant hides its dead arm. Whatever cannot be resolved or is not valid IL becomes code that
//! fails if it runs.

mod arithmetic;
mod arrays;
mod builder;
mod calls;
mod delegates;
mod fields;
mod frame_analysis;
mod instruction;
mod intrinsics;
mod literals;
mod objects;
mod outline;
mod polling;
mod punning;
mod regions;
mod replacement;
mod stop;
mod synchronized;
mod thunks;
mod variables;
mod verifier;

use builder::{Builder, Operand};
use minics_runtime::Implementation;
pub use outline::{Outline, never_returns};
pub use polling::{can_start_threads, handles_interrupts};
pub use punning::can_pun_references;
use regions::Regions;
use replacement::Start;
pub use stop::Outcome;
use stop::Stop;
use variables::Variables;
pub use verifier::Verifier;

use crate::engine::{Compilation, Engine, Unit, Variant};
use crate::ir::{Block, Check, Edge, Function, Op, Terminator, Ty, Value, Values};

/// Which blocks count their runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counting {
    Everywhere,
    /// Those that the profile has never seen run.
    WhereCold,
    Nowhere,
}

/// Imports a unit: as the root of a compilation, whose frame can then be replaced, or to be
/// inlined.
pub fn import(unit: Unit, counting: Counting, root_of: Option<&'static Compilation>) -> Function {
    let has_il = match unit.variant {
        Variant::Direct => {
            unit.method.implementation() == Implementation::Il && !unit.method.is_synchronized()
        }
        Variant::UnderLock | Variant::Filter(_) | Variant::Loop(_) => true,
        Variant::Boxed | Variant::StaticDelegate | Variant::InvocationList => false,
    };
    let built = if has_il { Importer::run(unit, counting, root_of) } else { thunks::build(unit) };
    let mut builder = built.unwrap_or_else(|stop| {
        // It never returns, so its signature does not matter.
        let mut builder = Builder::new(unit.method, 0);
        stop.raise(&mut builder);
        builder
    });
    if counting == Counting::Everywhere && !matches!(unit.variant, Variant::Loop(_)) {
        replacement::count_entries(&mut builder, unit);
    }
    builder.function.trusts_types = Engine::current().trusts_types;
    builder.function
}

/// A stretch of IL that something leads to.
#[derive(Clone)]
struct Reached {
    block: Block,
    stack: Vec<Operand>,
}

struct Importer {
    builder: Builder,
    outline: &'static Outline,
    variables: Variables,
    regions: Regions,
    stack: Vec<Operand>,
    reached: Vec<Option<Reached>>,
    pending: Vec<usize>,
    /// The position of the next instruction, and of the end of its stretch.
    position: std::ops::Range<usize>,
    counting: Counting,
    /// How often the method was entered while it was counted.
    entries: u64,
}

impl Importer {
    fn run(
        unit: Unit,
        counting: Counting,
        root_of: Option<&'static Compilation>,
    ) -> Outcome<Builder> {
        let whole = Unit::direct(unit.method);
        let outline = whole.outline()?;
        let mut builder = Builder::new(unit.method, 0);
        let variables = Variables::new(&mut builder, Some(outline))?;
        let mut importer = Importer {
            builder,
            outline,
            variables,
            regions: Regions::new(unit.method, outline, matches!(unit.variant, Variant::Filter(_))),
            stack: Vec::new(),
            reached: vec![None; outline.stretches.len()],
            pending: Vec::new(),
            position: 0..0,
            counting,
            entries: if counting == Counting::Everywhere { 0 } else { whole.entries.get() },
        };
        importer.begin(unit.variant)?;
        let mut starts = Vec::new();
        while let Some(index) = importer.pending.pop() {
            let Some(Reached { block, stack }) = importer.reached[index].clone() else { continue };
            let offset = outline.stretches[index].offset;
            if stack.is_empty() && !outline.is_in_handler(offset) {
                starts.push(Start { block, offset });
            }
            importer.stack = stack;
            importer.builder.switch_to(block);
            if let Err(stop) = importer.import_stretch(index) {
                stop.raise(&mut importer.builder);
            }
        }
        let Importer { mut builder, variables, regions, .. } = importer;
        regions.finish(&mut builder);
        if let Some(compilation) = root_of.filter(|_| !matches!(unit.variant, Variant::Filter(_))) {
            replacement::add_loop_exits(&mut builder, &variables, &starts, compilation, counting)?;
        }
        Ok(builder)
    }

    fn begin(&mut self, variant: Variant) -> Outcome {
        if let Variant::Filter(start) = variant {
            let exception = self.variables.begin_filter(&mut self.builder);
            self.stack.push(exception.into());
            return self.jump(start);
        }
        self.variables.begin(&mut self.builder)?;
        fields::initialize_for_entry(&mut self.builder);
        self.jump(0)?;
        if let Variant::Loop(offset) = variant {
            self.edge_to(offset)?;
        }
        Ok(())
    }

    /// The count of a stretch; the first shares the method's own, unless something branches to it.
    fn has_own_counter(&self, index: usize) -> bool {
        index > 0 || self.outline.stretches[0].is_target
    }

    fn weight_of(&self, index: usize) -> f32 {
        let stretch = &self.outline.stretches[index];
        match self.entries {
            _ if !self.has_own_counter(index) => 1.0,
            0 if self
                .outline
                .regions
                .iter()
                .any(|region| regions::is_catch_at(region, stretch.offset)) =>
            {
                0.0
            }
            0 => 8_f32.powi(stretch.loop_depth.min(4) as i32),
            entries => stretch.count.get() as f32 / entries as f32,
        }
    }

    fn import_stretch(&mut self, index: usize) -> Outcome {
        let outline = self.outline;
        let stretch = &outline.stretches[index];
        self.builder.move_to(stretch.offset);
        self.builder.cover = None;
        regions::cover(self, stretch.offset)?;
        let counts = match self.counting {
            Counting::Everywhere => true,
            Counting::WhereCold => self.entries > 0 && stretch.count.get() == 0,
            Counting::Nowhere => false,
        };
        if counts && self.has_own_counter(index) {
            self.builder.emit(Op::Count(stretch.count.as_ptr() as usize), Ty::I64, &[]);
        }
        if stretch.polls {
            calls::direct(&mut self.builder, polling::poll(), None, &[])?;
        }
        self.position = stretch.instructions.clone();
        while !self.builder.has_ended {
            let Some(position) = self.position.next() else {
                return self.jump(outline.instructions[stretch.instructions.end - 1].next);
            };
            self.builder.move_to(outline.instructions[position].offset);
            instruction::import(self, &outline.instructions[position])?;
        }
        Ok(())
    }

    /// The instructions that follow the current one in its stretch.
    fn ahead(&self) -> &'static [minics_il::Instruction] {
        &self.outline.instructions[self.position.clone()]
    }

    fn skip(&mut self) {
        self.position.next();
    }

    fn jump(&mut self, offset: u32) -> Outcome {
        let edge = self.edge_to(offset)?;
        self.builder.end(Terminator::jump(edge));
        Ok(())
    }

    /// An edge that carries the stack to a stretch, which is queued when it is first reached.
    fn edge_to(&mut self, offset: u32) -> Outcome<Edge> {
        let index = self.outline.starting_at(offset)?;
        let reached = match self.reached[index].clone() {
            Some(reached) => reached,
            None => self.reach(index)?,
        };
        let mismatch = || Stop::invalid("paths meet with different stacks");
        let builder = &mut self.builder;
        let mut arguments = Values::new();
        for (expected, actual) in reached.stack.iter().zip(&self.stack) {
            match expected {
                Operand::Scalar(parameter) => {
                    arguments.push(builder.coerce(actual.scalar()?, builder.ty(*parameter))?)
                }
                Operand::Registers(ty, _) => arguments.extend(builder.flatten(*ty, actual)?),
                Operand::Memory(ty, address) => builder.store(*ty, *address, actual)?,
                _ => return Err(mismatch()),
            }
        }
        (reached.stack.len() == self.stack.len())
            .then_some(Edge { target: reached.block, arguments })
            .ok_or_else(mismatch)
    }

    fn reach(&mut self, index: usize) -> Outcome<Reached> {
        let block = self.builder.function.add_block(self.weight_of(index));
        let builder = &mut self.builder;
        let mut stack = Vec::with_capacity(self.stack.len());
        for operand in &self.stack {
            let mut like =
                |value: &Value| builder.function.add_parameter(block, builder.ty(*value));
            stack.push(match operand {
                Operand::Scalar(value) => like(value).into(),
                Operand::Registers(ty, values) => {
                    Operand::Registers(*ty, values.iter().map(like).collect())
                }
                Operand::Memory(ty, _) => Operand::Memory(*ty, builder.temporary(ty.size())),
                _ => return Err(Stop::unsupported("function pointers")),
            });
        }
        self.pending.push(index);
        Ok(self.reached[index].insert(Reached { block, stack }).clone())
    }

    fn push(&mut self, operand: impl Into<Operand>) {
        self.stack.push(operand.into());
    }

    fn pop(&mut self) -> Outcome<Operand> {
        self.stack.pop().ok_or_else(|| Stop::invalid("the stack is empty"))
    }

    fn pop_many(&mut self, count: usize) -> Outcome<Vec<Operand>> {
        let rest = self
            .stack
            .len()
            .checked_sub(count)
            .ok_or_else(|| Stop::invalid("the stack is empty"))?;
        Ok(self.stack.split_off(rest))
    }

    fn pop_scalar(&mut self) -> Outcome<Value> {
        self.pop()?.scalar()
    }

    /// Pops an address that is about to be read or written.
    fn pop_location(&mut self) -> Outcome<Value> {
        let address = self.pop_word()?;
        self.builder.check(Check::Null, &[address]);
        Ok(address)
    }

    /// Pops a reference or an address.
    fn pop_word(&mut self) -> Outcome<Value> {
        let value = self.pop_scalar()?;
        self.builder.coerce(value, Ty::I64)
    }
}
