//! Puts the code of each batch into the assembly, with real tokens.

use minics_il::{self as il, MethodDebug, PdbBuilder, Token, TypeSig};

use super::object::{Object, Target};
use super::{Module, codes, static_data};
use crate::symbols::{ById, MethodId};

/// What a method's row needs to know of its code.
#[derive(Clone, Copy)]
pub(super) struct LinkedMethod {
    pub rva: u32,
    pub kickoff: Option<MethodId>,
}

/// What the PDB is to say of the methods, in the order of their code.
pub(super) struct Debugging(Vec<(il::MethodDefId, MethodDebug)>);

impl Debugging {
    pub fn write(mut self, pdb: &mut PdbBuilder) {
        self.0.sort_by_key(|(row, _)| row.0);
        for (row, debug) in self.0 {
            pdb.add_method(row, debug);
        }
    }
}

pub(super) fn link(
    module: &mut Module,
    objects: Vec<Object>,
) -> (ById<MethodId, LinkedMethod>, Debugging) {
    let mut linked = ById::with_room_for(module.symbols);
    let mut debugging = Vec::with_capacity(objects.iter().map(|it| it.methods.len()).sum());
    let mut tokens = Vec::new();
    for object in objects {
        tokens.clear();
        for (target, span) in object.targets {
            module.span = span;
            tokens.push(token_for(module, target));
        }
        let bodies = module.builder.add_bodies(object.bodies, &tokens);
        for (method, body) in object.methods.into_iter().zip(bodies) {
            let Some(row) = module.rows.method(method.def) else { continue };
            linked.insert(method.def, LinkedMethod { rva: body.rva, kickoff: method.kickoff });
            debugging.push((row, body.debug));
            if let Some(kickoff) = method.kickoff.and_then(|it| module.rows.method(it)) {
                module.builder.add_state_machine(row, kickoff);
            }
        }
    }
    (linked, Debugging(debugging))
}

fn token_for(module: &mut Module, target: Target) -> Token {
    match target {
        Target::Type(ty) => module.type_token(ty),
        Target::Method(method) => module.method_token(method),
        Target::Field(field) => module.field_token(field),
        Target::ArrayMethod(array, method) => module.array_method(array, method),
        Target::String(units) => module.builder.add_string(&units).unwrap_or_else(|reason| {
            module.report(codes::too_large(None, reason));
            Token::NIL
        }),
        Target::Data(bytes) => static_data::field_for(module, bytes),
        Target::Locals(types) => {
            let locals: Vec<TypeSig> = types.iter().map(|&ty| module.type_sig(ty)).collect();
            module.builder.add_locals(&locals)
        }
    }
}
