//! What is known at one point of a body.

use std::ops::Range;

use smallvec::SmallVec;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Bits(SmallVec<[u64; 2]>);

impl Bits {
    pub fn contains(&self, bit: u32) -> bool {
        self.0.get(bit as usize / 64).is_some_and(|word| word >> (bit % 64) & 1 == 1)
    }

    pub fn insert(&mut self, bit: u32) {
        self.0.resize(self.0.len().max(bit as usize / 64 + 1), 0);
        self.0[bit as usize / 64] |= 1 << (bit % 64);
    }

    pub fn iter(&self) -> impl Iterator<Item = u32> {
        let words = (0..).zip(&self.0).filter(|word| *word.1 != 0);
        words.flat_map(|(index, _)| index * 64..(index + 1) * 64).filter(|&bit| self.contains(bit))
    }

    fn intersect(&mut self, other: &Bits) {
        self.0.truncate(other.0.len());
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= other);
        while self.0.last() == Some(&0) {
            self.0.pop();
        }
    }

    fn unite(&mut self, other: &Bits) {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word |= other);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub is_reachable: bool,
    /// Whether this stretch of unreachable code has had its warning.
    pub is_reported: bool,
    /// The slots that are definitely assigned. `None` stands for all of them, as where no path
    /// leads.
    assigned: Option<Bits>,
}

impl State {
    pub fn entry() -> State {
        State { is_reachable: true, is_reported: false, assigned: Some(Bits::default()) }
    }

    /// The state that changes nothing when it is joined to another.
    pub fn nowhere() -> State {
        State { is_reachable: false, is_reported: true, assigned: None }
    }

    /// The state after a jump away from here.
    pub fn cut_off(&self) -> State {
        State { is_reported: self.is_reported && !self.is_reachable, ..State::nowhere() }
    }

    /// For a branch that the rules of reachability allow, but that cannot be taken.
    pub fn vacuous(&self) -> State {
        State { assigned: None, ..*self }
    }

    pub fn is_assigned(&self, slot: u32) -> bool {
        self.assigned.as_ref().is_none_or(|bits| bits.contains(slot))
    }

    pub fn assign(&mut self, slots: Range<u32>) {
        if let Some(bits) = &mut self.assigned {
            slots.for_each(|slot| bits.insert(slot));
        }
    }

    /// Where two paths meet.
    pub fn join(&mut self, other: &State) {
        self.is_reachable |= other.is_reachable;
        self.is_reported &= other.is_reported;
        match (&mut self.assigned, &other.assigned) {
            (Some(bits), Some(other)) => bits.intersect(other),
            (None, other) => self.assigned.clone_from(other),
            (_, None) => {}
        }
    }

    /// Adds what code that also runs has assigned.
    pub fn include(&mut self, other: &State) {
        match (&mut self.assigned, &other.assigned) {
            (Some(bits), Some(other)) => bits.unite(other),
            _ => self.assigned = None,
        }
    }

    pub fn retain(&mut self, keep: impl Fn(u32) -> bool) {
        if let Some(bits) = &mut self.assigned {
            let mut kept = Bits::default();
            bits.iter().filter(|&slot| keep(slot)).for_each(|slot| kept.insert(slot));
            *bits = kept;
        }
    }
}
