//! What each opcode does to the stack. The work is in the module for its kind.

use minics_il::{Instruction, OpCode, Operand as IlOperand};
use minics_ir::{Check, Condition, Exit, Op, Terminator, Ty, Value};
use minics_runtime::{Primitive, Type};

use super::importer::Importer;
use super::operands::Operand;
use super::{arithmetic, arrays, calls, fields, objects, regions};
use crate::program::{Outcome, Stop};

pub fn import(importer: &mut Importer, instruction: &Instruction) -> Outcome {
    use OpCode::*;
    let opcode = instruction.opcode;
    let method = importer.builder.method;
    let type_operand = || method.resolve_type(instruction.token());
    match opcode {
        Nop | Break | Unaligned | Tail => {}
        Volatile => volatile_access(importer)?,
        Ldarg | Ldarga | Starg | Ldloc | Ldloca | Stloc => variable(importer, instruction)?,
        Ldnull | LdcI4 | LdcI8 | LdcR4 | LdcR8 => {
            let function = &mut importer.builder.function;
            let constant = match instruction.operand {
                IlOperand::I32(number) => function.constant(Ty::I32, number.into()),
                IlOperand::I64(number) => function.constant(Ty::I64, number),
                IlOperand::F32(number) => function.constant(Ty::F32, number.to_bits().into()),
                IlOperand::F64(number) => function.constant(Ty::F64, number.to_bits() as i64),
                _ => function.constant(Ty::I64, 0),
            };
            importer.push(constant);
        }
        Ldstr => {
            let literal = importer.builder.literal(method.resolve_string(instruction.token())?);
            importer.push(literal);
        }
        Dup => {
            let top = importer.pop()?;
            let copy = match top {
                Operand::Memory(ty, address) => importer.builder.load(ty, address)?,
                _ => top.clone(),
            };
            importer.stack.extend([top, copy]);
        }
        Pop => drop(importer.pop()?),

        Br => importer.jump(instruction.targets()[0])?,
        Brtrue | Brfalse => {
            let value = importer.pop_scalar()?;
            let condition = if opcode == Brtrue { Condition::NotEqual } else { Condition::Equal };
            let flag = importer.builder.compare_with(condition, value, 0);
            branch(importer, instruction, flag)?;
        }
        Beq | Bge | Bgt | Ble | Blt | BneUn | BgeUn | BgtUn | BleUn | BltUn => {
            let flag = compare(importer, opcode)?;
            branch(importer, instruction, flag)?;
        }
        Ceq | Cgt | CgtUn | Clt | CltUn => {
            let flag = compare(importer, opcode)?;
            importer.push(flag);
        }
        Switch => {
            let index = importer.pop_scalar()?;
            let index = importer.builder.coerce(index, Ty::I32)?;
            let targets = instruction.targets().iter().chain([&instruction.next]);
            let edges = targets.map(|&target| importer.edge_to(target)).collect::<Outcome<_>>()?;
            importer.builder.end(Terminator { edges, ..Terminator::leave(Exit::Switch, &[index]) });
        }
        Ret => regions::end_method(importer)?,
        Leave => regions::leave(importer, instruction.targets()[0])?,
        Endfinally => regions::end_finally(importer)?,
        Endfilter => regions::end_filter(importer)?,
        Rethrow => regions::rethrow(importer)?,
        Throw => regions::throw(importer)?,

        Add | Sub | Mul | Div | DivUn | Rem | RemUn | And | Or | Xor | Shl | Shr | ShrUn
        | AddOvf | AddOvfUn | SubOvf | SubOvfUn | MulOvf | MulOvfUn => {
            let right = importer.pop_scalar()?;
            let left = importer.pop_scalar()?;
            let result = arithmetic::binary(&mut importer.builder, opcode, left, right)?;
            importer.push(result);
        }
        Neg | Not | ConvR4 | ConvR8 | ConvRUn => {
            let operand = importer.pop_scalar()?;
            let narrows = importer.ahead().first().is_some_and(|next| next.opcode == ConvR4);
            let result = arithmetic::unary(&mut importer.builder, opcode, operand, narrows)?;
            importer.push(result);
        }

        Call | Callvirt | Newobj | Ldftn => calls::import(importer, instruction, None)?,
        Constrained => {
            let call =
                importer.take_next().filter(|next| matches!(next.opcode, Call | Callvirt | Ldftn));
            let call =
                call.ok_or_else(|| Stop::invalid("constrained. is not followed by a call"))?;
            calls::import(importer, call, Some(type_operand()?))?;
        }
        Ldvirtftn => {
            let receiver = importer.pop_word()?;
            importer.builder.check(Check::Null, &[receiver]);
            importer.push(Operand::VirtualFunction(method.resolve_method(instruction.token())?));
        }

        Ldfld | Ldflda | Stfld | Ldsfld | Ldsflda | Stsfld => {
            fields::import(importer, opcode, method.resolve_field(instruction.token())?)?;
        }
        Box => objects::import_box(importer, type_operand()?)?,
        Unbox | UnboxAny | Castclass | Isinst => {
            let object = importer.pop_word()?;
            let result = objects::cast(&mut importer.builder, opcode, type_operand()?, object)?;
            importer.push(result);
        }
        Ldtoken => {
            let member = method.resolve_member(instruction.token())?;
            let handle = objects::handle(&mut importer.builder, member);
            importer.push(handle);
        }
        Sizeof => {
            let ty = type_operand()?;
            importer.builder.shapes().require_true_layout(ty)?;
            let size = importer.builder.int(ty.size() as i32);
            importer.push(size);
        }
        Initobj => {
            let address = importer.pop_location()?;
            importer.builder.zero(type_operand()?, address)?;
        }
        Cpobj => {
            let source = importer.pop_location()?;
            let destination = importer.pop_location()?;
            let ty = type_operand()?;
            let value = importer.builder.load(ty, source)?;
            importer.builder.store(ty, destination, &value)?;
        }
        Ldobj | LdindI1 | LdindU1 | LdindI2 | LdindU2 | LdindI4 | LdindU4 | LdindI8 | LdindI
        | LdindR4 | LdindR8 | LdindRef => {
            let address = importer.pop_location()?;
            let ty = accessed_type(importer, instruction)?;
            let value = importer.builder.load(ty, address)?;
            importer.push(value);
        }
        Stobj | StindI1 | StindI2 | StindI4 | StindI8 | StindI | StindR4 | StindR8 | StindRef => {
            let value = importer.pop()?;
            let address = importer.pop_location()?;
            let ty = accessed_type(importer, instruction)?;
            importer.builder.store(ty, address, &value)?;
        }

        Newarr => arrays::import_new(importer, type_operand()?)?,
        Ldlen => arrays::import_length(importer)?,
        Localloc => arrays::import_stack_allocation(importer)?,
        Cpblk | Initblk => arrays::import_block_operation(importer, opcode)?,
        Readonly => read_only_address(importer)?,
        Ldelema => arrays::import_address(importer, type_operand()?, true)?,
        Ldelem | LdelemI1 | LdelemU1 | LdelemI2 | LdelemU2 | LdelemI4 | LdelemU4 | LdelemI8
        | LdelemI | LdelemR4 | LdelemR8 | LdelemRef => {
            arrays::import_load(importer, accessed_type(importer, instruction)?)?
        }
        Stelem | StelemI | StelemI1 | StelemI2 | StelemI4 | StelemI8 | StelemR4 | StelemR8
        | StelemRef => {
            arrays::import_store(importer, accessed_type(importer, instruction)?)?;
        }

        _ => {
            let unsupported = || Stop::unsupported(&format!("the instruction {}", opcode.name()));
            let conversion = arithmetic::conversion(opcode).ok_or_else(unsupported)?;
            let operand = importer.pop_scalar()?;
            let result = arithmetic::convert(&mut importer.builder, conversion, operand);
            importer.push(result);
        }
    }
    Ok(())
}

