//! Gives each virtual register a real one, or a place in the work area.
//!
//! The loop's variables choose first, and then the short-lived values, by a linear scan. The
//! invariants that the body uses get what is left, since an instruction can often take one of them
//! from memory at no cost.

use std::cmp::Reverse;

use super::instructions::{Kind, Listing};
use crate::x86_64::operands::Xmm;

/// The rest are kept for values that have no register.
pub const ALLOCATABLE: u8 = 14;

#[derive(Clone, Copy)]
pub enum Home {
    Register(Xmm),
    /// By its number among those that are spilled.
    Spilled(i32),
}

pub struct Homes {
    /// For each virtual register.
    pub homes: Vec<Home>,
    pub spills: i32,
}

impl Homes {
    fn give(&mut self, position: usize, register: Option<Xmm>) {
        self.homes[position] = register.map_or(Home::Spilled(self.spills), Home::Register);
        self.spills += i32::from(register.is_none());
    }
}

pub fn allocate(listing: &Listing) -> Homes {
    let count = listing.kinds.len();
    let instructions =
        || listing.before.iter().chain(listing.in_bodies()).chain(&listing.after).enumerate();
    let mut last_uses = vec![0; count];
    for (position, instruction) in instructions() {
        for vector in instruction.operands().chain(instruction.result()) {
            last_uses[vector.0] = position;
        }
    }
    let mut uses_in_body = vec![0; count];
    for operand in listing.in_bodies().flat_map(|instruction| instruction.operands()) {
        uses_in_body[operand.0] += 1;
    }
    let is_carried = |vector: usize| listing.kinds[vector] == Kind::Carried;
    let is_held =
        |vector: usize| listing.kinds[vector] == Kind::Invariant && uses_in_body[vector] > 0;

    let mut homes = Homes { homes: vec![Home::Spilled(0); count], spills: 0 };
    let mut unused: Vec<Xmm> = (0..ALLOCATABLE).rev().map(Xmm).collect();
    for vector in (0..count).filter(|&vector| is_carried(vector)) {
        homes.give(vector, unused.pop());
    }
    // The registers that short-lived values have had, each with the last use of its latest.
    let mut shared: Vec<(Xmm, usize)> = Vec::new();
    for (position, instruction) in instructions() {
        let Some(result) = instruction.result() else { continue };
        if is_carried(result.0) || is_held(result.0) {
            continue;
        }
        let free = shared.iter().position(|&(_, last_use)| last_use <= position);
        let register = free.map(|free| shared.remove(free).0).or_else(|| unused.pop());
        shared.extend(register.map(|register| (register, last_uses[result.0])));
        homes.give(result.0, register);
    }
    let mut held: Vec<usize> = (0..count).filter(|&vector| is_held(vector)).collect();
    held.sort_by_key(|&vector| Reverse(uses_in_body[vector]));
    for vector in held {
        homes.give(vector, unused.pop());
    }
    homes
}
