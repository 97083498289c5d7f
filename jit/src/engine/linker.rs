//! Puts code in memory and fills its relocations, through cranelift-jit.
//!
//! Each symbol is declared to the module as imported data, the first time that it is used. Its name
//! is its index in a list of addresses, which the module's lookup function reads.

use std::error::Error;
use std::io;
use std::sync::{Arc, Mutex};

use cranelift_codegen::binemit::Reloc;
use cranelift_codegen::isa::OwnedTargetIsa;
use cranelift_jit::{BranchProtection, JITBuilder, JITMemoryKind, JITMemoryProvider, JITModule};
use cranelift_module::{DataId, Linkage, Module, ModuleReloc, ModuleResult};
use minics_codegen::x86_64::PADDING_BYTE;
use minics_codegen::{MachineCode, Relocation, RelocationKind};
use minics_ir::Symbol;
use minics_machine::linux::code_memory::{CodeAddress, CodeMemory};
use rustc_hash::FxHashMap;

use crate::lock::lock;

pub struct Linker {
    module: JITModule,
    memory: &'static CodeMemory,
    declared: FxHashMap<Symbol, DataId>,
    addresses: Arc<Mutex<Vec<usize>>>,
}

impl Linker {
    pub fn new(isa: OwnedTargetIsa, memory: &'static CodeMemory) -> Linker {
        let addresses: Arc<Mutex<Vec<usize>>> = Arc::default();
        let listed = addresses.clone();
        let mut builder = JITBuilder::with_isa(isa, cranelift_module::default_libcall_names());
        builder.memory_provider(Box::new(Provider(memory)));
        builder.symbol_lookup_fn(Box::new(move |name| {
            let index: usize = name.parse().ok()?;
            Some(lock(&listed)[index] as *const u8)
        }));
        Linker {
            module: JITModule::new(builder),
            memory,
            declared: FxHashMap::default(),
            addresses,
        }
    }

    /// Gives where the code starts. `resolve` is asked for the address of each new symbol.
    pub fn link(
        &mut self,
        code: &MachineCode,
        mut resolve: impl FnMut(Symbol) -> usize,
    ) -> Result<CodeAddress, Box<dyn Error>> {
        let mut relocations = Vec::with_capacity(code.relocations.len());
        for relocation in &code.relocations {
            let data = match self.declared.get(&relocation.symbol) {
                Some(&data) => data,
                None => self.declare(relocation.symbol, resolve(relocation.symbol))?,
            };
            relocations.push(self.translate(relocation, code.padding, data));
        }
        for own in [Symbol::Compilation, Symbol::RecompilationCounter, Symbol::StaleFlag] {
            self.declared.remove(&own);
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

    fn declare(&mut self, symbol: Symbol, address: usize) -> Result<DataId, Box<dyn Error>> {
        let mut addresses = lock(&self.addresses);
        let name = addresses.len().to_string();
        addresses.push(address);
        let data = self.module.declare_data(&name, Linkage::Import, false, false)?;
        self.declared.insert(symbol, data);
        Ok(data)
    }

    /// The module measures a relative address from where the code is written, not where it runs.
    fn translate(&self, relocation: &Relocation, padding: u32, data: DataId) -> ModuleReloc {
        let (kind, correction) = match relocation.kind {
            RelocationKind::Absolute32 => (Reloc::Abs4, 0),
            RelocationKind::Absolute64 => (Reloc::Abs8, 0),
            RelocationKind::Relative | RelocationKind::Call => {
                (Reloc::X86PCRel4, self.memory.writable_distance() as i64)
            }
        };
        let addend = i64::from(relocation.addend) + correction;
        ModuleReloc { offset: padding + relocation.offset, kind, name: data.into(), addend }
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
