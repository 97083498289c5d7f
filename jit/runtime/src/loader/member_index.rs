//! Finding members by name or signature, in a time that does not grow with the size of their type.
//!
//! A type with few members is searched in place, which reads nothing else. One with many gets an
//! index at the first search.

use minics_il::{FieldId, Handle, MethodDefId, MethodImpl, Token, TypeDefId};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::memo::lock;
use super::{Method, Module, Signature, Type, leak};

/// The most members that are searched in place. No type of the class library that a short program
/// uses has more.
const FEW_MEMBERS: usize = 400;
/// The most overloads, or explicit overrides, that are compared one by one.
const FEW_ALIKE: usize = 64;

type Rows = SmallVec<[MethodDefId; 4]>;
pub(super) type Methods = SmallVec<[Method; 1]>;

/// The members of a definition.
#[derive(Default)]
pub(super) struct MemberIndex {
    methods: FxHashMap<&'static str, Vec<MethodDefId>>,
    by_spelling: FxHashMap<(&'static str, &'static [u8]), MethodDefId>,
    fields: FxHashMap<&'static str, FieldId>,
}

/// For each much overloaded name in a type: its methods, by generic arity and signature.
pub(super) type Overloads =
    FxHashMap<&'static str, FxHashMap<(usize, &'static Signature), Methods>>;

/// The explicit overrides of a type that has many.
#[derive(Default)]
pub(super) struct MethodImpls {
    body_of: FxHashMap<Method, Token>,
    declarations_of: FxHashMap<Token, SmallVec<[Method; 1]>>,
}

impl MemberIndex {
    /// None for a definition with few members.
    fn of(module: Module, id: TypeDefId) -> Option<&'static MemberIndex> {
        let assembly = module.assembly();
        if assembly.methods_of(id).len() + assembly.fields_of(id).len() <= FEW_MEMBERS {
            return None;
        }
        if let Some(index) = lock(&module.0.member_indices).get(&id) {
            return Some(index);
        }
        let mut index = MemberIndex::default();
        for method in assembly.methods_of(id) {
            let row = assembly.method_def(method);
            index.methods.entry(row.name).or_default().push(method);
            index.by_spelling.entry((row.name, row.signature)).or_insert(method);
        }
        for field in assembly.fields_of(id) {
            index.fields.entry(assembly.field(field).name).or_insert(field);
        }
        Some(lock(&module.0.member_indices).entry(id).or_insert_with(|| leak(index)))
    }

    fn rows_named(&self, name: &str) -> &[MethodDefId] {
        self.methods.get(name).map_or(&[], Vec::as_slice)
    }
}

impl Type {
    fn index(self) -> Option<&'static MemberIndex> {
        let (module, id) = self.definition()?;
        MemberIndex::of(module, id)
    }

    /// The methods of that name that it declares, in order.
    pub fn methods_named(self, name: &str) -> impl DoubleEndedIterator<Item = Method> + use<> {
        let rows: Rows = match (self.index(), self.definition()) {
            (Some(index), _) => index.rows_named(name).into(),
            (None, Some((module, id))) => module.assembly().methods_named(id, name).collect(),
            (None, None) => Rows::new(),
        };
        rows.into_iter().map(move |id| Method::defined(self, id))
    }

    /// The method with this name and these very bytes as its signature.
    pub(super) fn method_spelt(self, name: &'static str, blob: &'static [u8]) -> Option<Method> {
        match self.index() {
            Some(index) => Some(Method::defined(self, *index.by_spelling.get(&(name, blob))?)),
            None => self.methods_named(name).find(|method| method.signature_blob() == blob),
        }
    }

    /// The methods with this name, generic arity and signature, in order. Type arguments can make
    /// several alike.
    pub(super) fn methods_matching(self, name: &str, arity: usize, wanted: &Signature) -> Methods {
        if let Some(index) = self.index()
            && index.rows_named(name).len() > FEW_ALIKE
        {
            let overloads = self.0.overloads.get_or(|| Box::new(self.survey_overloads(index)));
            return overloads[name].get(&(arity, wanted)).cloned().unwrap_or_default();
        }
        let matches = |method: &Method| {
            method.parameter_count() == wanted.parameters.len()
                && method.generic_arity() == arity
                && method.signature() == Ok(wanted)
        };
        self.methods_named(name).filter(matches).collect()
    }

    fn survey_overloads(self, index: &MemberIndex) -> Overloads {
        let mut overloads = Overloads::default();
        for (&name, rows) in index.methods.iter().filter(|(_, rows)| rows.len() > FEW_ALIKE) {
            let alike = overloads.entry(name).or_default();
            for method in rows.iter().map(|&id| Method::defined(self, id)) {
                if let Ok(signature) = method.signature() {
                    alike.entry((method.generic_arity(), signature)).or_default().push(method);
                }
            }
        }
        overloads
    }

    /// The row of the field of that name that it declares.
    pub(super) fn field_row(self, name: &str) -> Option<FieldId> {
        if let Some(index) = self.index() {
            return index.fields.get(name).copied();
        }
        let (module, id) = self.definition()?;
        module.assembly().fields_of(id).find(|&field| module.assembly().field(field).name == name)
    }

    fn method_impl_rows(self) -> impl Iterator<Item = MethodImpl> {
        self.definition().into_iter().flat_map(|(module, id)| module.assembly().method_impls_of(id))
    }

    fn many_method_impls(self) -> Option<&'static MethodImpls> {
        if let Some(known) = self.0.method_impls.get() {
            return Some(known);
        }
        self.method_impl_rows().nth(FEW_ALIKE).filter(|_| !self.module().is_core())?;
        let mut impls = MethodImpls::default();
        for row in self.method_impl_rows() {
            if let Ok(declaration) = self.context().method(row.declaration) {
                impls.body_of.entry(declaration).or_insert(row.body);
                impls.declarations_of.entry(row.body).or_default().push(declaration);
            }
        }
        Some(self.0.method_impls.offer(Box::new(impls)))
    }

    /// The method with which it explicitly overrides or implements another.
    pub(super) fn explicit_override(self, declaration: Method) -> Option<Method> {
        let assembly = self.module().assembly();
        let name_of = |token: Token| match token.handle() {
            Handle::MethodDef(id) => assembly.method_def(id).name,
            Handle::MemberRef(id) => assembly.member_ref(id).name,
            _ => "",
        };
        let declares = |row: &MethodImpl| {
            name_of(row.declaration) == declaration.name()
                && self.context().method(row.declaration) == Ok(declaration)
        };
        let body = match self.many_method_impls() {
            Some(impls) => *impls.body_of.get(&declaration)?,
            None => self.method_impl_rows().find(declares)?.body,
        };
        self.context().method(body).ok()
    }

    /// The methods that one of its own explicitly overrides or implements.
    pub(super) fn explicitly_overridden(self, body: Method) -> Methods {
        if let Some(impls) = self.many_method_impls() {
            return impls.declarations_of.get(&body.token()).cloned().unwrap_or_default();
        }
        let rows = self.method_impl_rows().filter(|row| row.body == body.token());
        rows.filter_map(|row| self.context().method(row.declaration).ok()).collect()
    }
}
