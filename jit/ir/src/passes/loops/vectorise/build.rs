//! Writes the vector loop that a plan describes.

use rustc_hash::FxHashMap;

use super::plan::{Plan, Reduction, VECTOR_SIZE, VECTORS_IN_A_CHUNK};
use crate::passes::loops::counted::{Counted, Element, Index};
use crate::passes::loops::guard::{Guard, REMAINDER};
use crate::passes::loops::survey::scale;
use crate::vector::{Lanes, VectorOp};
use crate::{Binary, Block, Condition, Edge, Function, Op, Terminator, Ty, Unary, Value, Values};

pub fn build(function: &mut Function, counted: &Counted, plan: &Plan) {
    let header = counted.body.header;
    // A vector covers neighbouring indices, which lie side by side only if none is negative or
    // wraps round.
    let indices = plan.addresses.iter().map(|address| address.element.index);
    let unchecked: Vec<Index> = indices.filter(|&index| !counted.is_natural(index)).collect();
    let guard = Guard::new(function, counted, plan.chunk(), &unchecked);
    let body = function.add_block(function[header].weight / plan.chunk() as f32);
    let mut builder = Builder {
        function,
        counted,
        plan,
        guard,
        body,
        addresses: FxHashMap::default(),
        splats: FxHashMap::default(),
        vectors: FxHashMap::default(),
    };
    builder.require_distance();
    let entrance = builder.add_parameters();
    let carried = builder.write_body();
    let after = builder.write_totals(carried.clone());

    let location = builder.guard.location;
    let limit = builder.guard.close(builder.function, entrance);
    let operands = [carried[counted.position], limit];
    let goes_on = function.append(body, Op::Compare(Condition::Less), Ty::I32, &operands, location);
    function[body].terminator =
        Terminator::branch(goes_on, Edge::passing(body, &carried), Edge::to(after));
    scale(function, &counted.body.blocks, REMAINDER);
}

struct Builder<'a> {
    function: &'a mut Function,
    counted: &'a Counted<'a>,
    plan: &'a Plan,
    guard: Guard,
    body: Block,
    /// Each of the plan's addresses, in the first iteration of a chunk.
    addresses: FxHashMap<Value, Value>,
    /// The vectors of the values that the loop does not change.
    splats: FxHashMap<Value, Value>,
    /// The vectors for the iterations that are being written.
    vectors: FxHashMap<Value, Value>,
}

fn lanes_of(ty: Ty) -> Lanes {
    Lanes { size: ty.width().size() as u8, is_float: ty.is_float() }
}

