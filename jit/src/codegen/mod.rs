//! The optimised tier's code generator, which works through Cranelift.
//!
//! Managed functions use `CallConv::Tail`, the one convention whose callees may throw. A slow path
//! that rejoins its caller is a `PreserveAll` call, which costs the fast path no registers; a path
//! that throws never rejoins.

mod arithmetic;
mod calls;
mod checks;
mod memory;
mod placement;
mod translator;
mod vectors;

use cranelift_codegen::ir::{ExternalName, StackSlot};
use cranelift_codegen::isa::TargetIsa;
use cranelift_codegen::{CompiledCode, FinalizedMachExceptionHandler, FinalizedRelocTarget};
use cranelift_frontend::FunctionBuilderContext;
use minics_runtime::{CallSite, Clause as RuntimeClause, Handler};

use crate::engine::Compilation;
use crate::ir::{Clause, ClauseKind, Function};
use crate::output::{Output, location_at};

/// Cranelift's buffers, kept from one function to the next.
pub struct Generator {
    context: cranelift_codegen::Context,
    builder: FunctionBuilderContext,
}

impl Generator {
    pub fn new() -> Generator {
        Generator {
            context: cranelift_codegen::Context::new(),
            builder: FunctionBuilderContext::new(),
        }
    }

    pub fn generate(
        &mut self,
        isa: &dyn TargetIsa,
        function: &Function,
        compilation: &'static Compilation,
    ) -> Result<Output, String> {
        self.context.clear();
        let (callees, slots) = translator::translate(
            function,
            compilation,
            isa,
            &mut self.context.func,
            &mut self.builder,
        );
        self.context
            .compile(isa, &mut Default::default())
            .map_err(|error| format!("{:?}", error.inner))?;
        let code = self.context.compiled_code().expect("compilation has succeeded");
        let names = self.context.func.params.user_named_funcs();
        let calls = code.buffer.relocs().iter().map(|relocation| match relocation.target {
            FinalizedRelocTarget::ExternalName(ExternalName::User(name)) => {
                Ok((relocation.offset, callees[names[name].index as usize]))
            }
            _ => Err(format!(
                "this processor lacks an instruction, and needs {:?}",
                relocation.target
            )),
        });
        let sources = code.buffer.get_srclocs_sorted().iter();
        let source_map: Vec<_> =
            sources.map(|range| (range.start, range.end, range.loc.bits())).collect();
        let padding = placement::best_offset(function, code, &source_map);
        Ok(Output {
            bytes: code.code_buffer().to_vec(),
            padding: padding.unwrap_or(0),
            alignment: code.buffer.alignment.max(if padding.is_some() {
                placement::LINE
            } else {
                16
            }),
            calls: calls.collect::<Result<_, _>>()?,
            sites: call_sites(function, code, &source_map),
            clauses: clauses(function, code, &slots),
            source_map,
        })
    }
}

fn call_sites(
    function: &Function,
    code: &CompiledCode,
    source_map: &[(u32, u32, u32)],
) -> Vec<CallSite> {
    let sites = code.buffer.call_sites().map(|site| {
        let mut handlers = Vec::new();
        if let [FinalizedMachExceptionHandler::Tag(innermost, offset)] = *site.exception_handlers {
            let clauses = function.clause_chain(Clause(innermost.as_u32()));
            handlers.extend(clauses.map(|clause| Handler {
                clause: clause.0,
                offset,
                inline_depth: function[clause].inline_depth,
            }));
        }
        let location = location_at(source_map, site.ret_addr - 1).unwrap_or(u32::MAX);
        CallSite {
            return_offset: site.ret_addr,
            frame_size: site.frame_offset.unwrap_or(0),
            location,
            handlers,
        }
    });
    sites.collect()
}

fn clauses(
    function: &Function,
    code: &CompiledCode,
    slots: &[Option<StackSlot>],
) -> Vec<RuntimeClause> {
    let clauses = function.clauses.iter().map(|clause| match clause.kind {
        ClauseKind::Catch(ty) => RuntimeClause::Catch(ty),
        ClauseKind::Finally => RuntimeClause::Finally,
        ClauseKind::Filter(unit, shared) => {
            let frame = code.buffer.frame_layout().expect("compiled code has a frame");
            let offset = slots[shared.index()].map_or(0, |slot| frame.stackslots[slot].offset);
            RuntimeClause::Filter {
                code: unit.stub(),
                environment: offset as i32 - frame.frame_to_fp_offset as i32,
            }
        }
    });
    clauses.collect()
}
