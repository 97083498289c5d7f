//! Carries the stack along every path of a method, until the types at each join stop changing.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::effects;
use super::frame::Frame;
use super::regions::Regions;
use super::stack::Slot;
use super::types::Types;
use crate::error::{Result, bail, ensure};
use crate::{Flow, Handler, Instruction, MethodDefId, OpCode};

pub(super) fn check(types: &Types<'_>, method: MethodDefId) -> Result<()> {
    let Some(body) = types.assembly.method_body(method)? else { return Ok(()) };
    let code = body
        .instructions()
        .map(|instruction| Ok(instruction?.widened()))
        .collect::<Result<Vec<_>>>()?;
    ensure!(!code.is_empty(), "it has no instructions");
    let size = body.code.len() as u32;
    let mut walk = Walk {
        regions: Regions::new(&body, |offset| offset == size || index_of(&code, offset).is_some())?,
        frame: Frame::new(types, method, &body)?,
        code: &code,
        is_join: vec![false; code.len()],
        stacks: FxHashMap::default(),
        pending: BTreeSet::new(),
        max_stack: body.max_stack.into(),
    };
    for instruction in &code {
        for &target in instruction.targets() {
            let Some(index) = index_of(&code, target) else {
                bail!(
                    "IL_{:04x}: a branch goes into the middle of an instruction",
                    instruction.offset
                );
            };
            walk.is_join[index] = true;
        }
    }
    walk.start_at(0, Vec::new())?;
    for region in &body.regions {
        let exception = match region.kind {
            Handler::Catch(class) => vec![effects::boxed(types, &types.of_token(class)?)],
            Handler::Filter(start) => {
                walk.start_at(start, vec![Slot::REFERENCE])?;
                vec![Slot::REFERENCE]
            }
            Handler::Finally | Handler::Fault => Vec::new(),
        };
        walk.start_at(region.handler.start, exception)?;
    }
    while let Some(start) = walk.pending.pop_first() {
        walk.run_from(start)?;
    }
    Ok(())
}

/// The instruction at an offset, unless it is the tail of a prefix.
fn index_of(code: &[Instruction], offset: u32) -> Option<usize> {
    let index = code.binary_search_by_key(&offset, |instruction| instruction.offset).ok()?;
    (index == 0 || code[index - 1].opcode.flow() != Flow::Prefix).then_some(index)
}

struct Walk<'w> {
    code: &'w [Instruction],
    regions: Regions,
    frame: Frame<'w>,
    is_join: Vec<bool>,
    /// The stack at each join that control has reached.
    stacks: FxHashMap<usize, Vec<Slot>>,
    pending: BTreeSet<usize>,
    max_stack: usize,
}

impl Walk<'_> {
    fn start_at(&mut self, offset: u32, stack: Vec<Slot>) -> Result<()> {
        self.frame.stack = stack;
        self.join(offset)
    }

    /// Merges the current stack into the one at an offset.
    fn join(&mut self, offset: u32) -> Result<()> {
        let (index, stack) = (index_of(self.code, offset).unwrap_or(0), &self.frame.stack);
        let Some(known) = self.stacks.get_mut(&index) else {
            self.stacks.insert(index, stack.clone());
            self.pending.insert(index);
            return Ok(());
        };
        let (here, there) = (stack.len(), known.len());
        ensure!(
            here == there,
            "one path reaches IL_{offset:04x} with {here} values on the stack, and another with {there}"
        );
        for (known, new) in known.iter_mut().zip(stack) {
            let Some(merged) = known.merge(new) else {
                let (here, there) =
                    (new.describe(&self.frame.names), known.describe(&self.frame.names));
                bail!(
                    "one path reaches IL_{offset:04x} with {here} on the stack, and another with {there}"
                );
            };
            if std::mem::replace(known, merged) != *known {
                self.pending.insert(index);
            }
        }
        Ok(())
    }

    fn run_from(&mut self, start: usize) -> Result<()> {
        self.frame.stack.clone_from(&self.stacks[&start]);
        for index in start.. {
            let place = self.code[index].offset;
            if !self.step(index).map_err(|fault| fault.within(format_args!("IL_{place:04x}")))? {
                break;
            }
        }
        Ok(())
    }

    /// Whether the run goes on to the next instruction.
    fn step(&mut self, index: usize) -> Result<bool> {
        let instruction = &self.code[index];
        self.regions.check_placement(instruction)?;
        let prefixes = self.code[..index]
            .iter()
            .rev()
            .take_while(|before| before.opcode.flow() == Flow::Prefix)
            .take(4);
        let constraint = prefixes
            .filter(|prefix| prefix.opcode == OpCode::Constrained)
            .map(Instruction::token)
            .next();
        effects::apply(&mut self.frame, instruction, constraint)?;
        ensure!(
            self.frame.stack.len() <= self.max_stack,
            "the stack grows past its declared {} values",
            self.max_stack
        );
        for &target in instruction.targets() {
            self.regions.check_edge(instruction, target, self.frame.stack.is_empty())?;
            self.join(target)?;
        }
        if matches!(instruction.opcode.flow(), Flow::Branch | Flow::Exit) {
            return Ok(false);
        }
        ensure!(index + 1 < self.code.len(), "control falls off the end of the method");
        self.regions.check_edge(instruction, instruction.next, self.frame.stack.is_empty())?;
        if self.is_join[index + 1] {
            self.join(instruction.next)?;
        }
        Ok(!self.is_join[index + 1])
    }
}
