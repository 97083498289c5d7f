//! From the assembler's items to bytes: reachability and stack depth, then branch sizes, then
//! encoding.

use rustc_hash::FxHashMap;

use super::code::{Code, CodeBuilder, Item, Label};
use crate::bytes::Put;
use crate::error::{Result, bail, ensure};
use crate::opcode::OperandKind;
use crate::{ExceptionRegion, Flow, Handler, OpCode, SequencePoint, Token};

const SHORT_JUMP: u32 = 2;
const LONG_JUMP: u32 = 5;

pub(super) fn lay_out(builder: CodeBuilder) -> Result<Code> {
    let (depths, max_stack) = stack_depths(&builder)?;
    let Ok(max_stack) = u16::try_from(max_stack) else {
        bail!("an expression needs over 65,535 stack slots")
    };
    let offsets = offsets(&builder, &depths);
    let offset_of = |label: Label| offsets[builder.labels[label.0 as usize].unwrap_or(0)];

    let mut code = Code {
        max_stack,
        bytes: Vec::with_capacity(offsets[builder.items.len()] as usize + size_of::<u64>()),
        points: Vec::with_capacity(builder.items.len() / 4),
        deferred: Vec::with_capacity(builder.items.len() / 4),
        expressions: Vec::with_capacity(builder.expressions.len()),
        ..Code::default()
    };
    let mut expression = None;
    for (index, item) in
        builder.items.iter().enumerate().filter(|&(index, _)| depths[index].is_some())
    {
        let (offset, next) = (offsets[index], offsets[index + 1]);
        let out = &mut code.bytes;
        match item {
            Item::Plain { opcode, operand, .. } => {
                put_opcode(*opcode as u16, out);
                if Token(*operand as u32).is_deferred() && takes_token(*opcode) {
                    code.deferred.push(out.len() as u32);
                }
                out.put_low_bytes(*operand, operand_size(*opcode) as usize);
                // A prefix and its instruction may each be asked about.
                code.expressions.extend(expression.map(|span| (offset, span)));
                expression = expression.filter(|_| opcode.flow() == Flow::Prefix);
            }
            Item::Jump { opcode, target } => {
                let distance = offset_of(*target).wrapping_sub(next);
                if next - offset == SHORT_JUMP {
                    out.extend([short_form(*opcode), distance as u8]);
                } else if next - offset == LONG_JUMP {
                    out.push(*opcode as u8);
                    out.put_u32(distance);
                }
            }
            Item::Switch(targets) => {
                out.push(OpCode::Switch as u8);
                out.put_u32(targets.len() as u32);
                targets
                    .iter()
                    .for_each(|&target| out.put_u32(offset_of(target).wrapping_sub(next)));
            }
            Item::Point(span) => {
                code.points.pop_if(|last| last.offset == offset);
                if code.points.last().is_none_or(|last| last.span != *span) {
                    code.points.push(SequencePoint { offset, span: *span });
                }
            }
            Item::Expression(index) => expression = Some(builder.expressions[*index]),
            Item::Try => {}
        }
    }
    for region in builder.regions.iter().filter(|region| depths[region.protected.start].is_some()) {
        code.regions.push(ExceptionRegion {
            kind: if let Handler::Filter(_) = region.kind {
                Handler::Filter(offsets[region.entry])
            } else {
                region.kind
            },
            protected: offsets[region.protected.start]..offsets[region.protected.end],
            handler: offsets[region.handler.start]..offsets[region.handler.end],
        });
    }
    Ok(code)
}

