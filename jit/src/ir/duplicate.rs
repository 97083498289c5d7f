//! Copying blocks, for the passes that thread jumps and reshape loops.
//!
//! A copy breaks SSA form wherever a value of the original is used outside it. So `isolate` first
//! sends such values through frame slots, and the caller runs `promote` when it has finished.

use rustc_hash::FxHashMap;

use super::{Access, Block, Function, Op, Place, Ty, Value};

/// Makes every value that is defined in one of the disjoint regions private to that region.
pub fn isolate(function: &mut Function, regions: &[&[Block]]) {
    let mut block_region = vec![None; function.blocks.len()];
    let mut value_region = vec![None; function.values.len()];
    for (region, blocks) in regions.iter().enumerate() {
        for &block in *blocks {
            block_region[block.index()] = Some(region);
            for value in function[block].parameters.iter().chain(&function[block].instructions) {
                value_region[value.index()] = Some(region);
            }
        }
    }
    let mut addresses: FxHashMap<Value, Value> = FxHashMap::default();
    for block in function.block_ids() {
        let foreign = |value: Value| {
            value_region[value.index()].is_some_and(|r| Some(r) != block_region[block.index()])
        };
        // Loads go first in the block, which is before anything that could take an unwinding edge.
        let mut loads: Vec<Value> = Vec::new();
        let mut reload = |function: &mut Function, value: Value| {
            let address = *addresses.entry(value).or_insert_with(|| {
                let slot = function.add_slot(8);
                function.slot_address(slot, 0)
            });
            let ty = function[value].ty;
            let load =
                function.create(Op::Load(whole(ty)), ty, &[address], function[value].location);
            function[load].class = function[value].class;
            loads.push(load);
            load
        };
        for position in 0..function[block].instructions.len() {
            let user = function[block].instructions[position];
            for index in 0..function[user].arguments.len() {
                let value = function[user].arguments[index];
                if foreign(value) {
                    function[user].arguments[index] = reload(function, value);
                }
            }
        }
        if function[block].terminator.uses().any(foreign) {
            let mut terminator = function[block].terminator.clone();
            for value in terminator.uses_mut().filter(|value| foreign(**value)) {
                *value = reload(function, *value);
            }
            function[block].terminator = terminator;
        }
        function[block].instructions.splice(0..0, loads);
    }
    for &block in regions.iter().copied().flatten() {
        let parameters = function[block].parameters.clone();
        let instructions = std::mem::take(&mut function[block].instructions);
        for (position, &value) in parameters.iter().chain(&instructions).enumerate() {
            if position >= parameters.len() {
                function[block].instructions.push(value);
            }
            if let Some(&address) = addresses.get(&value) {
                let store = Op::Store(whole(function[value].ty));
                function.append(
                    block,
                    store,
                    Ty::Void,
                    &[address, value],
                    function[value].location,
                );
            }
        }
    }
}

fn whole(ty: Ty) -> Access {
    Access { width: ty.width(), offset: 0, place: Place::Frame }
}

/// Copies blocks, and gives the copies in the same order. Edges among the originals become edges
/// among the copies.
pub fn copy_blocks(function: &mut Function, blocks: &[Block]) -> Vec<Block> {
    let mut values: FxHashMap<Value, Value> = FxHashMap::default();
    let mut copies = Vec::with_capacity(blocks.len());
    for &block in blocks {
        let mut data = function[block].clone();
        for value in data.parameters.iter_mut().chain(&mut data.instructions) {
            let copy = function.add(function[*value].clone());
            values.insert(std::mem::replace(value, copy), copy);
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
        for edge in function[block].terminator.edges.iter_mut().filter(|edge| edge.target == from) {
            edge.target = to;
        }
    }
}
