//! Slots for a method's locals.
//!
//! A variable gets a new slot at its first use. Only in a method with many does a block, on entry,
//! take over the slots of blocks that have ended: otherwise a listing can name each slot, and the
//! JIT sees the variables apart.

use rustc_hash::FxHashMap;

use crate::lowered::{self, VariableId};
use crate::symbols::Type;

const UNSHARED_SLOTS: usize = 256;
/// A pointer to a local may outlive the local's block, so such a slot is shared only to keep a
/// frame within reason.
const UNSHARED_ADDRESSED_SLOTS: usize = 2048;
const MAX_SLOTS: usize = 0xFFFE;

struct Slot<'m> {
    ty: Type,
    name: Option<&'m str>,
    is_addressed: bool,
}

pub(super) struct Locals<'m> {
    method: &'m lowered::Method,
    slots: Vec<Slot<'m>>,
    assigned: Vec<Option<u16>>,
    free: FxHashMap<Type, Vec<u16>>,
    scratch: FxHashMap<Type, u16>,
}

impl<'m> Locals<'m> {
    pub fn new(method: &'m lowered::Method) -> Self {
        let (slots, free, scratch) = Default::default();
        Locals { method, slots, assigned: vec![None; method.variables.len()], free, scratch }
    }

    pub fn slot_of(&mut self, variable: VariableId, is_addressed: bool) -> u16 {
        let index = variable.0 as usize;
        let declared = &self.method.variables[index];
        let slot =
            self.assigned[index].unwrap_or_else(|| self.add(declared.ty, declared.name.as_deref()));
        self.assigned[index] = Some(slot);
        self.slots[usize::from(slot)].is_addressed |= is_addressed;
        slot
    }

    pub fn enter_scope(&mut self, variables: &[VariableId]) {
        for index in variables.iter().map(|variable| variable.0 as usize) {
            let free = self.free.get_mut(&self.method.variables[index].ty);
            self.assigned[index] = self.assigned[index].or_else(|| free?.pop());
        }
    }

    pub fn leave_scope(&mut self, variables: &[VariableId]) {
        for index in variables.iter().map(|variable| variable.0 as usize) {
            let Some(number) = self.assigned[index] else { continue };
            let slot = &mut self.slots[usize::from(number)];
            if usize::from(number)
                >= if slot.is_addressed { UNSHARED_ADDRESSED_SLOTS } else { UNSHARED_SLOTS }
            {
                (self.assigned[index], slot.name) = (None, None);
                self.free.entry(slot.ty).or_default().push(number);
            }
        }
    }

    /// A filter runs before the blocks that it guards have ended, so it cannot have their slots.
    pub fn enter_filter(&mut self) {
        self.free.clear();
    }

    /// A slot for a value that is loaded again before any other expression is evaluated.
    pub fn scratch(&mut self, ty: Type) -> u16 {
        let slot = self.scratch.get(&ty).copied().unwrap_or_else(|| self.reserve(ty));
        self.scratch.insert(ty, slot);
        slot
    }

    /// A slot that nothing else uses.
    pub fn reserve(&mut self, ty: Type) -> u16 {
        self.add(ty, None)
    }

    fn add(&mut self, ty: Type, name: Option<&'m str>) -> u16 {
        self.slots.push(Slot { ty, name, is_addressed: false });
        (self.slots.len() - 1).min(MAX_SLOTS) as u16
    }

    pub fn overflowed(&self) -> bool {
        self.slots.len() > MAX_SLOTS
    }

    pub fn slots(&self) -> impl Iterator<Item = (Type, Option<&'m str>)> {
        self.slots.iter().map(|slot| (slot.ty, slot.name))
    }
}