fn prefixed(importer: &mut Importer) -> Outcome<&'static Instruction> {
    importer.take_next().ok_or_else(|| Stop::invalid("a prefix is not followed by an instruction"))
}

/// No other access may move across it in either direction.
fn volatile_access(importer: &mut Importer) -> Outcome {
    let mut access = prefixed(importer)?;
    while matches!(access.opcode, OpCode::Unaligned | OpCode::Volatile) {
        access = prefixed(importer)?;
    }
    importer.builder.emit(Op::Barrier, Ty::Void, &[]);
    import(importer, access)?;
    importer.builder.emit(Op::Barrier, Ty::Void, &[]);
    Ok(())
}

fn read_only_address(importer: &mut Importer) -> Outcome {
    let method = importer.builder.method;
    let next = prefixed(importer)?;
    match next.opcode {
        OpCode::Ldelema => {
            arrays::import_address(importer, method.resolve_type(next.token())?, false)
        }
        _ => calls::import_read_only_address(importer, method.resolve_method(next.token())?),
    }
}

fn variable(importer: &mut Importer, instruction: &Instruction) -> Outcome {
    use OpCode::*;
    let index = importer.body.variables.named_by(instruction);
    let index = index.ok_or_else(|| Stop::invalid("no such argument or local"))?;
    let operand = match instruction.opcode {
        Ldarg | Ldloc => importer.frame.load(&mut importer.builder, index)?,
        Ldarga | Ldloca => importer.frame.address(&mut importer.builder, index).into(),
        _ => {
            let operand = importer.pop()?;
            return importer.frame.store(&mut importer.builder, index, &operand);
        }
    };
    importer.push(operand);
    Ok(())
}

