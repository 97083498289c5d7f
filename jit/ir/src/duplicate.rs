//! Copying blocks, for the passes that thread jumps and reshape loops.
//!
//! A copy breaks SSA form wherever a value of the original is used outside it. So `isolate` first
//! sends such values through frame slots, and the caller runs `promote` when it has finished.

use rustc_hash::FxHashMap;

use crate::{Access, Block, Function, Op, Place, Ty, Value};

/// The bytes that any scalar fits in.
const SLOT_SIZE: u32 = 8;

/// Makes every value that is defined in one of the disjoint regions private to that region.
pub fn isolate(function: &mut Function, regions: &[&[Block]]) {
    if regions.is_empty() {
        return;
    }
    let mut isolation = Isolation {
        block_regions: vec![None; function.blocks.len()],
        value_regions: vec![None; function.values.len()],
        addresses: FxHashMap::default(),
        loads: Vec::new(),
    };
    for (region, &blocks) in (0..).zip(regions) {
        for &block in blocks {
            isolation.block_regions[block.index()] = Some(region);
            for value in function[block].parameters.iter().chain(&function[block].instructions) {
                isolation.value_regions[value.index()] = Some(region);
            }
        }
    }
    for block in function.block_ids() {
        isolation.reload_uses(function, block);
    }
    for &block in regions.iter().copied().flatten() {
        isolation.store_definitions(function, block);
    }
}

struct Isolation {
    block_regions: Vec<Option<u32>>,
    value_regions: Vec<Option<u32>>,
    /// The slot of each value that is used outside its region.
    addresses: FxHashMap<Value, Value>,
    /// What the current block has to load.
    loads: Vec<Value>,
}

impl Isolation {
    fn is_foreign(&self, value: Value, block: Block) -> bool {
        let region = self.value_regions[value.index()];
        region.is_some() && region != self.block_regions[block.index()]
    }

    fn reload_uses(&mut self, function: &mut Function, block: Block) {
        for position in 0..function[block].instructions.len() {
            let user = function[block].instructions[position];
            for index in 0..function[user].arguments.len() {
                let value = function[user].arguments[index];
                if self.is_foreign(value, block) {
                    function[user].arguments[index] = self.reload(function, value);
                }
            }
        }
        if function[block].terminator.uses().any(|value| self.is_foreign(value, block)) {
            let mut terminator = function[block].terminator.clone();
            for value in terminator.uses_mut() {
                if self.is_foreign(*value, block) {
                    *value = self.reload(function, *value);
                }
            }
            function[block].terminator = terminator;
        }
        // Loads go first in the block, which is before anything that could take an unwinding edge.
        if !self.loads.is_empty() {
            function[block].instructions.splice(0..0, self.loads.drain(..));
        }
    }

    fn reload(&mut self, function: &mut Function, value: Value) -> Value {
        let address = *self.addresses.entry(value).or_insert_with(|| {
            let slot = function.add_slot(SLOT_SIZE);
            function.slot_address(slot, 0)
        });
        let ty = function[value].ty;
        let load = function.create(Op::Load(whole(ty)), ty, &[address], function[value].location);
        function[load].class = function[value].class;
        self.loads.push(load);
        load
    }

    fn store_definitions(&self, function: &mut Function, block: Block) {
        let instructions = std::mem::take(&mut function[block].instructions);
        for position in 0..function[block].parameters.len() {
            self.store(function, block, function[block].parameters[position]);
        }
        for value in instructions {
            function[block].instructions.push(value);
            self.store(function, block, value);
        }
    }

    fn store(&self, function: &mut Function, block: Block, value: Value) {
        if let Some(&address) = self.addresses.get(&value) {
            let store = Op::Store(whole(function[value].ty));
            function.append(block, store, Ty::Void, &[address, value], function[value].location);
        }
    }
}

fn whole(ty: Ty) -> Access {
    Access { width: ty.width(), offset: 0, place: Place::Frame }
}

/// Copies blocks, and gives the copies in the same order. Edges among the originals become edges
/// among the copies.
pub fn copy_blocks(function: &mut Function, blocks: &[Block]) -> Vec<Block> {
    let size =
        |&block: &Block| function[block].parameters.len() + function[block].instructions.len();
    let mut values = FxHashMap::default();
    values.reserve(blocks.iter().map(size).sum());
    let mut copies = Vec::with_capacity(blocks.len());
    for &block in blocks {
        let mut data = function[block].clone();
        for value in data.parameters.iter_mut().chain(&mut data.instructions) {
            let copy = function.add(function[*value].clone());
            if let Some(reason) = function.log.reason(*value) {
                function.log.leave_reason(copy, reason);
            }
            values.insert(*value, copy);
            *value = copy;
        }
        copies.push(Block(function.blocks.len() as u32));
        function.blocks.push(data);
    }
    let targets: FxHashMap<Block, Block> =
        blocks.iter().copied().zip(copies.iter().copied()).collect();
    let rename = |value: &mut Value| *value = values.get(value).copied().unwrap_or(*value);
    for &copy in &copies {
        let data = &mut function.blocks[copy.index()];
        for value in &data.instructions {
            function.values[value.index()].arguments.iter_mut().for_each(rename);
        }
        data.terminator.uses_mut().for_each(rename);
        for edge in &mut data.terminator.edges {
            edge.target = targets.get(&edge.target).copied().unwrap_or(edge.target);
        }
    }
    copies
}

/// Sends the edges of `blocks` that lead to `from` to `to`, which has the same parameters.
pub fn redirect(
    function: &mut Function,
    blocks: impl IntoIterator<Item = Block>,
    from: Block,
    to: Block,
) {
    for block in blocks {
        for edge in &mut function[block].terminator.edges {
            if edge.target == from {
                edge.target = to;
            }
        }
    }
}
