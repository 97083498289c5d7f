//! Puts code in memory and fills its relocations, through cranelift-jit.
//!
//! The module would look each imported symbol up by its name, at every relocation, which took a
//! twentieth of a short script's run. So it knows one anchor, as a linker knows a section, and each
//! symbol is a distance from that.

use std::error::Error;
use std::io;

use cranelift_codegen::binemit::Reloc;
use cranelift_codegen::isa::OwnedTargetIsa;
use cranelift_jit::{BranchProtection, JITBuilder, JITMemoryKind, JITMemoryProvider, JITModule};
use cranelift_module::{DataDescription, DataId, Module, ModuleReloc, ModuleResult};
use minics_codegen::x86_64::PADDING_BYTE;
use minics_codegen::{MachineCode, Relocation, RelocationKind};
use minics_ir::Symbol;
use minics_machine::linux::code_memory::{CodeAddress, CodeMemory};
use rustc_hash::FxHashMap;

pub type LinkResult<T> = Result<T, Box<dyn Error>>;

pub struct Linker {
    module: JITModule,
    memory: &'static CodeMemory,
    anchor: DataId,
    anchor_address: usize,
    /// The symbols of the function that is being linked.
    addresses: FxHashMap<Symbol, usize>,
}

impl Linker {
    pub fn new(isa: OwnedTargetIsa, memory: &'static CodeMemory) -> LinkResult<Linker> {
        let mut builder = JITBuilder::with_isa(isa, cranelift_module::default_libcall_names());
        builder.memory_provider(Box::new(Provider(memory)));
        let mut module = JITModule::new(builder);
        let anchor = module.declare_anonymous_data(false, false)?;
        let mut contents = DataDescription::new();
        contents.define(Box::new([PADDING_BYTE]));
        module.define_data(anchor, &contents)?;
        module.finalize_definitions()?;
        let anchor_address = module.get_finalized_data(anchor).0 as usize;
        Ok(Linker { module, memory, anchor, anchor_address, addresses: FxHashMap::default() })
    }

    /// Gives where the code starts. `resolve` is asked once for the address of each symbol.
    pub fn link(
        &mut self,
        code: &MachineCode,
        mut resolve: impl FnMut(Symbol) -> usize,
    ) -> LinkResult<CodeAddress> {
        self.addresses.clear();
        let mut relocations = Vec::with_capacity(code.relocations.len());
        for relocation in &code.relocations {
            let symbol = relocation.symbol;
            let address = *self.addresses.entry(symbol).or_insert_with(|| resolve(symbol));
            relocations.push(self.translate(relocation, code.padding, address));
        }
        let mut bytes = vec![PADDING_BYTE; code.padding as usize];
        bytes.extend_from_slice(&code.bytes);

        let module = &mut self.module;
        let function = module.declare_anonymous_function(&module.make_signature())?;
        module.define_function_bytes(function, code.alignment.into(), &bytes, &relocations)?;
        module.finalize_definitions()?;
        let start = self.memory.executable(module.get_finalized_function(function));
        Ok(start.plus(code.padding as usize))
    }

    /// The module measures a relative address from where the code is written, not where it runs.
    fn translate(&self, relocation: &Relocation, padding: u32, address: usize) -> ModuleReloc {
        let (kind, correction) = match relocation.kind {
            RelocationKind::Absolute32 => (Reloc::Abs4, 0),
            RelocationKind::Absolute64 => (Reloc::Abs8, 0),
            RelocationKind::Relative | RelocationKind::Call => {
                (Reloc::X86PCRel4, self.memory.writable_distance() as i64)
            }
        };
        let distance = address as i64 - self.anchor_address as i64;
        let addend = distance + i64::from(relocation.addend) + correction;
        ModuleReloc { offset: padding + relocation.offset, kind, name: self.anchor.into(), addend }
    }
}

struct Provider(&'static CodeMemory);

impl JITMemoryProvider for Provider {
    fn allocate(&mut self, size: usize, align: u64, _: JITMemoryKind) -> io::Result<*mut u8> {
        self.0.allocate(size, align as usize)
    }

    /// Code lasts as long as the process.
    unsafe fn free_memory(&mut self) {}

    fn finalize(&mut self, _: BranchProtection) -> ModuleResult<()> {
        Ok(())
    }
}
