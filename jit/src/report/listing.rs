//! Machine code as text, with labels, and with names for the addresses in it.

use std::collections::{BTreeMap, BTreeSet};

use iced_x86::{
    Decoder, DecoderOptions, Formatter, Instruction, IntelFormatter, MemorySizeOptions, Mnemonic,
    OpKind,
};
use rustc_hash::FxHashMap;

use super::source;
use crate::engine::{Compilation, Engine, Tier, Variant, natives};
use crate::{Line, Listing};

/// What the addresses that code embeds stand for.
pub struct Names(FxHashMap<usize, String>);

impl Names {
    pub fn new(engine: &Engine) -> Names {
        let mut names: FxHashMap<usize, String> = minics_runtime::Helper::ALL
            .iter()
            .map(|helper| (helper.address(), format!("runtime: {helper:?}")))
            .collect();
        names.extend(engine.stubs.borrow().iter().map(|(&stub, unit)| (stub, format!("{unit:?}"))));
        names.extend(
            engine
                .journal
                .borrow()
                .compilations
                .iter()
                .map(|each| (each.start(), format!("{:?}", each.unit))),
        );
        for ((method, offset), &site) in engine.sites.borrow().iter() {
            names.insert(
                std::ptr::from_ref(site) as usize,
                format!("the cache of the call at {method} IL_{offset:04x}"),
            );
        }
        let routines = [
            (natives::memmove(), "memmove"),
            (natives::memset(), "memset"),
            (natives::alarm as *const () as usize, "JIT: cold code has turned hot"),
            (natives::entry_is_hot as *const () as usize, "JIT: the method has turned hot"),
            (natives::loop_is_hot as *const () as usize, "JIT: the loop has turned hot"),
            (natives::continue_loop as *const () as usize, "JIT: find newer code for the loop"),
            (natives::dispatch as *const () as usize, "JIT: dispatch through the site"),
        ];
        names.extend(routines.map(|(address, name)| (address, name.into())));
        Names(names)
    }

    fn get(&self, address: u64) -> Option<String> {
        self.0.get(&(address as usize)).cloned()
    }
}

enum Item {
    Instruction(Instruction),
    /// An entry of a jump table, and where it leads.
    Case(u64),
}

/// Cranelift puts a jump table straight after its jump, and constants after the last instruction.
fn decode(bytes: &[u8], start: u64) -> (BTreeMap<u64, Item>, BTreeSet<u64>) {
    let code = start..start + bytes.len() as u64;
    let (mut items, mut targets, mut data) = (BTreeMap::new(), BTreeSet::new(), BTreeSet::new());
    let mut address = start;
    while address < code.end {
        let rest = &bytes[(address - start) as usize..];
        let next_data = data.range(address..).next().copied().unwrap_or(code.end);
        if rest[..(next_data - address) as usize].iter().all(|&byte| byte == 0) {
            break;
        }
        let instruction = Decoder::with_ip(64, rest, address, DecoderOptions::NONE).decode();
        items.insert(address, Item::Instruction(instruction));
        address = instruction.next_ip();
        targets
            .extend(Some(instruction.near_branch_target()).filter(|target| {
                instruction.mnemonic() != Mnemonic::Call && code.contains(target)
            }));
        data.extend(
            Some(instruction.ip_rel_memory_address())
                .filter(|_| instruction.is_ip_rel_memory_operand())
                .filter(|place| code.contains(place)),
        );
        if instruction.mnemonic() == Mnemonic::Jmp
            && instruction.op0_kind() == OpKind::Register
            && data.remove(&address)
        {
            let table = address;
            while let Some(entry) = bytes[(address - start) as usize..]
                .first_chunk()
                .filter(|_| !targets.contains(&address))
            {
                let target = table.wrapping_add_signed(i32::from_le_bytes(*entry).into());
                if !code.contains(&target) {
                    break;
                }
                targets.insert(target);
                items.insert(address, Item::Case(target));
                address += 4;
            }
        }
    }
    (items, targets)
}

fn formatter() -> IntelFormatter {
    let mut formatter = IntelFormatter::new();
    let options = formatter.options_mut();
    options.set_space_after_operand_separator(true);
    options.set_hex_prefix("0x");
    options.set_hex_suffix("");
    options.set_uppercase_hex(false);
    options.set_signed_immediate_operands(true);
    options.set_rip_relative_addresses(true);
    options.set_memory_size_options(MemorySizeOptions::Minimal);
    formatter
}

/// What an address in an instruction stands for.
fn note(instruction: &Instruction, names: &Names) -> Option<String> {
    if instruction.is_ip_rel_memory_operand() {
        return Some(
            if instruction.mnemonic() == Mnemonic::Lea { "the jump table" } else { "a constant" }
                .into(),
        );
    }
    let immediates =
        (0..instruction.op_count()).filter_map(|operand| instruction.try_immediate(operand).ok());
    immediates.chain([instruction.memory_displacement64()]).find_map(|address| names.get(address))
}

pub fn list(compilation: &Compilation, names: &Names) -> Listing {
    let (placed, start) = (compilation.placed(), compilation.start() as u64);
    let (items, targets) = decode(placed.bytes, start);
    let labels: FxHashMap<u64, String> = targets
        .into_iter()
        .zip(1..)
        .map(|(target, number)| (target, format!("L{number}")))
        .collect();
    let place = |target: u64| {
        labels
            .get(&target)
            .cloned()
            .or_else(|| names.get(target))
            .unwrap_or_else(|| format!("{target:#x}"))
    };
    let mut formatter = formatter();
    let lines = items.into_iter().map(|(address, item)| {
        let (mut text, mut noted) = (String::new(), None);
        match item {
            Item::Case(target) => text = format!(".case {}", place(target)),
            Item::Instruction(instruction) if instruction.near_branch_target() != 0 => {
                formatter.format_mnemonic(&instruction, &mut text);
                text = format!(
                    "{} {}",
                    text.trim_end_matches(" short"),
                    place(instruction.near_branch_target())
                );
            }
            Item::Instruction(instruction) => {
                formatter.format(&instruction, &mut text);
                noted = note(&instruction, names);
            }
        }
        let chain = || placed.inline_chain((address - start) as u32);
        let mut real = chain().filter(|location| !location.is_hidden());
        Line {
            label: labels.get(&address).cloned(),
            text,
            note: noted,
            il_offset: chain()
                .last()
                .filter(|location| !location.is_hidden())
                .map(|location| location.il_offset),
            source: real
                .find_map(|location| source::statement(location.method, location.il_offset)),
        }
    });
    let is_optimised = compilation.tier == Tier::Optimised;
    Listing {
        is_optimised,
        lines: lines.collect(),
        method: compilation.unit.method.to_string(),
        description: describe(compilation),
    }
}

fn describe(compilation: &Compilation) -> String {
    let part = match compilation.unit.variant {
        Variant::Loop(offset) => format!(", entered at the loop at IL_{offset:04x}"),
        Variant::Filter(offset) => format!(", the filter at IL_{offset:04x}"),
        Variant::Boxed => ", as called on a box".into(),
        Variant::StaticDelegate => ", as called by a delegate".into(),
        Variant::InvocationList => ", for several targets".into(),
        Variant::UnderLock => ", under its lock".into(),
        Variant::Direct => String::new(),
    };
    format!("tier {}, {} bytes{part}", compilation.tier.number(), compilation.placed().bytes.len())
}
