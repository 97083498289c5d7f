//! The top-level types that the compiler makes up, once for all the methods that need them.

use std::cell::RefCell;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{
    ANONYMOUS_TYPE, RefKind, Signature, Symbols, Type, TypeDefId, TypeKind, TypeParameterId,
};

/// The class that a collection expression of a read-only interface makes.
pub(crate) const READ_ONLY_ARRAY: &str = "<>z__ReadOnlyArray";

/// All that tells one shared type from another, so that whichever method asks first declares the
/// same type.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum SharedType {
    /// By the names of its members.
    Anonymous(Vec<String>),
    /// By its signature.
    Delegate(Vec<SignaturePart>),
    /// By its length.
    InlineArray(i32),
    ReadOnlyArray,
}

/// A signature is a list of these, each before its own parts.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum SignaturePart {
    Result(RefKind),
    Parameter {
        ref_kind: RefKind,
        is_params: bool,
        is_scoped: bool,
        default: Option<String>,
    },
    Named(TypeDefId),
    Array {
        rank: u32,
    },
    /// The delegate's type parameter at this position.
    Free(Option<usize>),
}

impl SharedType {
    /// `free` are the type parameters that the signature mentions. It must mention no tuple,
    /// whose element names would be those of whoever asked first.
    pub fn delegate(symbols: &Symbols, signature: &Signature, free: &[TypeParameterId]) -> Self {
        let mut parts = vec![SignaturePart::Result(signature.return_ref)];
        push_parts(symbols, signature.return_type, free, &mut parts);
        for parameter in &signature.parameters {
            let def = &symbols[parameter.def];
            parts.push(SignaturePart::Parameter {
                ref_kind: parameter.ref_kind,
                is_params: def.is_params,
                is_scoped: def.is_scoped,
                // As text, since a floating-point value is no key.
                default: def.default.get().map(|value| format!("{value:?}")),
            });
            push_parts(symbols, parameter.ty, free, &mut parts);
        }
        SharedType::Delegate(parts)
    }
}

fn push_parts(
    symbols: &Symbols,
    ty: Type,
    free: &[TypeParameterId],
    parts: &mut Vec<SignaturePart>,
) {
    symbols.any_part(ty, &mut |part| {
        parts.push(match symbols.kind(part) {
            TypeKind::Named { def, .. } => SignaturePart::Named(def),
            TypeKind::Array { rank, .. } => SignaturePart::Array { rank },
            TypeKind::Parameter(id) => SignaturePart::Free(free.iter().position(|&it| it == id)),
            _ => SignaturePart::Free(None),
        });
        false
    });
}

#[derive(Default)]
pub(super) struct SharedTypes {
    counts: RefCell<FxHashMap<&'static str, usize>>,
    pub declared: RefCell<IndexMap<SharedType, TypeDefId, FxBuildHasher>>,
}

impl SharedTypes {
    fn new_name(&self, wanted: &SharedType) -> String {
        let stem = match wanted {
            SharedType::Anonymous(_) => ANONYMOUS_TYPE,
            SharedType::Delegate(_) => "<>f__AnonymousDelegate",
            SharedType::InlineArray(length) => return format!("<>y__InlineArray{length}"),
            SharedType::ReadOnlyArray => return READ_ONLY_ARRAY.to_owned(),
        };
        let mut counts = self.counts.borrow_mut();
        let count = counts.entry(stem).or_default();
        let name = format!("{stem}{count}");
        *count += 1;
        name
    }
}

impl Symbols<'_> {
    /// The type that is wanted. The first time, `declare` adds it under the name that it is given.
    /// It must declare only: the code of the members is synthesized after every body.
    pub fn shared_type(
        &self,
        wanted: SharedType,
        declare: impl FnOnce(String) -> TypeDefId,
    ) -> TypeDefId {
        let known = self.shared.declared.borrow().get_full(&wanted).map(|(at, _, &def)| (at, def));
        let (index, def) = known.unwrap_or_else(|| {
            let def = self.journal.unrecorded(|| declare(self.shared.new_name(&wanted)));
            let (index, _) = self.shared.declared.borrow_mut().insert_full(wanted, def);
            (index, def)
        });
        self.journal.record_shared(index);
        def
    }

    /// In the order in which they were first wanted.
    pub fn shared_types(&self) -> Vec<TypeDefId> {
        self.shared.declared.borrow().values().copied().collect()
    }
}
