//! Moves objects that never leave the function into the frame, where `promote` takes them apart.
//!
//!     o = new C;  store o+8, a;  x = load o+8    =>    zero s;  store s+8, a;  x = load s+8
//!
//! An object that is passed along an edge counts as leaving. So in a loop only the latest object
//! of an allocation can be in use, and one slot serves them all.
//!
//! A cold block that ends the function may use the object as it likes, since it can be given a copy
//! on the heap. That is how a running loop takes its enumerator to newer code.

use rustc_hash::FxHashMap;

use super::context::Context;
use crate::decision::{Allocation, Decision};
use crate::{
    Access, Block, BlockData, Check, Condition, Exit, Function, Op, Place, Symbol, Target, Ty,
    Value,
};

/// In bytes.
const LARGEST_OBJECT: u32 = 160;

/// The way that an object leaves.
#[derive(Clone, Copy)]
struct Escape {
    how: Allocation,
    /// The weight of the block where it does.
    weight: f32,
}

/// Gives whether any object moved.
pub fn run(function: &mut Function, _: &mut Context) -> bool {
    let is_allocation =
        |&(_, value): &(Block, Value)| matches!(function[value].op, Op::New(_) | Op::NewArray(_));
    let allocations: Vec<(Block, Value)> = function.placed().filter(is_allocation).collect();
    if allocations.is_empty() {
        return false;
    }
    let escapes = escapes(function);
    let mut zeroings = FxHashMap::default();
    for (block, object) in allocations {
        match size_in_frame(function, object, &escapes) {
            Ok(size) => {
                function.record(block, object, Decision::Allocation(Allocation::InFrame));
                copy_for_last_blocks(function, block, object);
                zeroings.insert(object, move_to_frame(function, object, size));
            }
            Err(reason) => function.log.leave_reason(object, Decision::Allocation(reason)),
        }
    }
    if zeroings.is_empty() {
        return false;
    }
    settle_comparisons(function);
    for value in function.blocks.iter_mut().flat_map(|block| &mut block.instructions) {
        if let Op::Alias = function.values[value.index()].op {
            *value = zeroings[value];
        }
    }
    function.resolve_aliases();
    true
}

fn tests_identity(function: &Function, value: Value) -> bool {
    matches!(function[value].op, Op::Compare(Condition::Equal | Condition::NotEqual))
}

/// Nothing else can refer to an object that has moved, since it was never stored or passed on.
fn settle_comparisons(function: &mut Function) {
    let tests: Vec<Value> = function.placed().map(|(_, value)| value).collect();
    for test in tests {
        if tests_identity(function, test)
            && let [left, right] = function[test].arguments[..]
            && (function[left].op == Op::Alias || function[right].op == Op::Alias)
        {
            let zero = function.constant(Ty::I64, 0);
            let difference = function.constant(Ty::I64, (left != right).into());
            function.rewrite(test, function[test].op, &[difference, zero]);
        }
    }
}

/// The bytes that an object would take in the frame, or why it cannot go there.
fn size_in_frame(
    function: &Function,
    object: Value,
    escapes: &FxHashMap<Value, Escape>,
) -> Result<u32, Allocation> {
    let Op::New(ty) = function[object].op else { return Err(Allocation::Array) };
    if let Some(escape) = escapes.get(&object) {
        return Err(escape.how);
    }
    if function.program.has_finalizer(ty) {
        return Err(Allocation::HasFinalizer);
    }
    match function.program.object_size(ty).fixed {
        size @ ..=LARGEST_OBJECT => Ok(size),
        size => Err(Allocation::TooLarge { size, limit: LARGEST_OBJECT }),
    }
}

/// Whether a block is cold, and nothing of the function runs after it.
fn is_last(block: &BlockData) -> bool {
    block.weight == 0.0 && matches!(block.terminator.exit, Exit::TailCall | Exit::Return)
}