fn compare(importer: &mut Importer, opcode: OpCode) -> Outcome<Value> {
    use OpCode::*;
    let condition = match opcode {
        Beq | Ceq => Condition::Equal,
        Bge => Condition::GreaterOrEqual,
        Bgt | Cgt => Condition::Greater,
        Ble => Condition::LessOrEqual,
        Blt | Clt => Condition::Less,
        BgeUn => Condition::AboveOrEqual,
        BgtUn | CgtUn => Condition::Above,
        BleUn => Condition::BelowOrEqual,
        BltUn | CltUn => Condition::Below,
        _ => Condition::NotEqual,
    };
    let right = importer.pop_scalar()?;
    let left = importer.pop_scalar()?;
    let (left, right) = arithmetic::unify(&mut importer.builder, left, right)?;
    Ok(importer.builder.compare(condition, left, right))
}

fn branch(importer: &mut Importer, instruction: &Instruction, flag: Value) -> Outcome {
    let taken = instruction.targets()[0];
    let otherwise = instruction.next;
    if let Some(constant) = importer.builder.function.as_constant(flag) {
        return importer.jump(if constant != 0 { taken } else { otherwise });
    }
    let taken = importer.edge_to(taken)?;
    let otherwise = importer.edge_to(otherwise)?;
    importer.builder.end(Terminator::branch(flag, taken, otherwise));
    Ok(())
}

/// The type that an indirect or array instruction reads or writes.
fn accessed_type(importer: &Importer, instruction: &Instruction) -> Outcome<Type> {
    use OpCode::*;
    let primitive = match instruction.opcode {
        LdindI1 | StindI1 | LdelemI1 | StelemI1 => Primitive::I8,
        LdindU1 | LdelemU1 => Primitive::U8,
        LdindI2 | StindI2 | LdelemI2 | StelemI2 => Primitive::I16,
        LdindU2 | LdelemU2 => Primitive::U16,
        LdindI4 | LdindU4 | StindI4 | LdelemI4 | LdelemU4 | StelemI4 => Primitive::I32,
        LdindI8 | LdindI | StindI8 | StindI | LdelemI8 | LdelemI | StelemI8 | StelemI => {
            Primitive::I64
        }
        LdindR4 | StindR4 | LdelemR4 | StelemR4 => Primitive::F32,
        LdindR8 | StindR8 | LdelemR8 | StelemR8 => Primitive::F64,
        LdindRef | StindRef | LdelemRef | StelemRef => {
            return Ok(importer.builder.loader().object());
        }
        _ => return Ok(importer.builder.method.resolve_type(instruction.token())?),
    };
    Ok(importer.builder.loader().primitive(primitive))
}
