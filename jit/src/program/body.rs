//! A method's IL, decoded and cut into basic blocks.

use std::ops::Range;
use std::sync::OnceLock;

use minics_il::{ExceptionRegion, Flow, Handler, Instruction, MethodBody, OpCode};
use minics_runtime::{Implementation, Method};

use super::nesting;
use super::replacement::Replacement;
use super::shape::Shapes;
use super::variables::Variables;
use super::{Outcome, Stop};

pub struct Body {
    pub method: Method,
    pub instructions: Vec<Instruction>,
    pub blocks: Vec<BasicBlock>,
    pub regions: Vec<Region>,
    pub variables: Variables,
    /// In bytes.
    pub size: u32,
    pub has_loops: bool,
    replacement: OnceLock<Replacement>,
}

pub struct BasicBlock {
    pub offset: u32,
    /// Positions in `Body::instructions`.
    pub instructions: Range<usize>,
    /// How many backward branches span it.
    pub loop_depth: u32,
    pub is_target: bool,
    /// The innermost region that protects it.
    pub protected_by: Option<usize>,
    /// The innermost region whose handler or filter it is part of.
    pub handler_of: Option<usize>,
}

pub struct Region {
    pub clause: ExceptionRegion,
    /// The next region that protects all that this one does.
    pub outer: Option<usize>,
    /// The region whose handler holds this one's handler.
    pub outer_handler: Option<usize>,
}

impl Region {
    pub fn is_catch(&self) -> bool {
        matches!(self.clause.kind, Handler::Catch(_) | Handler::Filter(_))
    }
}

impl Body {
    pub(super) fn new(method: Method, shapes: &Shapes) -> Outcome<Body> {
        let il = method.body()?;
        let decoded = il.instructions().map(|instruction| instruction.map(Instruction::widened));
        let decoded: Result<Vec<Instruction>, _> = decoded.collect();
        let instructions = decoded.map_err(|error| Stop::invalid(&error.to_string()))?;
        let starts = block_starts(&il, &instructions);
        let mut blocks = cut(&instructions, &starts)?;
        mark_branches(&instructions, &starts, &mut blocks);
        let regions = nest_regions(method, &il, &instructions, &starts, &mut blocks);
        let variables = Variables::of_body(method, shapes, &instructions, &il.regions)?;
        Ok(Body {
            method,
            has_loops: blocks.iter().any(|block| block.loop_depth > 0),
            instructions,
            blocks,
            regions,
            variables,
            size: il.code.len() as u32,
            replacement: OnceLock::new(),
        })
    }

    /// The index of the block that starts at an offset.
    pub fn starting_at(&self, offset: u32) -> Outcome<usize> {
        let found = self.blocks.binary_search_by_key(&offset, |block| block.offset);
        found.map_err(|_| Stop::invalid("control runs off the end of the method"))
    }

    /// The index of the block that holds an offset.
    pub fn holding(&self, offset: u32) -> usize {
        self.blocks.partition_point(|block| block.offset <= offset).saturating_sub(1)
    }

    pub fn instructions_of(&self, block: usize) -> &[Instruction] {
        &self.instructions[self.blocks[block].instructions.clone()]
    }

    pub fn last_instruction(&self, block: usize) -> &Instruction {
        &self.instructions[self.blocks[block].instructions.end - 1]
    }

    /// The first block shares the method's count of calls, unless something branches to it.
    pub fn has_own_counter(&self, block: usize) -> bool {
        block > 0 || self.blocks[0].is_target
    }

    /// The regions that protect a block, innermost first.
    pub fn protecting(&self, block: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.blocks[block].protected_by, |&it| self.regions[it].outer)
    }

    /// The regions whose handlers hold a block, innermost first.
    pub fn handling(&self, block: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.blocks[block].handler_of, |&it| self.regions[it].outer_handler)
    }

    pub fn replacement(&self) -> &Replacement {
        self.replacement.get_or_init(|| Replacement::new(self))
    }
}

fn block_starts(il: &MethodBody, instructions: &[Instruction]) -> Vec<u32> {
    let mut starts = vec![0];
    for instruction in instructions {
        if matches!(instruction.opcode.flow(), Flow::Branch | Flow::Conditional | Flow::Exit) {
            starts.push(instruction.next);
            starts.extend(instruction.targets());
        }
    }
    for region in &il.regions {
        starts.extend([region.protected.start, region.protected.end]);
        starts.extend([handler_range(region).start, region.handler.start, region.handler.end]);
    }
    starts.retain(|&start| start < il.code.len() as u32);
    starts.sort_unstable();
    starts.dedup();
    starts
}

