//! The shape of protected regions, and how control may enter and leave them (ECMA-335 I.12.4.2).

use std::cmp::Reverse;
use std::ops::Range;

use crate::error::{Result, ensure};
use crate::{Handler, Instruction, MethodBody, OpCode};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Method,
    Catch,
    Filter,
    Finally,
    Try,
}

#[derive(Debug)]
struct Block {
    range: Range<u32>,
    role: Role,
    parent: usize,
}

/// The blocks of a method as a tree, whose root is the method.
pub(super) struct Regions {
    /// By their starts, outer before inner.
    blocks: Vec<Block>,
}

impl Regions {
    pub fn new(body: &MethodBody<'_>, is_boundary: impl Fn(u32) -> bool) -> Result<Self> {
        let mut parts = Vec::new();
        for region in &body.regions {
            parts.push((region.protected.clone(), Role::Try));
            let is_catch = matches!(region.kind, Handler::Catch(_) | Handler::Filter(_));
            parts
                .push((region.handler.clone(), if is_catch { Role::Catch } else { Role::Finally }));
            if let Handler::Filter(start) = region.kind {
                parts.push((start..region.handler.start, Role::Filter));
            }
        }
        parts.sort_by_key(|(range, role)| (range.start, Reverse(range.end), *role));
        parts.dedup_by(|a, b| a == b && a.1 == Role::Try);

        let mut blocks =
            vec![Block { range: 0..body.code.len() as u32, role: Role::Method, parent: 0 }];
        for (range, role) in parts {
            let Range { start, end } = range;
            ensure!(start < end, "IL_{start:04x}: a protected block or a handler is empty");
            ensure!(
                is_boundary(start) && is_boundary(end),
                "IL_{start:04x}: a region starts or ends inside an instruction"
            );
            let mut parent = blocks.len() - 1;
            while parent > 0 && blocks[parent].range.end <= start {
                parent = blocks[parent].parent;
            }
            ensure!(end <= blocks[parent].range.end, "IL_{start:04x}: two regions overlap");
            let shares_start = parent > 0 && blocks[parent].range.start == start;
            ensure!(
                role == Role::Try || !shares_start,
                "IL_{start:04x}: a handler starts where another block does"
            );
            blocks.push(Block { range, role, parent });
        }
        let regions = Regions { blocks };
        regions.check_order(body)?;
        Ok(regions)
    }

    /// A handler lies beside its protected block, and an inner region is listed before the one
    /// around it.
    fn check_order(&self, body: &MethodBody<'_>) -> Result<()> {
        let mut is_listed = vec![false; self.blocks.len()];
        for region in &body.regions {
            let find = |range: &Range<u32>, is_try: bool| {
                let mut around = self.around(range.start);
                around
                    .find(|&index| {
                        self.blocks[index].range == *range
                            && (self.blocks[index].role == Role::Try) == is_try
                    })
                    .unwrap_or(0)
            };
            let (protected, handler) =
                (find(&region.protected, true), find(&region.handler, false));
            let (start, parent) = (region.protected.start, self.blocks[protected].parent);
            ensure!(
                parent == self.blocks[handler].parent,
                "IL_{start:04x}: a handler is not beside its protected block"
            );
            ensure!(
                parent == 0 || !is_listed[parent],
                "IL_{start:04x}: a region is listed after the one around it"
            );
            (is_listed[protected], is_listed[handler]) = (true, true);
        }
        Ok(())
    }

    /// The blocks that hold an offset, innermost first, ending with the method.
    fn around(&self, offset: u32) -> impl Iterator<Item = usize> {
        let last = self.blocks.partition_point(|block| block.range.start <= offset) - 1;
        let chain = std::iter::successors(Some(last), |&index| {
            (index > 0).then(|| self.blocks[index].parent)
        });
        chain.filter(move |&index| self.blocks[index].range.contains(&offset))
    }

    fn roles(&self, offset: u32) -> impl Iterator<Item = Role> {
        self.around(offset).map(|index| self.blocks[index].role)
    }

    /// Checks a jump or a fall from one instruction to another.
    pub fn check_edge(&self, from: &Instruction, to: u32, stack_is_empty: bool) -> Result<()> {
        let blocks = |offset: u32| self.around(offset).map(|index| &self.blocks[index]);
        for left in blocks(from.offset).take_while(|block| !block.range.contains(&to)) {
            ensure!(
                from.opcode == OpCode::Leave,
                "control goes out of a protected block or a handler without `leave`"
            );
            ensure!(
                matches!(left.role, Role::Try | Role::Catch),
                "`leave` goes out of a filter or a `finally`"
            );
        }
        for entered in blocks(to).take_while(|block| !block.range.contains(&from.offset)) {
            ensure!(entered.role == Role::Try, "control goes into a handler");
            ensure!(entered.range.start == to, "control goes into the middle of a protected block");
            ensure!(stack_is_empty, "a protected block starts with values on the stack");
        }
        Ok(())
    }

    /// Checks an instruction that belongs in only one kind of block.
    pub fn check_placement(&self, instruction: &Instruction) -> Result<()> {
        let offset = instruction.offset;
        let innermost = self.around(offset).next().map(|index| &self.blocks[index]);
        let is_in = |role: Role| innermost.is_some_and(|block| block.role == role);
        let fits = match instruction.opcode {
            OpCode::Ret | OpCode::Jmp => is_in(Role::Method),
            OpCode::Endfinally => is_in(Role::Finally),
            OpCode::Endfilter => {
                is_in(Role::Filter)
                    && innermost.is_some_and(|block| block.range.end == instruction.next)
            }
            OpCode::Rethrow => {
                self.roles(offset).find(|&role| role != Role::Try) == Some(Role::Catch)
            }
            _ => true,
        };
        ensure!(fits, "`{}` does not belong in this block", instruction.opcode.name());
        Ok(())
    }
}
