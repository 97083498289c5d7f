//! A method's IL, decoded and cut into blocks, with the profile counter of each block.

use std::cell::Cell;
use std::ops::Range;

use minics_il::{ExceptionRegion, Flow, Handler, Instruction, OpCode};
use minics_runtime::{Implementation, Method, Type};

use super::{Outcome, Stop, polling};
use crate::engine::{Engine, low_words};

pub struct Stretch {
    pub offset: u32,
    /// Positions in `Outline::instructions`.
    pub instructions: Range<usize>,
    /// How many backward branches span it.
    pub loop_depth: u32,
    pub is_target: bool,
    /// It starts a loop that offers other threads a turn.
    pub polls: bool,
    pub count: &'static Cell<u64>,
}

pub struct Outline {
    pub instructions: Vec<Instruction>,
    pub stretches: Vec<Stretch>,
    pub regions: Vec<ExceptionRegion>,
    pub locals: Vec<Type>,
}

impl Outline {
    pub fn new(method: Method) -> Outcome<Outline> {
        Engine::current().verifier.check(method)?;
        let body = method.body()?;
        let decoded = body.instructions().map(|instruction| instruction.map(Instruction::widened));
        let instructions: Vec<Instruction> =
            decoded.collect::<Result<_, _>>().map_err(|error| Stop::invalid(&error.to_string()))?;
        let mut targets: Vec<u32> =
            instructions.iter().flat_map(Instruction::targets).copied().collect();
        targets.sort_unstable();
        let mut starts = [&targets[..], &[0]].concat();
        let ends_block = |each: &&Instruction| {
            matches!(each.opcode.flow(), Flow::Branch | Flow::Conditional | Flow::Exit)
        };
        starts.extend(instructions.iter().filter(ends_block).map(|instruction| instruction.next));
        for region in &body.regions {
            starts.extend([
                region.protected.start,
                region.protected.end,
                region.handler.start,
                region.handler.end,
            ]);
            if let Handler::Filter(start) = region.kind {
                starts.push(start);
            }
        }
        starts.retain(|&start| start < body.code.len() as u32);
        starts.sort_unstable();
        starts.dedup();

        let position = |offset: &u32| {
            instructions.binary_search_by_key(offset, |instruction| instruction.offset)
        };
        let positions: Vec<usize> = (starts.iter().map(position).collect::<Result<_, _>>())
            .map_err(|_| Stop::invalid("a branch lands inside an instruction"))?;
        let mut depth_changes = vec![0_i32; starts.len() + 1];
        for instruction in &instructions {
            for &target in
                instruction.targets().iter().filter(|&&target| target <= instruction.offset)
            {
                depth_changes[starts.partition_point(|&start| start < target)] += 1;
                depth_changes[starts.partition_point(|&start| start <= instruction.offset)] -= 1;
            }
        }
        let locals = method.locals()?.to_vec();
        let may_poll = Engine::current().has_threads && !method.module().is_core();
        let polled = if may_poll {
            polling::polled_loops(method, &instructions, &locals)
        } else {
            Vec::new()
        };
        let (mut depth, counts) = (0, low_words(starts.len()));
        let stretches = (0..starts.len()).map(|index| {
            depth += depth_changes[index];
            Stretch {
                offset: starts[index],
                instructions: positions[index]
                    ..positions.get(index + 1).copied().unwrap_or(instructions.len()),
                loop_depth: depth as u32,
                is_target: targets.binary_search(&starts[index]).is_ok(),
                polls: polled.contains(&starts[index]),
                count: &counts[index],
            }
        });
        let stretches = stretches.collect();
        Ok(Outline { instructions, stretches, regions: body.regions.clone(), locals })
    }

    /// The index of the stretch that starts at an offset.
    pub fn starting_at(&self, offset: u32) -> Outcome<usize> {
        let found = self.stretches.binary_search_by_key(&offset, |stretch| stretch.offset);
        found.map_err(|_| Stop::invalid("control runs off the end of the method"))
    }

    /// The index of the stretch that holds an offset.
    pub fn holding(&self, offset: u32) -> usize {
        self.stretches.partition_point(|stretch| stretch.offset <= offset).saturating_sub(1)
    }

    /// The code of each exception filter.
    pub fn filters(&self) -> impl Iterator<Item = Range<u32>> {
        self.regions.iter().filter_map(|region| match region.kind {
            Handler::Filter(start) => Some(start..region.handler.start),
            _ => None,
        })
    }

    pub fn is_in_handler(&self, offset: u32) -> bool {
        let mut ranges =
            self.regions.iter().map(|region| region.handler.clone()).chain(self.filters());
        ranges.any(|range| range.contains(&offset))
    }
}

/// Whether a method can only throw.
pub fn never_returns(method: Method) -> bool {
    method.implementation() == Implementation::Il
        && method.body().is_ok_and(|body| {
            body.code.last() == Some(&(OpCode::Throw as u8))
                && body.instructions().all(|each| each.is_ok_and(|each| each.opcode != OpCode::Ret))
        })
}
