//! Runs the integer part of the IR as it is before `expand`, to tell whether a pass has changed
//! what a function does. It shares no arithmetic with `fold`.
//!
//! `Main` takes two arrays of 32-bit integers and a number. A method that the program does not
//! define notes its arguments, changes the first array, and throws for some arguments.

use super::program::TestProgram;
use crate::vector::{Address, VectorLoop, VectorOp, identity};
use crate::*;

const ARRAY_LENGTHS: [i64; 2] = [41, 29];
const FIRST_ARRAY: i64 = 64;
const ARRAY_START: i64 = 16;
/// Between the arrays, so that a vector loop finds them far enough apart.
const GAP: i64 = 256;

/// Everything that could be seen of a run.
#[derive(Debug, PartialEq)]
pub struct Outcome {
    /// The results, or the exception.
    result: Result<Vec<i64>, i64>,
    calls: Vec<Vec<i64>>,
    arrays: Vec<u8>,
}

pub fn interpret(program: &'static TestProgram, function: &Function, number: i64) -> Outcome {
    let mut machine = Machine { program, memory: vec![0; FIRST_ARRAY as usize], calls: Vec::new() };
    let mut arguments = Vec::new();
    for length in ARRAY_LENGTHS {
        let array = machine.allocate(ARRAY_START + 4 * length + GAP);
        machine.store(array + 8, 4, length);
        for index in 0..length {
            machine.store(array + ARRAY_START + 4 * index, 4, index * index % 37 - 5);
        }
        arguments.push(array);
    }
    arguments.push(number);
    let end = machine.memory.len();
    let result = machine.run(function, &arguments);
    Outcome { result, calls: machine.calls, arrays: machine.memory[..end].to_vec() }
}

/// A scalar is in the first place, and the results of a call follow each other.
type Register = Vec<i64>;

fn scalar(number: i64) -> Register {
    vec![number]
}

struct Machine {
    program: &'static TestProgram,
    memory: Vec<u8>,
    calls: Vec<Vec<i64>>,
}

struct Frame<'a> {
    function: &'a Function,
    registers: Vec<Register>,
    slots: Vec<i64>,
    exception: i64,
}

impl Frame<'_> {
    fn get(&self, value: Value) -> Register {
        match self.function[value].op {
            Op::Constant(bits) => scalar(bits),
            Op::SlotAddress(slot, offset) => scalar(self.slots[slot.index()] + i64::from(offset)),
            Op::Payload(0) => scalar(self.exception),
            Op::Payload(_) => scalar(0),
            _ => self.registers[value.index()].clone(),
        }
    }

    fn scalars(&self, values: &[Value]) -> Vec<i64> {
        values.iter().map(|&value| self.get(value)[0]).collect()
    }
}

impl Machine {
    fn allocate(&mut self, size: i64) -> i64 {
        let start = self.memory.len();
        self.memory.resize(start + size as usize, 0);
        start as i64
    }

    fn store(&mut self, address: i64, size: i32, number: i64) {
        let size = size as usize;
        self.memory[address as usize..][..size].copy_from_slice(&number.to_le_bytes()[..size]);
    }

    fn load(&self, address: i64, width: Width) -> i64 {
        let size = width.size() as usize;
        let mut bytes = [0; 8];
        bytes[..size].copy_from_slice(&self.memory[address as usize..][..size]);
        narrow(i64::from_le_bytes(bytes), width)
    }

    fn run(&mut self, function: &Function, arguments: &[i64]) -> Result<Vec<i64>, i64> {
        let slots = function.slots.iter().map(|slot| self.allocate(slot.size.into())).collect();
        let registers = vec![scalar(0); function.values.len()];
        let mut frame = Frame { function, registers, slots, exception: 0 };
        let mut passed: Vec<Register> = arguments.iter().copied().map(scalar).collect();
        let mut block = function.entry;
        loop {
            for (parameter, register) in function[block].parameters.iter().zip(passed) {
                frame.registers[parameter.index()] = register;
            }
            let outcome = self.run_block(&mut frame, block);
            let terminator = &function[block].terminator;
            let arguments = frame.scalars(&terminator.arguments);
            let position = match (terminator.exit, outcome) {
                (Exit::Unwind(_), Err(exception)) => {
                    frame.exception = exception;
                    1
                }
                (_, Err(exception)) => return Err(exception),
                (Exit::Return, _) => return Ok(arguments),
                (Exit::Jump | Exit::Unwind(_), _) => 0,
                (Exit::Branch, _) => usize::from(arguments[0] == 0),
                (Exit::Switch, _) => (arguments[0] as usize).min(terminator.edges.len() - 1),
                (exit, _) => panic!("{exit:?} is reached in {block:?}"),
            };
            let edge = &terminator.edges[position];
            passed = edge.arguments.iter().map(|&value| frame.get(value)).collect();
            block = edge.target;
        }
    }

