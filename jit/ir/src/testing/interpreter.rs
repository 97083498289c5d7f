//! Runs the integer part of the IR as it is before `expand`, to tell whether a pass has changed
//! what a function does. It shares no arithmetic with `fold`.
//!
//! `Main` takes two arrays of 32-bit integers and a number. A method that the program does not
//! define notes its arguments, changes the first array, and throws for some arguments.

use super::program::TestProgram;
use crate::vector::VectorOp;
use crate::*;

const ARRAY_LENGTHS: [i64; 2] = [41, 29];
const FIRST_ARRAY: i64 = 64;
const ARRAY_START: i64 = 16;
const LANES: usize = 4;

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
        let array = machine.allocate(ARRAY_START + 4 * length);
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
type Register = [i64; LANES];

fn scalar(number: i64) -> Register {
    [number, 0, 0, 0]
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
            _ => self.registers[value.index()],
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
            Op::Vector(op, lanes) => {
                let operands: Vec<Register> =
                    (0..instruction.arguments.len()).map(register).collect();
                return Ok(self.vector(op, u32::from(lanes.size) * u8::BITS, &operands));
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

    /// Lanes are of 32 bits, except in the sums that are widened to 64.
    fn vector(&mut self, op: VectorOp, bits: u32, operands: &[Register]) -> Register {
        let address = |displacement: i32, lane: usize| {
            operands[0][0] + i64::from(displacement) + 4 * lane as i64
        };
        let width = if bits == 32 { Width::I32 } else { Width::I64 };
        std::array::from_fn(|lane| match op {
            VectorOp::Splat => operands[0][0],
            VectorOp::LaneNumbers => lane as i64,
            VectorOp::Load(displacement) => self.load(address(displacement, lane), width),
            VectorOp::Store(displacement) => {
                self.store(address(displacement, lane), 4, operands[1][lane]);
                0
            }
            VectorOp::Unary(operation) => narrow(unary(operation, operands[0][lane]), width),
            VectorOp::Binary(operation) => {
                let right = operands[1][if operation.is_shift() { 0 } else { lane }];
                narrow(binary(operation, bits, operands[0][lane], right), width)
            }
            VectorOp::WidenedSum { signed: true } => operands[0][lane],
            VectorOp::WidenedSum { signed: false } => unary(Unary::ZeroExtend, operands[0][lane]),
            VectorOp::Reduce(operation) => {
                operands[0].into_iter().fold(0, |total, next| binary(operation, bits, total, next))
            }
        })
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
        Unary::SignExtend | Unary::Truncate => operand,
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
