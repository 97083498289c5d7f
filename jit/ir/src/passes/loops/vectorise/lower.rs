//! Writes the vector operations for a flattened loop, given the size of its widest lane.
//!
//! A 32-bit integer may be in a narrower lane, which then holds its low bits. Those are all that
//! sums, products and bitwise operations need to get their own low bits right. Any other operation
//! needs operands whose ranges show that the low bits tell all.

use rustc_hash::FxHashMap;

use super::expressions::Expressions;
use super::flatten::Flat;
use super::intervals::Intervals;
use super::totals::Total;
use crate::decision::Vectorising;
use crate::passes::facts::Range;
use crate::passes::loops::counted::Counted;
use crate::vector::{Lane, Node, Step, VECTOR_SIZE, VectorLoop, VectorOp};
use crate::{Binary, Condition, Function, Op, Ty, Unary, Value, Width};

/// The size of a lane that holds an `I32` whole.
const WHOLE: u8 = 4;
/// What is returned for a lane that is too narrow, too. A wider one is then tried.
const UNFIT: Vectorising = Vectorising::NoVectorForm;

pub struct Lowered {
    pub code: VectorLoop,
    /// The expressions for the arguments that follow the pointers.
    pub scalars: Vec<Value>,
    /// The uniform values that the guard must find to be in a range.
    pub assumptions: Vec<(Value, Range)>,
    /// Roughly how many instructions a turn takes.
    pub cost: u32,
}

pub fn lower(
    expressions: &Expressions,
    counted: &Counted,
    flat: &Flat,
    totals: &[Total],
    widest: u8,
) -> Result<Lowered, Vectorising> {
    let code = VectorLoop {
        lanes: VECTOR_SIZE / u32::from(widest),
        is_downward: counted.step < 0,
        pointers: flat.accesses.streams.len(),
        steps: Vec::new(),
    };
    let mut lowering = Lowering {
        function: expressions.function,
        expressions,
        counted,
        flat,
        widest,
        intervals: Intervals::new(expressions.function),
        vectors: FxHashMap::default(),
        masks: FxHashMap::default(),
        out: Lowered { code, scalars: Vec::new(), assumptions: Vec::new(), cost: 0 },
    };
    for &exit in &flat.exits {
        let mask = lowering.mask(exit)?;
        lowering.push(VectorOp::LeaveIf, lowering.lane_of(mask), &[mask]);
    }
    let mut effects = Vec::new();
    for store in &flat.accesses.stores {
        let lane = Lane::of(store.width);
        let mut operands = vec![lowering.stored(store.value, lane)?];
        if let Some(condition) = store.condition {
            // To write back what was read could undo another thread's store.
            if lane.size < WHOLE {
                return Err(Vectorising::NarrowConditionalStore);
            }
            operands.push(lowering.mask_for(condition, lane)?);
        }
        effects.push((VectorOp::Store(store.address), lane, operands));
    }
    for total in totals {
        let (op, term) = lowering.total(total)?;
        effects.push((op, lowering.lane_of(term), vec![term]));
    }
    for (op, lane, operands) in effects {
        lowering.push(op, lane, &operands);
    }
    Ok(lowering.out)
}

struct Lowering<'a> {
    function: &'a Function,
    expressions: &'a Expressions<'a>,
    counted: &'a Counted<'a>,
    flat: &'a Flat,
    widest: u8,
    intervals: Intervals<'a>,
    vectors: FxHashMap<Value, Node>,
    masks: FxHashMap<Value, Node>,
    out: Lowered,
}

fn signed_range(lane: Lane) -> Range {
    let least = i64::MIN >> (i64::BITS - lane.bits());
    Range::new(least, !least)
}

/// For a lane of less than 8 bytes.
fn unsigned_range(lane: Lane) -> Range {
    Range::new(0, (1 << lane.bits()) - 1)
}

fn unsigned(operation: Binary) -> Binary {
    match operation {
        Binary::Min => Binary::MinUnsigned,
        Binary::Max => Binary::MaxUnsigned,
        Binary::ShiftRight => Binary::ShiftRightUnsigned,
        _ => operation,
    }
}