    fn run_block(&mut self, frame: &mut Frame, block: Block) -> Result<(), i64> {
        for &value in &frame.function[block].instructions {
            let mut register = self.step(frame, &frame.function[value])?;
            if frame.function[value].ty == Ty::I32 {
                register[0] = narrow(register[0], Width::I32);
            }
            frame.registers[value.index()] = register;
        }
        Ok(())
    }

    fn step(&mut self, frame: &Frame, instruction: &Instruction) -> Result<Register, i64> {
        let register = |index: usize| frame.get(instruction.arguments[index]);
        let operand = |index: usize| register(index)[0];
        Ok(scalar(match instruction.op {
            Op::Unary(operation) => unary(operation, operand(0)),
            Op::Binary(operation) => {
                binary(operation, instruction.ty.bits(), operand(0), operand(1))
            }
            Op::Compare(condition) => compare(condition, operand(0), operand(1)).into(),
            Op::Select => operand(if operand(0) != 0 { 1 } else { 2 }),
            Op::ElementAddress { size, start, .. } => {
                operand(0) + i64::from(start) + i64::from(size) * operand(1)
            }
            Op::Length => self.load(operand(0) + 8, Width::I32),
            Op::Load(access) => self.load(operand(0) + i64::from(access.offset), access.width),
            Op::Store(access) => {
                self.store(operand(0) + i64::from(access.offset), access.width.size(), operand(1));
                0
            }
            Op::Zero(size) => {
                self.memory[operand(0) as usize..][..size as usize].fill(0);
                0
            }
            Op::New(ty) => self.allocate(self.program.object_size(ty).fixed.into()),
            Op::Check(Check::Bounds) if operand(0) as u64 >= operand(1) as u64 => {
                return Err(-operand(0));
            }
            Op::Check(Check::Null) if operand(0) == 0 => return Err(0),
            Op::Check(Check::Bounds | Check::Null) => 0,
            Op::Call(Call { target: Target::Direct(unit), .. }) => {
                self.call(unit, frame.scalars(&instruction.arguments))?
            }
            Op::Result(index) => register(0)[usize::from(index)],
            Op::VectorLoop(index) => {
                let code = &frame.function.vector_loops[index as usize];
                return Ok(self.vector_loop(code, &frame.scalars(&instruction.arguments)));
            }
            op => panic!("{op:?} is not interpreted"),
        }))
    }

    fn call(&mut self, unit: Unit, arguments: Vec<i64>) -> Result<i64, i64> {
        if self.program.defines(unit.method) {
            return Ok(self.run(&self.program.import(unit), &arguments)?[0]);
        }
        let first = arguments[0];
        self.calls.push(arguments);
        self.store(FIRST_ARRAY + ARRAY_START + 4 * (first & 3), 4, first);
        if first % 7 == 3 { Err(first) } else { Ok(first ^ 5) }
    }

    /// Lanes are of 32 or 64 bits, and a widened sum keeps the number of lanes.
    fn vector_loop(&mut self, code: &VectorLoop, arguments: &[i64]) -> Register {
        let totals = code.steps.iter().filter_map(|step| match step.op {
            VectorOp::Total(operation, _) => Some(identity(operation, step.lane)),
            _ => None,
        });
        let mut results: Register = std::iter::once(0).chain(totals).collect();
        while results[0] < arguments[0] && self.turn(code, arguments, &mut results) {
            results[0] += i64::from(code.lanes);
        }
        results
    }

