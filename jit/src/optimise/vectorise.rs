//! Puts a copy of a simple counted loop in front of it that works on 16 bytes of each array at a
//! time.
//!
//! The loop must be one block, whose loads and stores are all of elements of one size that move
//! with the counter. Its other variables must be integer sums, or the like: floats would round
//! differently if added in another order. `counted` explains the guard, which here also checks that
//! no store comes near another access.

use rustc_hash::{FxHashMap, FxHashSet};

use super::counted::{Counted, Element, Guard, Index, REMAINDER};
use super::loops::{Survey, scale};
use crate::ir::vector::{Lanes, VectorOp};
use crate::ir::{
    Binary, Block, Condition, Edge, Function, Op, Terminator, Ty, Unary, Value, Values, Width,
};

const VECTOR_SIZE: i64 = 16;
const VECTORS_IN_A_CHUNK: i64 = 2;
const LARGEST_BODY: u32 = 60;
const MOST_ADDRESSES: usize = 6;

/// `variable = variable op term`, where nothing else reads the variable.
struct Reduction {
    position: usize,
    operation: Binary,
    term: Value,
    /// Whether the term is signed, if it is widened on the way in.
    widening: Option<bool>,
}

struct Plan {
    lane_size: u8,
    /// The instructions to do on vectors, in order.
    steps: Vec<Value>,
    /// Each address, its parts, and whether it is stored to.
    addresses: Vec<(Value, Element, bool)>,
    reductions: Vec<Reduction>,
}

pub fn run(function: &mut Function) {
    let survey = Survey::new(function, LARGEST_BODY);
    for body in &survey.loops {
        if let Some(counted) = Counted::new(function, &survey, body)
            && let Some(plan) = Plan::new(function, &counted)
        {
            build(function, &counted, &plan);
        }
    }
}

pub fn applies(function: &Function, counted: &Counted) -> bool {
    counted.body.cost(function) <= LARGEST_BODY && Plan::new(function, counted).is_some()
}

impl Plan {
    fn new(function: &Function, counted: &Counted) -> Option<Plan> {
        let ([block], 1) = (&counted.body.blocks[..], counted.step) else { return None };
        let instructions = &function[*block].instructions;
        let lane_size = instructions.iter().find_map(|&value| match function[value].op {
            Op::Load(access) | Op::Store(access) => Some(access.width.size() as u8),
            _ => None,
        })?;
        let others =
            (0..function[*block].parameters.len()).filter(|&position| position != counted.position);
        let reductions = others
            .map(|position| reduction(function, counted, position, lane_size))
            .collect::<Option<Vec<_>>>()?;
        let mut needed: FxHashSet<Value> =
            reductions.iter().map(|reduction| reduction.term).collect();
        let mut plan = Plan { lane_size, steps: Vec::new(), addresses: Vec::new(), reductions };
        for &value in instructions.iter().rev() {
            let op = function[value].op;
            if needed.contains(&value) || matches!(op, Op::Store(_)) {
                needed.extend(plan.add(function, counted, value)?);
            } else if !op.is_removable() && !counted.checks.iter().any(|&(check, _)| check == value)
            {
                return None;
            }
        }
        plan.steps.reverse();
        let counter = counted.counter(function);
        let is_carried =
            |value: &Value| *value != counter && function[*block].parameters.contains(value);
        let fits = |&value: &Value| plan.fits(function[value].ty);
        let is_sound = !needed.iter().any(is_carried) && needed.iter().all(fits);
        (is_sound && plan.addresses.len() <= MOST_ADDRESSES && counted.fills(plan.chunk() / 2))
            .then_some(plan)
    }

    fn chunk(&self) -> i64 {
        VECTORS_IN_A_CHUNK * VECTOR_SIZE / i64::from(self.lane_size)
    }

    /// A lane may keep just the low part of an `I32`.
    fn fits(&self, ty: Ty) -> bool {
        ty.width().size() == i32::from(self.lane_size) || ty == Ty::I32 && self.lane_size < 4
    }

