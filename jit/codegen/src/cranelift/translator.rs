//! The state of one function's translation, and Cranelift's form of its values, blocks and symbols.

use cranelift_codegen::ir::immediates::{Ieee32, Ieee64};
use cranelift_codegen::ir::{
    self as cl, AbiParam, BlockArg, ExternalName, GlobalValueData, InstBuilder, MemFlagsData,
    SourceLoc, StackSlotData, StackSlotKind, UserExternalName, types,
};
use cranelift_codegen::isa::{CallConv, TargetIsa};
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};
use indexmap::IndexSet;
use minics_ir::{Block, Clause, Edge, Function, Op, Slot, Symbol, Ty, Value};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::arithmetic;
use super::heat::Heat;
use crate::x86_64::vector_loop;

pub const TRUSTED: MemFlagsData = MemFlagsData::new().with_notrap();
/// The namespaces of external names: the symbols that code calls, those whose address it takes, and
/// its own vector loops.
pub const CALLED: u32 = 0;
const ADDRESSED: u32 = 1;
pub const VECTOR_LOOPS: u32 = 2;
/// Slots are aligned to eight bytes.
const SLOT_ALIGNMENT_SHIFT: u8 = 3;

pub fn machine_type(ty: Ty) -> cl::Type {
    match ty {
        Ty::I32 => types::I32,
        Ty::F32 => types::F32,
        Ty::F64 => types::F64,
        Ty::Vector => types::I8X16,
        Ty::I64 | Ty::Void => types::I64,
    }
}

/// A convention, the types of the arguments and then the results, and the number of arguments.
pub type SignatureKey = (CallConv, SmallVec<[cl::Type; 8]>, usize);

pub struct CalledLoop {
    pub routine: vector_loop::Routine,
    pub location: u32,
}

/// What Cranelift's function refers to.
pub struct References {
    /// By the index in their external names.
    pub symbols: IndexSet<Symbol, FxBuildHasher>,
    pub slots: Vec<Option<cl::StackSlot>>,
    pub vector_loops: Vec<CalledLoop>,
}

pub struct Translator<'a> {
    pub function: &'a Function,
    pub out: FunctionBuilder<'a>,
    pub signatures: FxHashMap<SignatureKey, cl::SigRef>,
    /// The results of the latest call.
    pub results: SmallVec<[cl::Value; 4]>,
    /// Where the current block's throwing instruction unwinds to.
    pub cover: Option<(Clause, &'a Edge)>,
    pub heat: Heat,
    pub references: References,
    addresses: FxHashMap<Symbol, cl::GlobalValue>,
    values: Vec<Option<cl::Value>>,
    blocks: Vec<Option<cl::Block>>,
}

