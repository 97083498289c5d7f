//! The loads and stores of a loop, and how far apart they must be for it to do several iterations
//! at once.
//!
//! The vector loop makes all its loads before any store. That is the scalar order too, unless a
//! store writes what a later iteration of the same turn reads, or a later load of its own. So a
//! load may be at or ahead of a store in the direction of travel, or far behind it. Elements of
//! different sizes move at different speeds, and must not meet at all.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::expressions::Expressions;
use super::paths::{Alternatives, Flags, Paths};
use crate::decision::Vectorising;
use crate::passes::loops::index::Element;
use crate::passes::memory::overwrites;
use crate::vector::{Address, MOST_POINTERS, VECTOR_SIZE};
use crate::{Access, Function, Op, Ty, Unary, Value, Width};

/// In bytes. A vector that is read so soon after parts of it were stored has to wait for them,
/// which is slower than scalar code.
const NEAREST_BEHIND: i64 = 256;

/// The elements whose indices differ from that of the first by constants.
pub struct Stream {
    first: Element,
    /// The expression for the address of the first.
    pub pointer: Value,
}

pub struct Load {
    pub address: Address,
    /// How many of the stores come before it in the body.
    stores_before: usize,
}

/// All the stores to one element.
pub struct Store {
    pub address: Address,
    pub width: Width,
    /// One of them, for the place that it writes.
    instruction: Value,
    stored: Alternatives,
    pub value: Value,
    /// The flag on which it happens, unless it always does.
    pub condition: Option<Value>,
}

#[derive(Default)]
pub struct Accesses {
    pub streams: Vec<Stream>,
    pub loads: IndexMap<Value, Load, FxBuildHasher>,
    pub stores: Vec<Store>,
    fixed_loads: Vec<Value>,
}

/// How many bytes a pointer travels: its elements' size for each iteration, up to a limit.
#[derive(Clone, Copy, PartialEq)]
pub struct Travel {
    pub size: i64,
    pub limit: Option<i64>,
}

const NO_TRAVEL: Travel = Travel { size: 0, limit: None };

/// On the first iteration, `other - store` must not be strictly between `low - below` and
/// `high + above`.
pub struct Separation {
    pub store: Value,
    pub other: Value,
    pub low: i64,
    pub high: i64,
    pub below: Travel,
    pub above: Travel,
}

/// An access that a store may touch.
struct Other {
    pointer: Value,
    displacement: i64,
    width: Width,
    /// How far ahead of the store it must be, if it is not behind. None if it does not move.
    least_lead: Option<i64>,
}

impl Accesses {
    fn address(&mut self, element: Element, pointer: Value) -> Result<Address, Vectorising> {
        let is_in = |Stream { first, .. }: &Stream| {
            (first.base, first.size, first.start) == (element.base, element.size, element.start)
                && first.index.neighbours(&element.index)
        };
        if let Some(pointer) = self.streams.iter().position(is_in) {
            let distance = element.index.constant - self.streams[pointer].first.index.constant;
            return Ok(Address { pointer, displacement: distance as i32 * element.size as i32 });
        }
        if self.streams.len() == MOST_POINTERS {
            return Err(Vectorising::TooManyArrays { limit: MOST_POINTERS });
        }
        self.streams.push(Stream { first: element, pointer });
        Ok(Address { pointer: self.streams.len() - 1, displacement: 0 })
    }

    pub fn add_fixed_load(&mut self, function: &Function, load: Value) {
        // No number is ever stored over a reference.
        if matches!(function[load].op, Op::Load(access) if access.width != Width::Reference) {
            self.fixed_loads.push(load);
        }
    }

    /// Gives what the element holds on each path, which may have been stored on this iteration.
    pub fn load(
        &mut self,
        expressions: &mut Expressions,
        element: Element,
        pointer: Value,
        access: Access,
        paths: Paths,
    ) -> Result<Alternatives, Vectorising> {
        let address = self.address(element, pointer)?;
        let mut held = Alternatives::new();
        let mut unstored = paths;
        for store in self.stores.iter().filter(|store| store.address == address) {
            if store.width.ty() != access.width.ty() {
                return Err(Vectorising::PartsOfElements);
            }
            for &(paths, mut value) in &store.stored {
                if access.width.narrow_range().is_some() {
                    let narrow = Op::Unary(Unary::Narrow(access.width));
                    value = expressions.make(narrow, Ty::I32, &[value]);
                }
                held.push((paths, value));
                unstored &= !paths;
            }
        }
        if unstored != 0 {
            let load = expressions.make(Op::Load(access), access.width.ty(), &[pointer]);
            self.loads.insert(load, Load { address, stores_before: self.stores.len() });
            held.push((unstored, load));
        }
        Ok(held)
    }

