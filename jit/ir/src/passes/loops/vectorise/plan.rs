//! Whether a counted loop can be done on vectors, and which of its instructions are to be.

use rustc_hash::FxHashSet;

use crate::decision::Vectorising;
use crate::passes::loops::counted::{Counted, Element};
use crate::{Access, Binary, Function, Op, Ty, Unary, Value, Width};

pub const LARGEST_BODY: u32 = 60;
/// In bytes.
pub const VECTOR_SIZE: u32 = 16;
pub const VECTORS_IN_A_CHUNK: u32 = 2;
/// The guard compares each pair of them.
const MOST_ADDRESSES: usize = 6;
/// A narrower lane keeps just the low part of an `I32`.
const WHOLE_LANE: u8 = 4;

/// `variable = variable op term`, where nothing else reads the variable.
pub struct Reduction {
    /// Among the loop's parameters.
    pub position: usize,
    pub operation: Binary,
    pub term: Value,
    /// Whether the term is signed, if it is widened on the way in.
    pub widening: Option<bool>,
}

pub struct Address {
    pub value: Value,
    pub element: Element,
    pub is_stored: bool,
}

pub struct Plan {
    /// In bytes.
    pub lane_size: u8,
    /// The instructions to do on vectors, in order.
    pub steps: Vec<Value>,
    pub addresses: Vec<Address>,
    pub reductions: Vec<Reduction>,
}

impl Plan {
    pub fn new(function: &Function, counted: &Counted) -> Result<Plan, Vectorising> {
        counted
            .survey
            .can_copy(function, counted.body, LARGEST_BODY)
            .map_err(Vectorising::Uncounted)?;
        let [block] = counted.body.blocks[..] else { return Err(Vectorising::Branches) };
        let block = &function[block];
        for &value in &block.instructions {
            check_effect(function, counted, value)?;
        }
        let lane_size = block.instructions.iter().find_map(|&value| match function[value].op {
            Op::Load(access) | Op::Store(access) => Some(access.width.size() as u8),
            _ => None,
        });
        let lane_size = lane_size.ok_or(Vectorising::NoElements)?;
        if counted.step != 1 {
            return Err(Vectorising::Step { step: counted.step });
        }
        let mut plan =
            Plan { lane_size, steps: Vec::new(), addresses: Vec::new(), reductions: Vec::new() };
        // The values that are needed as vectors.
        let mut needed = FxHashSet::default();
        for position in (0..block.parameters.len()).filter(|&position| position != counted.position)
        {
            let reduction = reduction(function, counted, position, lane_size)?;
            needed.insert(reduction.term);
            plan.reductions.push(reduction);
        }
        for &value in block.instructions.iter().rev() {
            if needed.contains(&value) || matches!(function[value].op, Op::Store(_)) {
                needed.extend(plan.add(function, counted, value)?);
            }
        }
        plan.steps.reverse();
        if block.parameters.iter().any(|value| *value != counted.counter && needed.contains(value))
        {
            return Err(Vectorising::CarriedVariable);
        }
        if !needed.iter().all(|&value| plan.fits(function[value].ty)) {
            return Err(Vectorising::MixedSizes);
        }
        if plan.addresses.len() > MOST_ADDRESSES {
            return Err(Vectorising::TooManyAddresses { limit: MOST_ADDRESSES });
        }
        counted.runs_at_least(plan.chunk()).map_err(Vectorising::Uncounted)?;
        Ok(plan)
    }

    /// How many elements a vector holds.
    pub fn lanes(&self) -> u32 {
        VECTOR_SIZE / u32::from(self.lane_size)
    }

    /// How many iterations the copy takes between tests.
    pub fn chunk(&self) -> u32 {
        VECTORS_IN_A_CHUNK * self.lanes()
    }

    fn fits(&self, ty: Ty) -> bool {
        ty.width().size() == i32::from(self.lane_size)
            || (ty == Ty::I32 && self.lane_size < WHOLE_LANE)
    }