impl<'a> Translator<'a> {
    pub fn new(
        function: &'a Function,
        output: &'a mut cl::Function,
        context: &'a mut FunctionBuilderContext,
    ) -> Translator<'a> {
        // Cranelift keeps locations relative to a base, and one less than the base reads as none.
        output.params.ensure_base_srcloc(SourceLoc::new(0));
        let parameters = function[function.entry].parameters.iter().map(|&it| function[it].ty);
        let returns = function.returns.into_iter().filter(|&ty| ty != Ty::Void);
        output.signature = cl::Signature {
            params: parameters.map(machine_type).map(AbiParam::new).collect(),
            returns: returns.map(machine_type).map(AbiParam::new).collect(),
            call_conv: CallConv::Tail,
        };
        let slots = vec![None; function.slots.len()];
        let mut translator = Translator {
            function,
            out: FunctionBuilder::new(output, context),
            signatures: FxHashMap::default(),
            results: SmallVec::new(),
            cover: None,
            heat: Heat::default(),
            references: References {
                symbols: IndexSet::default(),
                slots,
                vector_loops: Vec::new(),
            },
            addresses: FxHashMap::default(),
            values: vec![None; function.values.len()],
            blocks: vec![None; function.blocks.len()],
        };
        for slot in (0..function.slots.len() as u32).map(Slot) {
            if function[slot].is_shared {
                translator.slot(slot);
            }
        }
        translator
    }

    pub fn finish(mut self, isa: &dyn TargetIsa) -> References {
        self.out.seal_all_blocks();
        self.out.finalize(isa.frontend_config());
        self.references
    }

    pub fn enter(&mut self, block: Block, heat: Heat) {
        let target = self.block(block);
        self.out.switch_to_block(target);
        self.heat = heat;
        self.cover = self.function[block].terminator.cover();
        if heat.is_cold {
            self.out.set_cold_block(target);
        }
    }

    fn block(&mut self, block: Block) -> cl::Block {
        *self.blocks[block.index()].get_or_insert_with(|| {
            let made = self.out.create_block();
            for &parameter in &self.function[block].parameters {
                let ty = machine_type(self.function[parameter].ty);
                self.values[parameter.index()] = Some(self.out.append_block_param(made, ty));
            }
            made
        })
    }

    /// A block within the current one, and as cold as it.
    pub fn inner_block(&mut self) -> cl::Block {
        if self.heat.is_cold { self.cold_block() } else { self.out.create_block() }
    }

    pub fn cold_block(&mut self) -> cl::Block {
        let block = self.out.create_block();
        self.out.set_cold_block(block);
        block
    }

    pub fn edge(&mut self, edge: &Edge) -> (cl::Block, SmallVec<[BlockArg; 8]>) {
        let arguments = edge.arguments.iter().map(|&value| match self.function[value].op {
            Op::Payload(part) => BlockArg::TryCallExn(part.into()),
            _ => BlockArg::Value(self.value(value)),
        });
        let arguments = arguments.collect();
        (self.block(edge.target), arguments)
    }

    fn slot(&mut self, slot: Slot) -> cl::StackSlot {
        let size = self.function[slot].size.max(1);
        let data = StackSlotData::new(StackSlotKind::ExplicitSlot, size, SLOT_ALIGNMENT_SHIFT);
        let known = &mut self.references.slots[slot.index()];
        *known.get_or_insert_with(|| self.out.create_sized_stack_slot(data))
    }

    pub fn external_name(&mut self, namespace: u32, symbol: Symbol) -> ExternalName {
        let index = self.references.symbols.insert_full(symbol).0 as u32;
        let name = UserExternalName::new(namespace, index);
        ExternalName::User(self.out.func.declare_imported_user_function(name))
    }

    /// The address of a symbol, as an `I64`.
    pub fn symbol(&mut self, symbol: Symbol) -> cl::Value {
        let known = self.addresses.get(&symbol).copied();
        let global = known.unwrap_or_else(|| {
            let name = self.external_name(ADDRESSED, symbol);
            let colocated = symbol.is_low();
            let data = GlobalValueData::Symbol { name, offset: 0.into(), colocated, tls: false };
            let global = self.out.create_global_value(data);
            self.addresses.insert(symbol, global);
            global
        });
        self.out.ins().symbol_value(types::I64, global)
    }

    pub fn thread(&mut self) -> cl::Value {
        self.out.ins().get_pinned_reg(types::I64)
    }

    pub fn load(&mut self, ty: cl::Type, address: cl::Value, offset: i32) -> cl::Value {
        self.out.ins().load(ty, TRUSTED, address, offset)
    }

    pub fn define(&mut self, value: Value, result: cl::Value) {
        self.values[value.index()] = Some(result);
    }

    pub fn argument(&mut self, value: Value, index: usize) -> cl::Value {
        self.value(self.function[value].arguments[index])
    }

    /// Constants, symbols, comparisons and constant displacements are made where they are used.
    pub fn value(&mut self, value: Value) -> cl::Value {
        let ty = self.function[value].ty;
        match self.function[value].op {
            Op::Constant(bits) => self.constant(ty, bits),
            Op::Symbol(symbol) if ty == Ty::I32 => {
                let address = self.symbol(symbol);
                self.out.ins().ireduce(types::I32, address)
            }
            Op::Symbol(symbol) => self.symbol(symbol),
            Op::Thread => self.thread(),
            Op::ClauseToken(clause) => self.constant(ty, clause.0.into()),
            Op::SlotAddress(slot, offset) => {
                let slot = self.slot(slot);
                self.out.ins().stack_addr(types::I64, slot, offset)
            }
            Op::Compare(_) => {
                let flag = arithmetic::flag(self, value, false);
                self.out.ins().uextend(types::I32, flag)
            }
            _ => match self.address(value) {
                (base, 0) => base,
                (base, offset) => self.out.ins().iadd_imm_s(base, i64::from(offset)),
            },
        }
    }

    /// A value as a register and a displacement.
    pub fn address(&mut self, value: Value) -> (cl::Value, i32) {
        let offset = match self.function[value].op {
            Op::ElementAddress { start, .. } => start,
            op if op.is_floating() => return (self.value(value), 0),
            _ => 0,
        };
        (self.values[value.index()].expect("a value is translated before its uses"), offset)
    }

    fn constant(&mut self, ty: Ty, bits: i64) -> cl::Value {
        match ty {
            // A load can become an operand, which is cheaper than building it from an integer.
            Ty::F32 | Ty::F64 if bits != 0 => {
                let address = self.symbol(Symbol::Pooled(bits));
                self.load(machine_type(ty), address, 0)
            }
            Ty::F32 => self.out.ins().f32const(Ieee32::with_bits(0)),
            Ty::F64 => self.out.ins().f64const(Ieee64::with_bits(0)),
            Ty::Vector => {
                let zeroes = self.out.func.dfg.constants.insert([0; 16][..].into());
                self.out.ins().vconst(types::I8X16, zeroes)
            }
            Ty::I32 => self.out.ins().iconst(types::I32, i64::from(bits as u32)),
            Ty::I64 | Ty::Void => self.out.ins().iconst(types::I64, bits),
        }
    }
}