    pub fn store(
        &mut self,
        function: &mut Function,
        element: Element,
        pointer: Value,
        access: Access,
        value: Value,
        paths: Paths,
    ) -> Result<(), Vectorising> {
        let address = self.address(element, pointer)?;
        let Some(store) = self.stores.iter_mut().find(|store| store.address == address) else {
            let instruction = function.create(Op::Store(access), Ty::Void, &[pointer, value], 0);
            let stored = vec![(paths, value)];
            let width = access.width;
            self.stores.push(Store { address, width, instruction, stored, value, condition: None });
            return Ok(());
        };
        if store.width.ty() != access.width.ty() {
            return Err(Vectorising::PartsOfElements);
        }
        for (earlier, _) in &mut store.stored {
            *earlier &= !paths;
        }
        store.stored.push((paths, value));
        Ok(())
    }

    /// Gives each store its one value and its condition, once the whole body has been seen.
    pub fn settle_stores(&mut self, expressions: &mut Expressions, flags: &Flags, wanted: Paths) {
        for store in &mut self.stores {
            let paths = store.stored.iter().fold(0, |paths, (more, _)| paths | more);
            store.value = flags.choose(expressions, &store.stored, wanted).unwrap_or(store.value);
            if wanted & !paths != 0 {
                store.condition = Some(flags.predicate(expressions, paths, wanted));
            }
        }
    }

    /// What the guard must test.
    pub fn separations(
        &self,
        function: &Function,
        is_downward: bool,
    ) -> Result<Vec<Separation>, Vectorising> {
        let mut separations: Vec<Separation> = Vec::new();
        for (position, store) in self.stores.iter().enumerate() {
            let pointer = self.streams[store.address.pointer].pointer;
            for other in self.others(function, position) {
                let new = separation(pointer, store, &other, is_downward);
                if other.pointer == pointer {
                    if is_too_near(&new) {
                        return Err(Vectorising::CarriedElement);
                    }
                    continue;
                }
                let key = |it: &Separation| (it.store, it.other, it.below, it.above);
                match separations.iter_mut().find(|known| key(known) == key(&new)) {
                    Some(known) => {
                        known.low = known.low.min(new.low);
                        known.high = known.high.max(new.high);
                    }
                    None => separations.push(new),
                }
            }
        }
        Ok(separations)
    }

    /// The loads and the earlier stores that one of the stores may touch.
    fn others(&self, function: &Function, position: usize) -> Vec<Other> {
        let store = &self.stores[position];
        let touched = |instruction: Value| {
            let (Op::Load(access) | Op::Store(access)) = function[instruction].op else {
                unreachable!("it is an access")
            };
            let address = function.argument(instruction, 0);
            overwrites(function, store.instruction, address, access).then_some(access)
        };
        let moving = |address: Address, width: Width, least_lead: i64| Other {
            pointer: self.streams[address.pointer].pointer,
            displacement: address.displacement.into(),
            width,
            least_lead: Some(least_lead),
        };
        let mut others = Vec::new();
        for (&instruction, load) in self.loads.iter().filter(|(_, it)| it.address != store.address)
        {
            if let Some(access) = touched(instruction) {
                let lead = if position < load.stores_before { access.width.size() } else { 0 };
                others.push(moving(load.address, access.width, lead.into()));
            }
        }
        for earlier in &self.stores[..position] {
            if touched(earlier.instruction).is_some() {
                others.push(moving(earlier.address, earlier.width, VECTOR_SIZE.into()));
            }
        }
        for &load in &self.fixed_loads {
            if let Some(Access { width, offset, .. }) = touched(load) {
                let pointer = function.argument(load, 0);
                others.push(Other {
                    pointer,
                    displacement: offset.into(),
                    width,
                    least_lead: None,
                });
            }
        }
        others
    }
}

fn separation(pointer: Value, store: &Store, other: &Other, is_downward: bool) -> Separation {
    let size = i64::from(store.width.size());
    let other_size = i64::from(other.width.size());
    let unlimited = |size: i64| Travel { size, limit: None };
    // These are for a loop that counts up, where the other access's distance may not be between
    // `-trail - behind` and `lead + ahead`.
    let (trail, behind, lead, ahead) = match other.least_lead {
        Some(lead) if size == other_size => {
            (0, Travel { size, limit: Some(NEAREST_BEHIND) }, lead, NO_TRAVEL)
        }
        Some(_) => (size + other_size, unlimited(other_size), size + other_size, unlimited(size)),
        None => (size + other_size, NO_TRAVEL, size + other_size, unlimited(size)),
    };
    let (low, below, high, above) =
        if is_downward { (-lead, ahead, trail, behind) } else { (-trail, behind, lead, ahead) };
    let offset = i64::from(store.address.displacement) - other.displacement;
    Separation {
        store: pointer,
        other: other.pointer,
        low: low + offset,
        high: high + offset,
        below,
        above,
    }
}

/// For two accesses through one pointer.
fn is_too_near(separation: &Separation) -> bool {
    let furthest = |travel: Travel| travel.limit.unwrap_or(0);
    separation.low - furthest(separation.below) < 0
        && 0 < separation.high + furthest(separation.above)
}