    /// Takes on an instruction, and gives the operands that it needs as vectors.
    fn add<'a>(
        &mut self,
        function: &'a Function,
        counted: &Counted,
        value: Value,
    ) -> Result<&'a [Value], Vectorising> {
        use Binary::*;
        let instruction = &function[value];
        let arguments = &instruction.arguments[..];
        let is_float = instruction.ty.is_float();
        self.steps.push(value);
        match instruction.op {
            Op::Load(access) | Op::Store(access) => {
                let is_stored = matches!(instruction.op, Op::Store(_));
                self.add_address(function, counted, arguments[0], access, is_stored)?;
                Ok(&arguments[1..])
            }
            Op::Binary(Add | Subtract | And | Or | Xor) | Op::Unary(Unary::Negate | Unary::Not) => {
                Ok(arguments)
            }
            // SSE multiplies neither bytes nor 64-bit integers.
            Op::Binary(Multiply) if is_float || matches!(self.lane_size, 2 | 4) => Ok(arguments),
            Op::Binary(Divide) | Op::Unary(Unary::Sqrt | Unary::Abs) if is_float => Ok(arguments),
            Op::Unary(Unary::Narrow(width)) if width.size() >= i32::from(self.lane_size) => {
                Ok(arguments)
            }
            Op::Binary(shift)
                if shift.is_shift()
                    && self.lane_size >= WHOLE_LANE
                    && counted.is_invariant(arguments[1]) =>
            {
                Ok(&arguments[..1])
            }
            Op::Unary(
                Unary::SignExtend | Unary::ZeroExtend | Unary::Truncate | Unary::ResizeFloat,
            ) => Err(Vectorising::MixedSizes),
            _ => Err(Vectorising::NoVectorForm),
        }
    }

    fn add_address(
        &mut self,
        function: &Function,
        counted: &Counted,
        value: Value,
        access: Access,
        is_stored: bool,
    ) -> Result<(), Vectorising> {
        let element = counted.element(function, value).ok_or(Vectorising::Scattered)?;
        if !counted.is_invariant(element.base) {
            return Err(Vectorising::Scattered);
        }
        if access.width == Width::Reference {
            return Err(Vectorising::References);
        }
        let is_lane = element.size == u32::from(self.lane_size)
            && access.width.size() == i32::from(self.lane_size)
            && access.offset == 0;
        if !is_lane {
            return Err(Vectorising::MixedSizes);
        }
        match self.addresses.iter_mut().find(|known| known.value == value) {
            Some(known) => known.is_stored |= is_stored,
            None => self.addresses.push(Address { value, element, is_stored }),
        }
        Ok(())
    }
}

/// The copy may leave out all but stores, and what they and the reductions need.
fn check_effect(function: &Function, counted: &Counted, value: Value) -> Result<(), Vectorising> {
    match function[value].op {
        Op::Store(_) => Ok(()),
        Op::Call(_) | Op::New(_) | Op::NewArray(_) => Err(Vectorising::Calls),
        _ if function.is_removable(value) || counted.hoists(value) => Ok(()),
        op if op.may_throw() => Err(Vectorising::MayThrow),
        op if op.synchronizes() => Err(Vectorising::Synchronizes),
        _ => Err(Vectorising::NoVectorForm),
    }
}

fn reduction(
    function: &Function,
    counted: &Counted,
    position: usize,
    lane_size: u8,
) -> Result<Reduction, Vectorising> {
    let variable = function[counted.latch].parameters[position];
    let next = function.passed((counted.latch, counted.back_edge), position);
    let Op::Binary(operation @ (Binary::Add | Binary::Or | Binary::Xor)) = function[next].op else {
        return Err(Vectorising::CarriedVariable);
    };
    let mut term = match function[next].arguments[..] {
        [left, right] if left == variable => right,
        [left, right] if right == variable => left,
        _ => return Err(Vectorising::CarriedVariable),
    };
    let mut widening = None;
    match (function[variable].ty, lane_size, function[term].op) {
        (Ty::F32 | Ty::F64, ..) => return Err(Vectorising::FloatReduction),
        (Ty::I32, 4, _) | (Ty::I64, 8, _) => {}
        (Ty::I64, 4, Op::Unary(extension @ (Unary::SignExtend | Unary::ZeroExtend)))
            if operation == Binary::Add =>
        {
            term = function.argument(term, 0);
            widening = Some(extension == Unary::SignExtend);
        }
        _ => return Err(Vectorising::MixedSizes),
    }
    Ok(Reduction { position, operation, term, widening })
}