/// The depth of the stack before each item, or `None` where control never comes; and the greatest
/// depth.
fn stack_depths(builder: &CodeBuilder) -> Result<(Vec<Option<u32>>, u32)> {
    let mut handlers: FxHashMap<usize, Vec<(usize, u32)>> = FxHashMap::default();
    for region in &builder.regions {
        let depth = u32::from(matches!(region.kind, Handler::Catch(_) | Handler::Filter(_)));
        handlers
            .entry(region.protected.start)
            .or_default()
            .extend([(region.entry, depth), (region.handler.start, depth)]);
    }
    let mut depths = vec![None; builder.items.len()];
    let mut max_stack = 0;
    let (mut next, mut pending) = (Some((0, 0)), Vec::new());
    while let Some((index, depth)) = next.take().or_else(|| pending.pop()) {
        let Some(item) = builder.items.get(index) else {
            bail!("control falls off the end of the code")
        };
        if let Some(known) = depths[index].replace(depth) {
            ensure!(known == depth, "two paths meet with stacks of {known} and {depth} values");
            continue;
        }
        let (pops, pushes, flow, targets) = match item {
            Item::Plain { opcode, pops, pushes, .. } => (*pops, *pushes, opcode.flow(), &[][..]),
            Item::Jump { opcode, target } => {
                (opcode.stack_effect().0.into(), 0, opcode.flow(), std::slice::from_ref(target))
            }
            Item::Switch(targets) => (1, 0, Flow::Conditional, &targets[..]),
            Item::Try => {
                ensure!(depth == 0, "a protected block starts with values on the stack");
                pending.extend(handlers.get(&index).into_iter().flatten());
                (0, 0, Flow::Next, &[][..])
            }
            Item::Point(_) | Item::Expression(_) => (0, 0, Flow::Next, &[][..]),
        };
        ensure!(pops <= depth, "an instruction pops an empty stack");
        let after = depth - pops + u32::from(pushes);
        max_stack = max_stack.max(depth).max(after);
        for target in targets {
            let Some(index) = builder.labels[target.0 as usize] else {
                bail!("a jump has no label to go to")
            };
            pending.push((index, after));
        }
        next = (!matches!(flow, Flow::Branch | Flow::Exit)).then_some((index + 1, after));
    }
    Ok((depths, max_stack))
}

/// The offset of each item and of the end. Jumps start short and grow until all of them reach.
fn offsets(builder: &CodeBuilder, depths: &[Option<u32>]) -> Vec<u32> {
    let count = builder.items.len();
    let mut sizes = vec![0; count];
    let mut jumps = Vec::new();
    let mut next_instruction = count;
    for (index, item) in
        builder.items.iter().enumerate().rev().filter(|&(index, _)| depths[index].is_some())
    {
        sizes[index] = match item {
            Item::Plain { opcode, .. } => {
                1 + u32::from(*opcode as u16 > 0xFF) + operand_size(*opcode)
            }
            Item::Switch(targets) => 5 + 4 * targets.len() as u32,
            Item::Jump { opcode, target } => {
                let target = builder.labels[target.0 as usize].unwrap_or(0);
                if *opcode == OpCode::Br && (index + 1..=next_instruction).contains(&target) {
                    continue;
                }
                jumps.push((index, target));
                SHORT_JUMP
            }
            Item::Point(_) | Item::Expression(_) | Item::Try => continue,
        };
        next_instruction = index;
    }
    let mut offsets = vec![0; count + 1];
    loop {
        let mut end = 0;
        for (offset, size) in offsets[1..].iter_mut().zip(&sizes) {
            end += size;
            *offset = end;
        }
        let short_before = jumps.len();
        jumps.retain(|&(index, target)| {
            let reaches =
                i8::try_from(i64::from(offsets[target]) - i64::from(offsets[index + 1])).is_ok();
            sizes[index] = if reaches { SHORT_JUMP } else { LONG_JUMP };
            reaches
        });
        if jumps.len() == short_before {
            return offsets;
        }
    }
}

fn put_opcode(code: u16, out: &mut Vec<u8>) {
    if code > 0xFF { out.extend(code.to_be_bytes()) } else { out.push(code as u8) }
}

fn takes_token(opcode: OpCode) -> bool {
    use OperandKind::{Field, Member, Method, String, Type};
    matches!(opcode.operand_kind(), Field | Method | Member | Type | String)
}

fn short_form(opcode: OpCode) -> u8 {
    if opcode == OpCode::Leave {
        OpCode::LeaveS as u8
    } else {
        opcode as u8 - (OpCode::Br as u8 - OpCode::BrS as u8)
    }
}

fn operand_size(opcode: OpCode) -> u32 {
    match opcode.operand_kind() {
        OperandKind::None => 0,
        OperandKind::I8 | OperandKind::ShortVariable | OperandKind::ShortTarget => 1,
        OperandKind::Variable => 2,
        OperandKind::I64 | OperandKind::F64 => 8,
        _ => 4,
    }
}