fn cut(instructions: &[Instruction], starts: &[u32]) -> Outcome<Vec<BasicBlock>> {
    let mut blocks: Vec<BasicBlock> = Vec::with_capacity(starts.len());
    for &offset in starts {
        let position = instructions.binary_search_by_key(&offset, |instruction| instruction.offset);
        let position =
            position.map_err(|_| Stop::invalid("a branch lands inside an instruction"))?;
        if let Some(previous) = blocks.last_mut() {
            previous.instructions.end = position;
        }
        blocks.push(BasicBlock {
            offset,
            instructions: position..instructions.len(),
            loop_depth: 0,
            is_target: false,
            protected_by: None,
            handler_of: None,
        });
    }
    Ok(blocks)
}

/// Sets `is_target` and `loop_depth`.
fn mark_branches(instructions: &[Instruction], starts: &[u32], blocks: &mut [BasicBlock]) {
    let mut depth_changes = vec![0_i32; blocks.len() + 1];
    for source in 0..blocks.len() {
        for target in instructions[blocks[source].instructions.end - 1].targets() {
            let Ok(target) = starts.binary_search(target) else { continue };
            blocks[target].is_target = true;
            if target <= source {
                depth_changes[target] += 1;
                depth_changes[source + 1] -= 1;
            }
        }
    }
    let mut depth = 0;
    for (block, change) in blocks.iter_mut().zip(depth_changes) {
        depth += change;
        block.loop_depth = depth as u32;
    }
}

/// A handler, with its filter if it has one.
fn handler_range(region: &ExceptionRegion) -> Range<u32> {
    match region.kind {
        Handler::Filter(start) => start..region.handler.end,
        _ => region.handler.clone(),
    }
}

/// Sets `protected_by` and `handler_of`. A `finally` that does nothing protects nothing.
fn nest_regions(
    method: Method,
    il: &MethodBody,
    instructions: &[Instruction],
    starts: &[u32],
    blocks: &mut [BasicBlock],
) -> Vec<Region> {
    if il.regions.is_empty() {
        return Vec::new();
    }
    let protected_range = |region: &ExceptionRegion| {
        (!is_empty_disposal(method, instructions, region)).then(|| region.protected.clone())
    };
    let protected: Vec<_> = il.regions.iter().map(protected_range).collect();
    let handlers: Vec<_> = il.regions.iter().map(|region| Some(handler_range(region))).collect();
    let protected = nesting::of(&protected, starts);
    let handlers = nesting::of(&handlers, starts);
    for (index, block) in blocks.iter_mut().enumerate() {
        block.protected_by = protected.innermost[index];
        block.handler_of = handlers.innermost[index];
    }
    let regions = il.regions.iter().enumerate().map(|(index, clause)| Region {
        clause: clause.clone(),
        outer: protected.parents[index],
        outer_handler: handlers.parents[index],
    });
    regions.collect()
}

/// `foreach` over most collections ends by disposing of a struct whose `Dispose` is empty.
fn is_empty_disposal(
    method: Method,
    instructions: &[Instruction],
    region: &ExceptionRegion,
) -> bool {
    let is_empty = |callee: Method| {
        callee.body().is_ok_and(|body| body.code == [OpCode::Ret as u8])
            && callee.owner().static_constructor().is_none()
    };
    region.kind == Handler::Finally
        && sole_callee(method, instructions, region).is_some_and(is_empty)
}

/// The method that a handler calls on a local struct, if that is all that it does.
fn sole_callee(
    method: Method,
    instructions: &[Instruction],
    region: &ExceptionRegion,
) -> Option<Method> {
    let start = instructions.partition_point(|each| each.offset < region.handler.start);
    let handler = instructions[start..].iter().take_while(|each| each.offset < region.handler.end);
    let handler: Vec<_> = handler.filter(|each| each.opcode != OpCode::Nop).take(5).collect();
    let opcodes: Vec<OpCode> = handler.iter().map(|each| each.opcode).collect();
    match opcodes[..] {
        [OpCode::Ldloca, OpCode::Call, OpCode::Endfinally] => {
            method.resolve_method(handler[1].token()).ok()
        }
        [OpCode::Ldloca, OpCode::Constrained, OpCode::Callvirt, OpCode::Endfinally] => {
            let ty =
                method.resolve_type(handler[1].token()).ok().filter(|ty| ty.is_value_type())?;
            ty.resolve_virtual(method.resolve_method(handler[2].token()).ok()?).ok()
        }
        _ => None,
    }
}

/// Whether a method has no way to return.
pub(super) fn only_throws(method: Method) -> bool {
    let never_returns = |il: MethodBody| {
        il.code.last() == Some(&(OpCode::Throw as u8))
            && il.instructions().all(|each| each.is_ok_and(|each| each.opcode != OpCode::Ret))
    };
    method.implementation() == Implementation::Il && method.body().is_ok_and(never_returns)
}
