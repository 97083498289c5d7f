//! Finds the variables whose address may be held in another variable. They cannot move when their
//! frame is replaced.
//!
//! Each address that is taken is followed on the IL stack to the instruction that consumes it. The
//! variable is pinned unless that is in the same block, and is known not to keep the address.

use minics_il::{Flow, Instruction, OpCode};
use minics_runtime::{Method, Type, TypeKind};

use super::body::Body;

/// An address that lies on the stack for more instructions than this is taken to be kept.
const FURTHEST_CONSUMER: usize = 64;

pub fn pinned_variables(body: &Body) -> Vec<bool> {
    let variables = &body.variables;
    let mut pinned = vec![false; variables.all.len()];
    let past_this = usize::from(!body.method.is_static());
    let has_holder = variables.all[past_this..].iter().any(|each| can_hold_address(each.ty));
    for block in 0..body.blocks.len() {
        let instructions = body.instructions_of(block);
        for (position, instruction) in instructions.iter().enumerate() {
            if matches!(instruction.opcode, OpCode::Ldloca | OpCode::Ldarga)
                && let Some(index) = variables.named_by(instruction)
                && !pinned[index]
            {
                let following = &instructions[position + 1..];
                pinned[index] = if has_holder {
                    is_kept(body.method, following).unwrap_or(true)
                } else {
                    becomes_number(following)
                };
            }
        }
    }
    pinned
}

fn can_hold_address(ty: Type) -> bool {
    match ty.kind() {
        TypeKind::ByRef(_) | TypeKind::Pointer => true,
        TypeKind::Struct => ty.is_by_ref_like(),
        _ => false,
    }
}

/// Whether the address on top of the stack is made a pointer, which any integer could then hold.
fn becomes_number(following: &[Instruction]) -> bool {
    let consumer = following.iter().find(|each| each.opcode != OpCode::Ldflda);
    consumer.is_some_and(|consumer| matches!(consumer.opcode, OpCode::ConvU | OpCode::ConvI))
}

/// Whether the address on top of the stack may outlive its consumer; none if that cannot be told.
fn is_kept(method: Method, following: &[Instruction]) -> Option<bool> {
    // How many values lie above the address.
    let mut depth = 0;
    for (position, instruction) in following.iter().enumerate().take(FURTHEST_CONSUMER) {
        let is_call = instruction.opcode.flow() == Flow::Call;
        let callee =
            if is_call { Some(method.resolve_method(instruction.token()).ok()?) } else { None };
        let (pops, pushes) = match callee {
            Some(callee) => call_effect(instruction.opcode, callee)?,
            None => {
                let (pops, pushes) = instruction.opcode.stack_effect();
                (pops.into(), pushes.into())
            }
        };
        if pops <= depth {
            depth = depth - pops + pushes;
            continue;
        }
        let is_first_operand = pops == depth + 1;
        match (instruction.opcode, callee) {
            (OpCode::Ldflda, _) => {}
            (OpCode::Newobj, Some(callee)) => {
                return Some(callee.owner().is_by_ref_like() || can_retain(callee, false)?);
            }
            (_, Some(callee)) => {
                let prefix =
                    following[..position].last().filter(|it| it.opcode == OpCode::Constrained);
                return can_retain(constrained_target(method, prefix, callee)?, is_first_operand);
            }
            (opcode, None) => return Some(!(is_first_operand && only_dereferences(opcode))),
        }
    }
    None
}

/// What a call runs, if its prefix settles that: an interface's method may be a ref struct's.
fn constrained_target(
    method: Method,
    prefix: Option<&Instruction>,
    callee: Method,
) -> Option<Method> {
    let Some(prefix) = prefix else { return Some(callee) };
    let receiver = method.resolve_type(prefix.token()).ok()?;
    if receiver.is_value_type() { receiver.resolve_virtual(callee).ok() } else { Some(callee) }
}

/// How many values a call pops and pushes.
fn call_effect(opcode: OpCode, callee: Method) -> Option<(usize, usize)> {
    let signature = callee.signature().ok()?;
    if opcode == OpCode::Newobj {
        return Some((signature.parameters.len(), 1));
    }
    let pops = signature.parameters.len() + usize::from(signature.has_this);
    Some((pops, usize::from(signature.returns.kind() != TypeKind::Void)))
}

/// Whether an instruction only reads or writes through its first operand.
fn only_dereferences(opcode: OpCode) -> bool {
    use OpCode::*;
    matches!(opcode, Ldfld | Stfld | Initobj | Ldobj | Stobj)
        || opcode.name().starts_with("ldind")
        || opcode.name().starts_with("stind")
}

/// Whether a callee could hand back an address that it is given, or leave it in a ref struct.
fn can_retain(callee: Method, is_first_operand: bool) -> Option<bool> {
    let signature = callee.signature().ok()?;
    if signature.has_this && callee.owner().is_by_ref_like() {
        if !is_first_operand {
            return Some(true);
        }
        // No ref struct of the class library exposes its own address.
        if callee.module().is_core() {
            return Some(false);
        }
    }
    let is_writable =
        |ty: &Type| matches!(ty.kind(), TypeKind::ByRef(target) if target.is_by_ref_like());
    Some(can_hold_address(signature.returns) || signature.parameters.iter().any(is_writable))
}