    /// Takes on an instruction, and gives the operands that it needs as vectors.
    fn add(&mut self, function: &Function, counted: &Counted, value: Value) -> Option<Values> {
        use Binary::*;
        let instruction = &function[value];
        let (is_whole, is_float) = (self.lane_size >= 4, instruction.ty.is_float());
        let operands = match instruction.op {
            Op::Load(access) | Op::Store(access) => {
                let address = instruction.arguments[0];
                let element = counted.element(function, address)?;
                let is_lane = element.size == u32::from(self.lane_size);
                let is_plain = access.width != Width::Reference
                    && access.width.size() == i32::from(self.lane_size);
                if !is_lane
                    || !is_plain
                    || access.offset != 0
                    || !counted.is_invariant(element.base)
                {
                    return None;
                }
                let is_stored = matches!(instruction.op, Op::Store(_));
                match self.addresses.iter_mut().find(|known| known.0 == address) {
                    Some(known) => known.2 |= is_stored,
                    None => self.addresses.push((address, element, is_stored)),
                }
                &instruction.arguments[1..]
            }
            Op::Binary(Add | Subtract | And | Or | Xor) | Op::Unary(Unary::Negate | Unary::Not) => {
                &instruction.arguments[..]
            }
            Op::Binary(Multiply) if is_float || matches!(self.lane_size, 2 | 4) => {
                &instruction.arguments[..]
            }
            Op::Binary(Divide) | Op::Unary(Unary::Sqrt | Unary::Abs) if is_float => {
                &instruction.arguments[..]
            }
            Op::Unary(Unary::Narrow(width)) if width.size() >= i32::from(self.lane_size) => {
                &instruction.arguments[..]
            }
            Op::Binary(ShiftLeft | ShiftRight | ShiftRightUnsigned)
                if is_whole && counted.is_invariant(instruction.arguments[1]) =>
            {
                &instruction.arguments[..1]
            }
            _ => return None,
        };
        self.steps.push(value);
        Some(operands.into())
    }
}

fn reduction(
    function: &Function,
    counted: &Counted,
    position: usize,
    lane_size: u8,
) -> Option<Reduction> {
    let block = &function[counted.latch];
    let (variable, next) =
        (block.parameters[position], block.terminator.edges[counted.back_edge].arguments[position]);
    let Op::Binary(operation @ (Binary::Add | Binary::Or | Binary::Xor)) = function[next].op else {
        return None;
    };
    let side = function[next].arguments.iter().position(|&operand| operand == variable)?;
    let term = function.argument(next, 1 - side);
    let (term, widening) = match (function[variable].ty, lane_size, function[term].op) {
        (Ty::I32, 4, _) | (Ty::I64, 8, _) => (term, None),
        (Ty::I64, 4, Op::Unary(extension @ (Unary::SignExtend | Unary::ZeroExtend)))
            if operation == Binary::Add =>
        {
            (function.argument(term, 0), Some(extension == Unary::SignExtend))
        }
        _ => return None,
    };
    Some(Reduction { position, operation, term, widening })
}

/// Emits the vector form of the body.
struct Emitter<'a> {
    counted: &'a Counted<'a>,
    plan: &'a Plan,
    guard: Guard,
    body: Block,
    splats: FxHashMap<Value, Value>,
    /// The vectors for the turns being emitted.
    vectors: FxHashMap<Value, Value>,
}