/// Gives each such block that uses an object, other than its own, a copy of it.
fn copy_for_last_blocks(function: &mut Function, home: Block, object: Value) {
    let uses = |function: &Function, block: Block| {
        let arguments = function[block].instructions.iter().flat_map(|&it| &function[it].arguments);
        arguments.copied().chain(function[block].terminator.uses()).any(|it| it == object)
    };
    let mut blocks: Vec<Block> = function.block_ids().collect();
    blocks.retain(|&block| block != home && is_last(&function[block]) && uses(function, block));
    if blocks.is_empty() {
        return;
    }
    let mut fields: Vec<Access> = Vec::new();
    for (_, value) in function.placed() {
        if let Op::Store(access) = function[value].op
            && function[value].arguments[0] == object
            && !fields.contains(&access)
        {
            fields.push(access);
        }
    }
    for block in blocks {
        let location = function[object].location;
        let copy = function.add(function[object].clone());
        function.rename_uses(block, |_, it| if it == object { copy } else { it });
        let rest = std::mem::replace(&mut function[block].instructions, vec![copy]);
        for &field in &fields {
            let held =
                function.append(block, Op::Load(field), field.width.ty(), &[object], location);
            function.append(block, Op::Store(field), Ty::Void, &[copy, held], location);
        }
        function[block].instructions.extend(rest);
    }
}

/// Gives the instruction that is to take the allocation's place.
fn move_to_frame(function: &mut Function, object: Value, size: u32) -> Value {
    let slot = function.add_slot(size);
    let address = function.slot_address(slot, 0);
    function.replace(object, address);
    function.create(Op::Zero(size), Ty::Void, &[address], function[object].location)
}

/// The objects that leave, each with its most frequent way out.
fn escapes(function: &Function) -> FxHashMap<Value, Escape> {
    let is_object = |value: Value| matches!(function[value].op, Op::New(_));
    let mut escapes: FxHashMap<Value, Escape> = FxHashMap::default();
    for block in &function.blocks {
        let mut note = |object: Value, how: Allocation| {
            if is_last(block) && !block.instructions.contains(&object) {
                return;
            }
            let escape = Escape { how, weight: block.weight };
            let known = escapes.entry(object).or_insert(escape);
            if escape.weight > known.weight {
                *known = escape;
            }
        };
        let exit = block.terminator.exit;
        for &user in &block.instructions {
            let is_access = matches!(function[user].op, Op::Load(_) | Op::Store(_));
            for &argument in &function[user].arguments[usize::from(is_access)..] {
                if is_object(argument) && !tests_identity(function, user) {
                    note(argument, way_through(function, user, exit));
                }
            }
        }
        for object in block.terminator.uses().filter(|&value| is_object(value)) {
            note(
                object,
                match exit {
                    Exit::Return => Allocation::Returned,
                    Exit::Escape => Allocation::Thrown,
                    _ => Allocation::Merged,
                },
            );
        }
    }
    escapes
}

/// How an object leaves by being an argument of an instruction, in a block with this exit.
fn way_through(function: &Function, user: Value, exit: Exit) -> Allocation {
    match function[user].op {
        Op::Store(_) if exit == Exit::TailCall => Allocation::HandedOver,
        Op::Store(access) => match function[function[user].arguments[0]].op {
            _ if access.place == Place::Frame => Allocation::StoredInFrame,
            Op::Symbol(Symbol::Static(_)) => Allocation::StoredInStatic,
            Op::ElementAddress { .. } => Allocation::StoredInArray,
            _ => Allocation::Stored,
        },
        Op::Check(Check::Store) => Allocation::StoredInArray,
        Op::Atomic(..) => Allocation::Stored,
        Op::Call(call) => match call.target {
            Target::Direct(unit) => Allocation::PassedTo(unit.method),
            Target::Native(Symbol::Native(method)) => Allocation::PassedTo(method),
            Target::Native(_) => Allocation::PassedToRuntime,
            Target::Virtual(method) => Allocation::PassedToVirtual(method),
            Target::Indirect => Allocation::PassedToDelegate,
            Target::Raise(_) => Allocation::Thrown,
        },
        Op::Select => Allocation::Merged,
        _ => Allocation::AddressUsed,
    }
}