    /// Gives whether it has run to the end.
    fn turn(&mut self, code: &VectorLoop, arguments: &[i64], results: &mut [i64]) -> bool {
        let (done, totals) = results.split_first_mut().expect("the first result is a count");
        let mut totals = totals.iter_mut();
        let direction = if code.is_downward { -1 } else { 1 };
        let mut vectors: Vec<Vec<i64>> = Vec::new();
        for step in &code.steps {
            let bits = step.lane.bits();
            let width = if bits == 32 { Width::I32 } else { Width::I64 };
            let mut total = matches!(step.op, VectorOp::Total(..)).then(|| totals.next()).flatten();
            let mut vector = Vec::new();
            for (lane, iteration) in (*done..).take(code.lanes as usize).enumerate() {
                let operand = |index: usize| vectors[step.operands[index].0][lane];
                let place = |Address { pointer, displacement }| {
                    let distance = direction * iteration * i64::from(step.lane.size);
                    arguments[1 + pointer] + i64::from(displacement) + distance
                };
                let number = match step.op {
                    VectorOp::Constant(bits) => bits,
                    VectorOp::Splat(argument) => arguments[argument],
                    VectorOp::Induction { argument, step } => {
                        arguments[argument] + step * iteration
                    }
                    VectorOp::Load(address, width) => self.load(place(address), width),
                    VectorOp::Store(address) => {
                        if step.operands.len() == 1 || operand(1) != 0 {
                            self.store(place(address), width.size(), operand(0));
                        }
                        0
                    }
                    VectorOp::Unary(operation) => unary(operation, operand(0)),
                    VectorOp::Binary(operation) => binary(operation, bits, operand(0), operand(1)),
                    VectorOp::Shift(operation, count) => {
                        binary(operation, bits, operand(0), count.into())
                    }
                    VectorOp::MultiplyHalves { .. } => operand(0).wrapping_mul(operand(1)),
                    VectorOp::Compare(condition) => {
                        -i64::from(compare(condition, operand(0), operand(1)))
                    }
                    VectorOp::Select => operand(if operand(0) != 0 { 1 } else { 2 }),
                    VectorOp::SumNeighbours { signed: true } => operand(0),
                    VectorOp::SumNeighbours { signed: false } => {
                        unary(Unary::ZeroExtend, operand(0))
                    }
                    VectorOp::LeaveIf if operand(0) != 0 => return false,
                    VectorOp::LeaveIf => 0,
                    VectorOp::Total(operation, _) => {
                        let total = total.as_deref_mut().expect("it has a result");
                        *total = narrow(binary(operation, bits, *total, operand(0)), width);
                        0
                    }
                };
                vector.push(narrow(number, width));
            }
            vectors.push(vector);
        }
        true
    }
}

fn narrow(number: i64, width: Width) -> i64 {
    match width {
        Width::I8 => (number as i8).into(),
        Width::U8 => (number as u8).into(),
        Width::I16 => (number as i16).into(),
        Width::U16 => (number as u16).into(),
        Width::I32 => (number as i32).into(),
        _ => number,
    }
}

fn unary(operation: Unary, operand: i64) -> i64 {
    match operation {
        Unary::Negate => operand.wrapping_neg(),
        Unary::Not => !operand,
        Unary::Narrow(width) => narrow(operand, width),
        Unary::SignExtend | Unary::Truncate | Unary::Move => operand,
        Unary::ZeroExtend => (operand as u32).into(),
        _ => panic!("{operation:?} is not interpreted"),
    }
}

/// The low `bits` of the result are right.
fn binary(operation: Binary, bits: u32, left: i64, right: i64) -> i64 {
    let unsigned = |number: i64| u128::from(number as u64 & (u64::MAX >> (u64::BITS - bits)));
    let count = right as u32 % bits;
    match operation {
        Binary::Add => left.wrapping_add(right),
        Binary::Subtract => left.wrapping_sub(right),
        Binary::Multiply => left.wrapping_mul(right),
        Binary::Divide => left / right,
        Binary::Remainder => left % right,
        Binary::DivideUnsigned => (unsigned(left) / unsigned(right)) as i64,
        Binary::RemainderUnsigned => (unsigned(left) % unsigned(right)) as i64,
        Binary::And => left & right,
        Binary::Or => left | right,
        Binary::Xor => left ^ right,
        Binary::ShiftLeft => left << count,
        Binary::ShiftRight => left >> count,
        Binary::ShiftRightUnsigned => (unsigned(left) >> count) as i64,
        Binary::MultiplyHigh => ((unsigned(left) * unsigned(right)) >> bits) as i64,
        Binary::MultiplyHighSigned => ((i128::from(left) * i128::from(right)) >> bits) as i64,
        Binary::RotateLeft => (unsigned(left) << count | unsigned(left) >> (bits - count)) as i64,
        Binary::Min => left.min(right),
        Binary::Max => left.max(right),
        Binary::MinUnsigned => unsigned(left).min(unsigned(right)) as i64,
        Binary::MaxUnsigned => unsigned(left).max(unsigned(right)) as i64,
        Binary::CopySign => panic!("floats are not interpreted"),
    }
}

fn compare(condition: Condition, left: i64, right: i64) -> bool {
    let signed = left.cmp(&right);
    let unsigned = (left as u64).cmp(&(right as u64));
    match condition {
        Condition::Equal => signed.is_eq(),
        Condition::NotEqual => signed.is_ne(),
        Condition::Less => signed.is_lt(),
        Condition::LessOrEqual => signed.is_le(),
        Condition::Greater => signed.is_gt(),
        Condition::GreaterOrEqual => signed.is_ge(),
        Condition::Below => unsigned.is_lt(),
        Condition::BelowOrEqual => unsigned.is_le(),
        Condition::Above => unsigned.is_gt(),
        Condition::AboveOrEqual => unsigned.is_ge(),
    }
}
