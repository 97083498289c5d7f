//! What a trace does in each block.
//!
//! At a byte for each block the table stays in the cache, so one look at it dismisses a null, an
//! object outside the heap and, in a minor collection, nearly every old object.

use super::lines::BLOCK_SIZE;
use super::pages::PageVec;
use super::remembered::Group;
use super::space::{Block, Space};

#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    /// Moves the young objects, and those of one group.
    Minor { evacuated: Option<Group> },
    /// Marks everything, and moves the objects of every group.
    Full,
    /// Marks some more of the old objects, and moves nothing.
    Increment,
}

bitflags::bitflags! {
    #[derive(Clone, Copy)]
    pub struct Treatment: u8 {
        /// It may hold objects that are not marked.
        const TRACE = 1;
        /// Those of them that are reached move out of it.
        const EVACUATE = 2;
        /// It holds old objects, whose dirty cards are roots.
        const SCAN_CARDS = 4;
        /// It will be evacuated later, with the group in the upper bits, so references into it are
        /// remembered.
        const REMEMBER = 8;
    }
}

impl Treatment {
    const GROUP_SHIFT: u32 = 4;

    fn of(block: &Block, pass: Pass) -> Treatment {
        let (traces, evacuates, remembered) = match pass {
            Pass::Minor { evacuated } => {
                (block.is_young, true, block.group.filter(|_| block.group != evacuated))
            }
            Pass::Full => (block.is_in_use(), block.group.is_some(), None),
            Pass::Increment => (block.is_in_use(), false, block.group),
        };
        let mut treatment =
            Treatment::from_bits_retain(remembered.unwrap_or(0) << Self::GROUP_SHIFT);
        treatment.set(Treatment::TRACE, traces);
        treatment.set(Treatment::EVACUATE, evacuates);
        treatment.set(Treatment::SCAN_CARDS, pass != Pass::Full && block.live != 0);
        treatment.set(Treatment::REMEMBER, remembered.is_some());
        treatment
    }

    pub fn group(self) -> Group {
        self.bits() >> Self::GROUP_SHIFT
    }
}

#[derive(Clone, Copy)]
pub struct Plan<'a> {
    base: usize,
    blocks: &'a [Treatment],
}

impl<'a> Plan<'a> {
    pub fn new(pass: Pass, space: &Space, table: &'a mut PageVec<Treatment>) -> Plan<'a> {
        table.clear();
        table.extend(space.blocks().iter().map(|block| Treatment::of(block, pass)));
        Plan { base: space.arena.start, blocks: table }
    }

    pub fn block_count(&self) -> usize {
        self.blocks.len()
    }

    pub fn block_start(&self, index: usize) -> usize {
        self.base + index * BLOCK_SIZE
    }

    #[inline(always)]
    pub fn at(&self, address: usize) -> Treatment {
        let index = address.wrapping_sub(self.base) / BLOCK_SIZE;
        self.blocks.get(index).copied().unwrap_or(Treatment::empty())
    }
}