impl Emitter<'_> {
    fn emit(
        &self,
        function: &mut Function,
        block: Block,
        op: VectorOp,
        like: Ty,
        arguments: &[Value],
    ) -> Value {
        let lanes = Lanes { size: self.plan.lane_size, is_float: like.is_float() };
        let ty = if matches!(op, VectorOp::Store(_)) { Ty::Void } else { Ty::Vector };
        function.append(block, Op::Vector(op, lanes), ty, arguments, self.guard.location)
    }

    fn vector(&mut self, function: &mut Function, scalar: Value, first_turn: i64) -> Value {
        if let Some(&known) = self.vectors.get(&scalar).or(self.splats.get(&scalar)) {
            return known;
        }
        if scalar != self.counted.counter(function) {
            let splat = self.emit(
                function,
                self.guard.block,
                VectorOp::Splat,
                function[scalar].ty,
                &[scalar],
            );
            return *self.splats.entry(scalar).or_insert(splat);
        }
        let (counter, distance) = (
            function[self.body].parameters[self.counted.position],
            function.constant(Ty::I32, first_turn),
        );
        let lowest = function.append(
            self.body,
            Op::Binary(Binary::Add),
            Ty::I32,
            &[counter, distance],
            self.guard.location,
        );
        let splat = self.emit(function, self.body, VectorOp::Splat, Ty::I32, &[lowest]);
        let numbers = self.emit(function, self.guard.block, VectorOp::LaneNumbers, Ty::I32, &[]);
        self.emit(function, self.body, VectorOp::Binary(Binary::Add), Ty::I32, &[splat, numbers])
    }

    fn step(
        &mut self,
        function: &mut Function,
        value: Value,
        addresses: &FxHashMap<Value, Value>,
        first_turn: i64,
    ) {
        let (instruction, displacement) =
            (function[value].clone(), first_turn as i32 * i32::from(self.plan.lane_size));
        let mut operand =
            |index: usize| self.vector(function, instruction.arguments[index], first_turn);
        let (op, like, arguments) = match instruction.op {
            Op::Load(_) => (
                VectorOp::Load(displacement),
                instruction.ty,
                vec![addresses[&instruction.arguments[0]]],
            ),
            Op::Store(access) => (
                VectorOp::Store(displacement),
                access.width.ty(),
                vec![addresses[&instruction.arguments[0]], operand(1)],
            ),
            Op::Unary(Unary::Narrow(_)) => {
                let same = operand(0);
                self.vectors.insert(value, same);
                return;
            }
            Op::Unary(operation) => (VectorOp::Unary(operation), instruction.ty, vec![operand(0)]),
            Op::Binary(
                shift @ (Binary::ShiftLeft | Binary::ShiftRight | Binary::ShiftRightUnsigned),
            ) => (
                VectorOp::Binary(shift),
                instruction.ty,
                vec![operand(0), instruction.arguments[1]],
            ),
            Op::Binary(operation) => {
                (VectorOp::Binary(operation), instruction.ty, vec![operand(0), operand(1)])
            }
            op => unreachable!("{op:?} is in no plan"),
        };
        let vector = self.emit(function, self.body, op, like, &arguments);
        function[vector].location = instruction.location;
        self.vectors.insert(value, vector);
    }
}

/// Each of the plan's addresses, for a value of the counter.
fn addresses_at(
    function: &mut Function,
    plan: &Plan,
    block: Block,
    counter: Value,
    location: u32,
) -> FxHashMap<Value, Value> {
    let at = |&(address, Element { base, size, start, index }, _): &(Value, Element, bool)| {
        let arguments = [base, index.at(function, block, counter, location)];
        (
            address,
            function.append(
                block,
                Op::ElementAddress { size, is_float: false, start },
                Ty::I64,
                &arguments,
                location,
            ),
        )
    };
    plan.addresses.iter().map(at).collect()
}

/// A store must be to the very place of each other access, or at least a vector away from it.
fn require_distance(function: &mut Function, counted: &Counted, plan: &Plan, guard: &mut Guard) {
    let firsts = addresses_at(
        function,
        plan,
        guard.block,
        guard.onwards.arguments[counted.position],
        guard.location,
    );
    for (position, &(one, _, is_stored)) in plan.addresses.iter().enumerate() {
        for &(other, ..) in plan.addresses[..position].iter().filter(|other| is_stored || other.2) {
            for (from, to) in [(one, other), (other, one)] {
                let distance = guard.emit(
                    function,
                    Op::Binary(Binary::Subtract),
                    Ty::I64,
                    &[firsts[&to], firsts[&from]],
                );
                let (gap, least) = (
                    guard.add(function, distance, -1),
                    function.constant(Ty::I64, VECTOR_SIZE - 1),
                );
                guard.require(function, Condition::AboveOrEqual, gap, least);
            }
        }
    }
}

