//! Machine code as text, with labels, and with names for the symbols in it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use iced_x86::{
    Decoder, DecoderOptions, Formatter, Instruction, IntelFormatter, MemorySizeOptions, Mnemonic,
    OpKind,
};
use minics_ir::Symbol;

use super::PADDING_BYTE;
use crate::code::Relocation;

/// One instruction, in Intel syntax, or one entry of a jump table.
pub struct Line {
    pub offset: u32,
    /// The label that branches use for it, if any do.
    pub label: Option<String>,
    pub text: String,
    /// What an address in it stands for.
    pub note: Option<String>,
}

/// Lists linked code that starts at an address. Its relocations must be in order.
pub fn disassemble(
    bytes: &[u8],
    start: u64,
    relocations: &[Relocation],
    name: &dyn Fn(Symbol) -> String,
) -> Vec<Line> {
    let decoded = Decoded::new(bytes, start);
    let numbered = decoded.targets.iter().zip(1..);
    let labels: BTreeMap<u64, String> =
        numbered.map(|(&target, number)| (target, format!("L{number}"))).collect();
    let place =
        |target: u64| labels.get(&target).cloned().unwrap_or_else(|| format!("{target:#x}"));
    let mut formatter = formatter();
    let mut lines = Vec::new();
    for (&address, item) in &decoded.items {
        let offset = (address - start) as u32;
        let (text, note) = match item {
            Item::Case(target) => (format!(".case {}", place(*target)), None),
            Item::Instruction(instruction) => {
                let relocation =
                    relocation_in(relocations, offset..offset + instruction.len() as u32);
                describe(&mut formatter, instruction, relocation, name, &place)
            }
        };
        lines.push(Line { offset, label: labels.get(&address).cloned(), text, note });
    }
    lines
}

fn relocation_in(relocations: &[Relocation], range: Range<u32>) -> Option<Relocation> {
    let next = relocations.get(relocations.partition_point(|it| it.offset < range.start))?;
    range.contains(&next.offset).then_some(*next)
}

/// An instruction's text, and its note.
fn describe(
    formatter: &mut IntelFormatter,
    instruction: &Instruction,
    relocation: Option<Relocation>,
    name: &dyn Fn(Symbol) -> String,
    place: &dyn Fn(u64) -> String,
) -> (String, Option<String>) {
    let mut text = String::new();
    if instruction.near_branch_target() != 0 {
        formatter.format_mnemonic(instruction, &mut text);
        let target = match relocation {
            Some(relocation) => name(relocation.symbol),
            None => place(instruction.near_branch_target()),
        };
        return (format!("{} {target}", text.trim_end_matches(" short")), None);
    }
    formatter.format(instruction, &mut text);
    let note = match relocation {
        Some(relocation) => Some(name(relocation.symbol)),
        None if !instruction.is_ip_rel_memory_operand() => None,
        None if instruction.mnemonic() == Mnemonic::Lea => Some("the jump table".into()),
        None => Some("a constant".into()),
    };
    (text, note)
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

enum Item {
    Instruction(Instruction),
    /// An entry of a jump table, and where it leads.
    Case(u64),
}

/// Code, told apart from the data in it. Cranelift puts a jump table straight after its jump, and
/// constants after the last instruction. Then come any vector loops, each with its own constants.
struct Decoded<'a> {
    bytes: &'a [u8],
    code: Range<u64>,
    items: BTreeMap<u64, Item>,
    /// Where branches lead.
    targets: BTreeSet<u64>,
    /// The addresses in the code that instructions read.
    data: BTreeSet<u64>,
    /// The starts of the function and of its vector loops, until they are decoded.
    routines: BTreeSet<u64>,
}

impl<'a> Decoded<'a> {
    fn new(bytes: &'a [u8], start: u64) -> Decoded<'a> {
        let mut decoded = Decoded {
            bytes,
            code: start..start + bytes.len() as u64,
            items: BTreeMap::new(),
            targets: BTreeSet::new(),
            data: BTreeSet::new(),
            routines: BTreeSet::from([start]),
        };
        while let Some(mut address) = decoded.routines.pop_first() {
            while !decoded.is_past_code(address) {
                address = decoded.add_instruction(address);
            }
        }
        decoded
    }

    fn bytes_from(&self, address: u64) -> &'a [u8] {
        &self.bytes[(address - self.code.start) as usize..]
    }

    /// Whether only padding lies between an address and the constants or the next routine.
    fn is_past_code(&self, address: u64) -> bool {
        let ends = [self.data.range(address..).next(), self.routines.first()];
        let end = ends.into_iter().flatten().copied().fold(self.code.end, u64::min);
        let between = &self.bytes_from(address)[..(end - address) as usize];
        between.iter().all(|&byte| byte == 0 || byte == PADDING_BYTE)
    }

    /// Gives the address of the next.
    fn add_instruction(&mut self, address: u64) -> u64 {
        let instruction =
            Decoder::with_ip(64, self.bytes_from(address), address, DecoderOptions::NONE).decode();
        self.items.insert(address, Item::Instruction(instruction));
        let target = instruction.near_branch_target();
        if self.code.contains(&target) && instruction.mnemonic() != Mnemonic::Call {
            self.targets.insert(target);
        } else if self.code.contains(&target) && target > address {
            self.targets.insert(target);
            self.routines.insert(target);
        }
        let read = instruction.ip_rel_memory_address();
        if instruction.is_ip_rel_memory_operand() && self.code.contains(&read) {
            self.data.insert(read);
        }
        let next = instruction.next_ip();
        let is_indirect_jump =
            instruction.mnemonic() == Mnemonic::Jmp && instruction.op0_kind() == OpKind::Register;
        if is_indirect_jump && self.data.remove(&next) { self.add_jump_table(next) } else { next }
    }

    /// Gives the address after it.
    fn add_jump_table(&mut self, table: u64) -> u64 {
        let mut address = table;
        while let Some(entry) = self.bytes_from(address).first_chunk() {
            let target = table.wrapping_add_signed(i32::from_le_bytes(*entry).into());
            if self.targets.contains(&address) || !self.code.contains(&target) {
                break;
            }
            self.targets.insert(target);
            self.items.insert(address, Item::Case(target));
            address += 4;
        }
        address
    }
}