impl Builder<'_> {
    fn append(&mut self, block: Block, op: Op, ty: Ty, arguments: &[Value]) -> Value {
        self.function.append(block, op, ty, arguments, self.guard.location)
    }

    /// An operation on the plan's lanes, which are floats if `like` is.
    fn on_lanes(&mut self, block: Block, op: VectorOp, like: Ty, arguments: &[Value]) -> Value {
        let lanes = Lanes { size: self.plan.lane_size, is_float: like.is_float() };
        let ty = if matches!(op, VectorOp::Store(_)) { Ty::Void } else { Ty::Vector };
        self.append(block, Op::Vector(op, lanes), ty, arguments)
    }

    /// The value that one of the loop's parameters starts with.
    fn initial(&self, position: usize) -> Value {
        self.guard.onwards.arguments[position]
    }

    /// The counter of the vector loop, this many iterations into a chunk.
    fn counter_plus(&mut self, distance: u32) -> Value {
        let counter = self.function[self.body].parameters[self.counted.position];
        let distance = self.function.constant(Ty::I32, distance.into());
        self.append(self.body, Op::Binary(Binary::Add), Ty::I32, &[counter, distance])
    }

    /// Each of the plan's addresses, for a value of the counter.
    fn addresses_at(&mut self, block: Block, counter: Value) -> FxHashMap<Value, Value> {
        let mut addresses = FxHashMap::default();
        for address in &self.plan.addresses {
            let Element { base, size, start, index } = address.element;
            let index = index.at(self.function, block, counter, self.guard.location);
            let op = Op::ElementAddress { size, is_float: false, start };
            addresses.insert(address.value, self.append(block, op, Ty::I64, &[base, index]));
        }
        addresses
    }

    /// A store must be to the very place of each other access, or at least a vector away from it.
    fn require_distance(&mut self) {
        let firsts = self.addresses_at(self.guard.block, self.initial(self.counted.position));
        for (position, one) in self.plan.addresses.iter().enumerate() {
            for other in &self.plan.addresses[..position] {
                if one.is_stored || other.is_stored {
                    self.require_not_just_after(firsts[&other.value], firsts[&one.value]);
                    self.require_not_just_after(firsts[&one.value], firsts[&other.value]);
                }
            }
        }
    }

    /// Requires that `address - start` is not from 1 to 15.
    fn require_not_just_after(&mut self, address: Value, start: Value) {
        let distance = self.guard.binary(self.function, Binary::Subtract, address, start);
        let gap = self.guard.add(self.function, distance, -1);
        let least = self.function.constant(Ty::I64, i64::from(VECTOR_SIZE - 1));
        self.guard.require(self.function, Condition::AboveOrEqual, gap, least);
    }

    /// Gives the body the counter, and a vector for each reduction. Gives the edge that starts
    /// them.
    fn add_parameters(&mut self) -> Edge {
        let zero = self.function.constant(Ty::I32, 0);
        let splat = Op::Vector(VectorOp::Splat, lanes_of(Ty::I32));
        let zeroes = self.append(self.guard.block, splat, Ty::Vector, &[zero]);
        let mut entrance = Edge::to(self.body);
        for position in 0..self.guard.onwards.arguments.len() {
            let first =
                if position == self.counted.position { self.initial(position) } else { zeroes };
            self.function.add_parameter(self.body, self.function[first].ty);
            entrance.arguments.push(first);
        }
        entrance
    }

    /// Writes one chunk, and gives the parameters for the next.
    fn write_body(&mut self) -> Values {
        let mut carried = self.function[self.body].parameters.clone();
        self.addresses = self.addresses_at(self.body, carried[self.counted.position]);
        for vector in 0..VECTORS_IN_A_CHUNK {
            let distance = vector * self.plan.lanes();
            self.vectors.clear();
            for &value in &self.plan.steps {
                let vector = self.write_step(value, distance);
                self.vectors.insert(value, vector);
            }
            for reduction in &self.plan.reductions {
                let total = &mut carried[reduction.position];
                *total = self.accumulate(reduction, *total, distance);
            }
        }
        carried[self.counted.position] = self.counter_plus(self.plan.chunk());
        carried
    }

    /// The vector for a scalar, whose first lane is `distance` iterations into the chunk.
    fn vector(&mut self, scalar: Value, distance: u32) -> Value {
        if let Some(&known) = self.vectors.get(&scalar).or(self.splats.get(&scalar)) {
            return known;
        }
        if scalar != self.counted.counter {
            let splat = self.on_lanes(
                self.guard.block,
                VectorOp::Splat,
                self.function[scalar].ty,
                &[scalar],
            );
            self.splats.insert(scalar, splat);
            return splat;
        }
        let lowest = self.counter_plus(distance);
        let splat = self.on_lanes(self.body, VectorOp::Splat, Ty::I32, &[lowest]);
        let numbers = self.on_lanes(self.guard.block, VectorOp::LaneNumbers, Ty::I32, &[]);
        self.on_lanes(self.body, VectorOp::Binary(Binary::Add), Ty::I32, &[splat, numbers])
    }

    fn write_step(&mut self, value: Value, distance: u32) -> Value {
        let instruction = self.function[value].clone();
        let displacement = distance as i32 * i32::from(self.plan.lane_size);
        let mut arguments = instruction.arguments;
        let mut like = instruction.ty;
        let op = match instruction.op {
            Op::Load(_) => {
                arguments[0] = self.addresses[&arguments[0]];
                VectorOp::Load(displacement)
            }
            Op::Store(access) => {
                arguments[0] = self.addresses[&arguments[0]];
                arguments[1] = self.vector(arguments[1], distance);
                like = access.width.ty();
                VectorOp::Store(displacement)
            }
            // The lane holds no more than what is kept.
            Op::Unary(Unary::Narrow(_)) => return self.vector(arguments[0], distance),
            Op::Unary(operation) => {
                arguments[0] = self.vector(arguments[0], distance);
                VectorOp::Unary(operation)
            }
            Op::Binary(operation) => {
                arguments[0] = self.vector(arguments[0], distance);
                if !operation.is_shift() {
                    arguments[1] = self.vector(arguments[1], distance);
                }
                VectorOp::Binary(operation)
            }
            op => unreachable!("{op:?} is in no plan"),
        };
        let vector = self.on_lanes(self.body, op, like, &arguments);
        self.function[vector].location = instruction.location;
        vector
    }

    fn accumulate(&mut self, reduction: &Reduction, total: Value, distance: u32) -> Value {
        let mut term = self.vector(reduction.term, distance);
        if let Some(signed) = reduction.widening {
            term = self.on_lanes(self.body, VectorOp::WidenedSum { signed }, Ty::I32, &[term]);
        }
        let lanes = lanes_of(self.function[self.initial(reduction.position)].ty);
        let op = Op::Vector(VectorOp::Binary(reduction.operation), lanes);
        self.append(self.body, op, Ty::Vector, &[total, term])
    }

    /// Writes the block that combines the lanes of each reduction, and goes on to the scalar loop.
    fn write_totals(&mut self, mut carried: Values) -> Block {
        let after = self.function.add_block(self.function[self.guard.block].weight);
        for &Reduction { position, operation, .. } in &self.plan.reductions {
            let initial = self.initial(position);
            let ty = self.function[initial].ty;
            let reduce = Op::Vector(VectorOp::Reduce(operation), lanes_of(ty));
            let total = self.append(after, reduce, ty, &[carried[position]]);
            carried[position] = self.append(after, Op::Binary(operation), ty, &[initial, total]);
        }
        self.function[after].terminator =
            Terminator::jump(Edge::passing(self.counted.body.header, &carried));
        after
    }
}