fn build(function: &mut Function, counted: &Counted, plan: &Plan) {
    let (header, chunk) = (counted.body.header, plan.chunk());
    // A vector covers neighbouring indices, which lie side by side only if none is negative or
    // wraps round.
    let indices = plan.addresses.iter().map(|(_, element, _)| element.index);
    let unchecked: Vec<Index> = indices.filter(|&index| !counted.is_natural(index)).collect();
    let mut guard = counted.guard(function, chunk, &unchecked);
    require_distance(function, counted, plan, &mut guard);
    let (location, initial) = (guard.location, guard.onwards.arguments.clone());
    let (body, after) = (
        function.add_block(function[header].weight / chunk as f32),
        function.add_block(function[guard.block].weight),
    );
    let zero = function.constant(Ty::I32, 0);
    let zeroes = guard.emit(
        function,
        Op::Vector(VectorOp::Splat, Lanes { size: 4, is_float: false }),
        Ty::Vector,
        &[zero],
    );
    let start: Values = (0..initial.len())
        .map(|position| if position == counted.position { initial[position] } else { zeroes })
        .collect();
    let mut carried: Values =
        start.iter().map(|&value| function.add_parameter(body, function[value].ty)).collect();

    let addresses = addresses_at(function, plan, body, carried[counted.position], location);
    let mut emitter = Emitter {
        counted,
        plan,
        guard,
        body,
        splats: FxHashMap::default(),
        vectors: FxHashMap::default(),
    };
    let lanes_of = |function: &Function, position: usize| Lanes {
        size: function[initial[position]].ty.width().size() as u8,
        is_float: false,
    };
    for first_turn in (0..chunk).step_by((chunk / VECTORS_IN_A_CHUNK) as usize) {
        emitter.vectors.clear();
        plan.steps.iter().for_each(|&value| emitter.step(function, value, &addresses, first_turn));
        for &Reduction { position, operation, term, widening } in &plan.reductions {
            let mut term = emitter.vector(function, term, first_turn);
            if let Some(signed) = widening {
                term =
                    emitter.emit(function, body, VectorOp::WidenedSum { signed }, Ty::I32, &[term]);
            }
            let op = Op::Vector(VectorOp::Binary(operation), lanes_of(function, position));
            carried[position] =
                function.append(body, op, Ty::Vector, &[carried[position], term], location);
        }
    }
    let stride = function.constant(Ty::I32, chunk);
    carried[counted.position] = function.append(
        body,
        Op::Binary(Binary::Add),
        Ty::I32,
        &[carried[counted.position], stride],
        location,
    );
    let limit = emitter.guard.close(function, Edge { target: body, arguments: start });
    let goes_on = function.append(
        body,
        Op::Compare(Condition::Less),
        Ty::I32,
        &[carried[counted.position], limit],
        location,
    );
    function[body].terminator = Terminator::branch(
        goes_on,
        Edge { target: body, arguments: carried.clone() },
        Edge::to(after),
    );

    for &Reduction { position, operation, .. } in &plan.reductions {
        let (ty, op) = (
            function[initial[position]].ty,
            Op::Vector(VectorOp::Reduce(operation), lanes_of(function, position)),
        );
        let total = function.append(after, op, ty, &[carried[position]], location);
        carried[position] = function.append(
            after,
            Op::Binary(operation),
            ty,
            &[initial[position], total],
            location,
        );
    }
    function[after].terminator = Terminator::jump(Edge { target: header, arguments: carried });
    scale(function, &counted.body.blocks, REMAINDER);
}