impl Lowering<'_> {
    fn push(&mut self, op: VectorOp, lane: Lane, operands: &[Node]) -> Node {
        if !matches!(op, VectorOp::Constant(_) | VectorOp::Splat(_)) {
            self.out.cost += 1;
        }
        self.out.code.steps.push(Step { op, lane, operands: operands.into() });
        Node(self.out.code.steps.len() - 1)
    }

    fn lane_of(&self, node: Node) -> Lane {
        self.out.code.steps[node.0].lane
    }

    fn lane_for(&self, ty: Ty) -> Result<Lane, Vectorising> {
        match Lane::of(ty.width()) {
            lane if lane.size <= self.widest => Ok(lane),
            _ if ty == Ty::I32 => Ok(Lane::integer(self.widest)),
            _ => Err(UNFIT),
        }
    }

    fn binary(&mut self, operation: Binary, left: Node, right: Node) -> Node {
        self.push(VectorOp::Binary(operation), self.lane_of(left), &[left, right])
    }

    fn binary_with(&mut self, operation: Binary, left: Node, right: i64) -> Node {
        let lane = self.lane_of(left);
        if operation.is_shift() {
            return self.push(VectorOp::Shift(operation, right as u8), lane, &[left]);
        }
        let right = self.push(VectorOp::Constant(right), lane, &[]);
        self.binary(operation, left, right)
    }

    /// Gives the number of a new argument.
    fn pass(&mut self, scalar: Value) -> usize {
        self.out.scalars.push(scalar);
        self.out.code.pointers + self.out.scalars.len()
    }

    /// Whether the lanes of some integers are to be read as signed. It fails if they do not hold
    /// them whole either way.
    fn are_signed(&mut self, values: &[Value], lane: Lane) -> Result<bool, Vectorising> {
        if lane.size >= WHOLE {
            return Ok(true);
        }
        let range = values.iter().map(|&it| self.intervals.of(it)).fold(Range::EMPTY, Range::union);
        if signed_range(lane).includes(range) {
            Ok(true)
        } else if unsigned_range(lane).includes(range) {
            Ok(false)
        } else {
            Err(UNFIT)
        }
    }

    /// The form of an operation that needs whole operands, for the lanes that they are in.
    fn on_whole(
        &mut self,
        operation: Binary,
        operands: &[Value],
        lane: Lane,
    ) -> Result<Binary, Vectorising> {
        Ok(if self.are_signed(operands, lane)? { operation } else { unsigned(operation) })
    }

    fn vector(&mut self, value: Value) -> Result<Node, Vectorising> {
        if let Some(&known) = self.vectors.get(&value) {
            return Ok(known);
        }
        let node = self.compute(value)?;
        self.vectors.insert(value, node);
        Ok(node)
    }

    fn compute(&mut self, value: Value) -> Result<Node, Vectorising> {
        let instruction = &self.function[value];
        let lane = self.lane_for(instruction.ty)?;
        let op = match (instruction.op, &instruction.arguments[..]) {
            (Op::Constant(bits), _) => VectorOp::Constant(bits),
            _ if self.expressions.is_uniform(value) => VectorOp::Splat(self.pass(value)),
            (Op::Parameter, _) => {
                let step = self.counted.step_of(self.function, value);
                let step = step.ok_or(Vectorising::CarriedVariable)?;
                VectorOp::Induction { argument: self.pass(value), step }
            }
            (Op::Load(access), _) if Lane::of(access.width).size <= lane.size => {
                VectorOp::Load(self.flat.accesses.loads[&value].address, access.width)
            }
            (Op::Unary(operation), &[operand]) => return self.unary(operation, operand, lane),
            (Op::Binary(operation), &[left, right]) => {
                return self.arithmetic(operation, left, right, lane);
            }
            (Op::Compare(_), _) => {
                let mask = self.mask_for(value, lane)?;
                return Ok(self.binary_with(Binary::And, mask, 1));
            }
            (Op::Select, &[flag, set, clear]) => {
                let operands = [self.mask_for(flag, lane)?, self.vector(set)?, self.vector(clear)?];
                return Ok(self.push(VectorOp::Select, lane, &operands));
            }
            _ => return Err(UNFIT),
        };
        Ok(self.push(op, lane, &[]))
    }

    fn unary(&mut self, operation: Unary, operand: Value, lane: Lane) -> Result<Node, Vectorising> {
        use Unary::*;
        let vector = self.vector(operand)?;
        match operation {
            Narrow(width) if Lane::of(width).size >= lane.size => return Ok(vector),
            Narrow(width @ (Width::U8 | Width::U16)) => {
                let mask = unsigned_range(Lane::of(width)).high;
                return Ok(self.binary_with(Binary::And, vector, mask));
            }
            Narrow(width) => {
                let spare = i64::from(lane.bits() - Lane::of(width).bits());
                let raised = self.binary_with(Binary::ShiftLeft, vector, spare);
                return Ok(self.binary_with(Binary::ShiftRight, raised, spare));
            }
            SignedToFloat if self.function[operand].ty == Ty::I32 => {}
            FloatToSigned if lane.size == WHOLE => {}
            Negate | Not | SignExtend | ZeroExtend | Truncate | ResizeFloat | Bitcast | Sqrt
            | Abs | Floor | Ceiling | RoundToZero | RoundToEven => {}
            _ => return Err(UNFIT),
        }
        Ok(self.push(VectorOp::Unary(operation), lane, &[vector]))
    }

    fn arithmetic(
        &mut self,
        operation: Binary,
        left: Value,
        right: Value,
        lane: Lane,
    ) -> Result<Node, Vectorising> {
        use Binary::*;
        let op = match operation {
            _ if lane.is_float => VectorOp::Binary(operation),
            Add | Subtract | And | Or | Xor => VectorOp::Binary(operation),
            Min | Max | MinUnsigned | MaxUnsigned => {
                VectorOp::Binary(self.on_whole(operation, &[left, right], lane)?)
            }
            _ if lane.size == 1 => return Err(UNFIT),
            Multiply => self.product(left, right, lane),
            ShiftLeft | ShiftRight | ShiftRightUnsigned => {
                return self.shift(operation, left, right, lane);
            }
            Divide | DivideUnsigned => {
                return self.quotient(left, right, operation == Divide, lane);
            }
            Remainder | RemainderUnsigned => {
                let quotient = self.quotient(left, right, operation == Remainder, lane)?;
                let divisor = self.vector(right)?;
                let product = self.binary(Multiply, quotient, divisor);
                let dividend = self.vector(left)?;
                return Ok(self.binary(Subtract, dividend, product));
            }
            _ => return Err(UNFIT),
        };
        let operands = [self.vector(left)?, self.vector(right)?];
        Ok(self.push(op, lane, &operands))
    }

    fn product(&mut self, left: Value, right: Value, lane: Lane) -> VectorOp {
        if lane.size > WHOLE {
            let half = Lane::integer(WHOLE);
            let range = self.intervals.of(left).union(self.intervals.of(right));
            let signed = signed_range(half).includes(range);
            if signed || unsigned_range(half).includes(range) {
                return VectorOp::MultiplyHalves { signed };
            }
        }
        VectorOp::Binary(Binary::Multiply)
    }

    fn shift(
        &mut self,
        operation: Binary,
        shifted: Value,
        count: Value,
        lane: Lane,
    ) -> Result<Node, Vectorising> {
        let operation = match operation {
            Binary::ShiftLeft => operation,
            Binary::ShiftRightUnsigned
                if lane.size < WHOLE && !self.intervals.of(shifted).is_natural() =>
            {
                return Err(UNFIT);
            }
            _ => self.on_whole(operation, &[shifted], lane)?,
        };
        let vector = self.vector(shifted)?;
        let most = i64::from(self.function[shifted].ty.bits() - 1);
        if let Some(count) = self.function.as_constant(count) {
            return Ok(self.binary_with(operation, vector, count & most));
        }
        let mut counts = self.vector(count)?;
        if lane.size < WHOLE || self.lane_of(counts).size > lane.size {
            return Err(UNFIT);
        }
        counts = self.binary_with(Binary::And, counts, most);
        if self.lane_of(counts) != lane {
            counts = self.push(VectorOp::Unary(Unary::ZeroExtend), lane, &[counts]);
        }
        Ok(self.binary(operation, vector, counts))
    }

    /// Divides the magnitude of an `I32` by a constant, and gives the quotient its sign.
    fn quotient(
        &mut self,
        dividend: Value,
        divisor: Value,
        signed: bool,
        lane: Lane,
    ) -> Result<Node, Vectorising> {
        let divisor = self.function.as_constant(divisor).filter(|&it| it > 1).ok_or(UNFIT)?;
        let mut range = self.intervals.of(dividend);
        if !signed && !range.is_natural() {
            range = unsigned_range(Lane::integer(WHOLE));
        }
        let fits = lane.size <= WHOLE
            && (signed_range(lane).includes(range) || unsigned_range(lane).includes(range));
        if !fits {
            return Err(UNFIT);
        }
        let mut vector = self.vector(dividend)?;
        let mut signs = None;
        if !range.is_natural() {
            let sign = self.binary_with(Binary::ShiftRight, vector, (lane.bits() - 1).into());
            vector = self.with_sign(vector, sign);
            signs = Some(sign);
        }
        let mut shift = divisor.ilog2();
        if divisor != 1 << shift {
            let most = range.high.max(-range.low);
            let multiplier;
            (multiplier, shift) = reciprocal(divisor, most, lane.bits()).ok_or(UNFIT)?;
            vector = self.binary_with(Binary::MultiplyHigh, vector, multiplier);
        }
        let quotient = self.binary_with(Binary::ShiftRightUnsigned, vector, shift.into());
        Ok(signs.map_or(quotient, |signs| self.with_sign(quotient, signs)))
    }

    /// Negates the lanes in which a mask is set.
    fn with_sign(&mut self, vector: Node, mask: Node) -> Node {
        let flipped = self.binary(Binary::Xor, vector, mask);
        self.binary(Binary::Subtract, flipped, mask)
    }

    /// The mask of the lanes in which a flag is set, resized to go with other lanes.
    fn mask_for(&mut self, flag: Value, lane: Lane) -> Result<Node, Vectorising> {
        let mask = self.mask(flag)?;
        Ok(self.resized(mask, lane))
    }

    fn resized(&mut self, vector: Node, lane: Lane) -> Node {
        let operation = match self.lane_of(vector).size.cmp(&lane.size) {
            std::cmp::Ordering::Less => Unary::SignExtend,
            std::cmp::Ordering::Equal => return vector,
            std::cmp::Ordering::Greater => Unary::Truncate,
        };
        self.push(VectorOp::Unary(operation), Lane::integer(lane.size), &[vector])
    }

    fn mask(&mut self, flag: Value) -> Result<Node, Vectorising> {
        if let Some(&known) = self.masks.get(&flag) {
            return Ok(known);
        }
        let instruction = &self.function[flag];
        let lane = self.lane_for(instruction.ty)?;
        let mask = match (instruction.op, &instruction.arguments[..]) {
            (Op::Constant(bits), _) => {
                self.push(VectorOp::Constant(-i64::from(bits != 0)), lane, &[])
            }
            (Op::Compare(condition), &[left, right]) if !self.expressions.is_uniform(flag) => {
                self.comparison(condition, left, right)?
            }
            (Op::Select, &[flag, set, clear]) => {
                let flag = self.mask(flag)?;
                let lane = self.lane_of(flag);
                let operands = [flag, self.mask_for(set, lane)?, self.mask_for(clear, lane)?];
                self.push(VectorOp::Select, lane, &operands)
            }
            _ => {
                self.are_signed(&[flag], lane)?;
                let operands = [self.vector(flag)?, self.push(VectorOp::Constant(0), lane, &[])];
                self.push(VectorOp::Compare(Condition::NotEqual), lane, &operands)
            }
        };
        self.masks.insert(flag, mask);
        Ok(mask)
    }

    fn comparison(
        &mut self,
        mut condition: Condition,
        left: Value,
        right: Value,
    ) -> Result<Node, Vectorising> {
        let lane = self.lane_for(self.function[left].ty)?;
        if lane.size < WHOLE {
            self.assume_alike(left, right, lane)?;
            self.assume_alike(right, left, lane)?;
            // Numbers that lie close round zero keep their unsigned order in their low bits.
            let range = self.intervals.of(left).union(self.intervals.of(right));
            let is_close = range.high.max(0) - range.low.min(0) <= unsigned_range(lane).high;
            if (condition.is_signed() || !is_close) && !self.are_signed(&[left, right], lane)? {
                condition = condition.unsigned();
            }
        }
        let operands = [self.vector(left)?, self.vector(right)?];
        Ok(self.push(VectorOp::Compare(condition), Lane::integer(lane.size), &operands))
    }

    /// A uniform value that narrow data is compared with is nearly always as narrow.
    fn assume_alike(&mut self, value: Value, data: Value, lane: Lane) -> Result<(), Vectorising> {
        if self.expressions.is_uniform(value) && self.intervals.of(value) == Range::full(Ty::I32) {
            let signed = self.are_signed(&[data], lane)?;
            let range = if signed { signed_range(lane) } else { unsigned_range(lane) };
            self.intervals.assume(value, range);
            self.out.assumptions.push((value, range));
        }
        Ok(())
    }

    /// The vector to store in elements that are like a lane.
    fn stored(&mut self, mut value: Value, lane: Lane) -> Result<Node, Vectorising> {
        if let Op::Unary(Unary::Narrow(width)) = self.function[value].op
            && Lane::of(width).size >= lane.size
            && !self.expressions.is_uniform(value)
        {
            value = self.function.argument(value, 0);
        }
        if lane.size > self.widest {
            return Err(UNFIT);
        }
        let vector = self.vector(value)?;
        Ok(self.resized(vector, lane))
    }

    /// Gives the step that keeps a total, and its operand.
    fn total(&mut self, total: &Total) -> Result<(VectorOp, Node), Vectorising> {
        if total.operation == Binary::Add {
            let term = self.summand(total)?;
            let width = if self.lane_of(term).size == WHOLE { Width::I32 } else { Width::I64 };
            return Ok((VectorOp::Total(Binary::Add, width), term));
        }
        let term = self.vector(total.term)?;
        let lane = self.lane_of(term);
        let width = match (lane.size, self.are_signed(&[total.term], lane)?) {
            (1, true) => Width::I8,
            (1, false) => Width::U8,
            (2, true) => Width::I16,
            (2, false) => Width::U16,
            _ => self.function[total.term].ty.width(),
        };
        Ok((VectorOp::Total(self.on_whole(total.operation, &[total.term], lane)?, width), term))
    }

    /// The term of a sum, in lanes that are at least as wide as the sum.
    fn summand(&mut self, total: &Total) -> Result<Node, Vectorising> {
        let size = Lane::of(self.function[total.term].ty.width()).size;
        let (term, signed) = match total.narrow_term {
            Some(narrow) if size > self.widest => narrow,
            _ => (total.term, true),
        };
        let range = self.intervals.of(term);
        let mut vector = self.vector(term)?;
        while self.lane_of(vector).size < size {
            let lane = self.lane_of(vector);
            let (signed, wider) = match lane.size {
                1 if unsigned_range(lane).includes(range) => (false, 8),
                2 if signed_range(lane).includes(range) && (signed || range.is_natural()) => {
                    (true, 4)
                }
                WHOLE => (signed, 8),
                _ => return Err(UNFIT),
            };
            vector = self.push(VectorOp::SumNeighbours { signed }, Lane::integer(wider), &[vector]);
        }
        Ok(vector)
    }
}

/// A multiplier of `bits` bits, and a shift for the high half of its product, that divide every
/// number up to `most` exactly.
fn reciprocal(divisor: i64, most: i64, bits: u32) -> Option<(i64, u32)> {
    (0..bits).find_map(|shift| {
        let scale = 1_i128 << (bits + shift);
        let multiplier = scale / i128::from(divisor) + 1;
        let error = multiplier * i128::from(divisor) - scale;
        let is_exact = multiplier >> bits == 0 && error * i128::from(most) < scale;
        is_exact.then_some((multiplier as i64, shift))
    })
}
