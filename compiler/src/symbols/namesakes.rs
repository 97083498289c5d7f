//! Finding, among very many members of one name, those that may have a method's signature.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{MANY_OVERLOADS, MemberRef, MethodRef, Symbols, Type};

#[derive(Default)]
pub(super) struct Namesakes(RefCell<FxHashMap<OwnerAndName, Rc<BySignature>>>);

type OwnerAndName = (u32, Box<str>);

#[derive(Default)]
struct BySignature {
    members: Vec<MemberRef>,
    /// Positions in `members`.
    methods: FxHashMap<Vec<Option<Type>>, Vec<usize>>,
    /// What is not a method, or is in error.
    others: Vec<usize>,
}

impl Symbols<'_> {
    /// `members_named`, less perhaps the sound methods that take other types than `model` does.
    pub fn members_like(
        &self,
        owner: Type,
        name: &str,
        model: Option<MethodRef>,
    ) -> Vec<MemberRef> {
        let count = self.definition(owner).map_or(0, |def| self.listed_count(def, name));
        let Some(model) = model.filter(|_| count >= MANY_OVERLOADS) else {
            return self.members_named(owner, name);
        };
        let key = (owner.exact_key(), Box::from(name));
        let known = self.namesakes.0.borrow().get(&key).cloned();
        let index = known.filter(|index| index.members.len() == count).unwrap_or_else(|| {
            let index = Rc::new(self.by_signature(owner, name));
            self.namesakes.0.borrow_mut().insert(key, index.clone());
            index
        });
        let mut positions = index.others.clone();
        positions.extend(index.methods.get(&self.closed_parameters(model)).into_iter().flatten());
        positions.sort_unstable();
        positions.into_iter().map(|position| index.members[position]).collect()
    }

    fn by_signature(&self, owner: Type, name: &str) -> BySignature {
        let is_sound = |method: &MethodRef| {
            let signature = self.signature(*method);
            let types = signature.parameters.iter().map(|parameter| parameter.ty);
            !types.chain([signature.return_type]).any(|ty| self.contains_error(ty))
        };
        let mut index = BySignature::default();
        let members = self.members_named(owner, name);
        for (position, member) in members.iter().enumerate() {
            let list = match member.as_method().filter(is_sound) {
                Some(method) => index.methods.entry(self.closed_parameters(method)).or_default(),
                None => &mut index.others,
            };
            list.push(position);
        }
        BySignature { members, ..index }
    }

    fn closed_parameters(&self, method: MethodRef) -> Vec<Option<Type>> {
        self.signature(method).parameters.iter().map(|it| self.signature_key(it.ty)).collect()
    }

    /// What the types in one place of two equal signatures share. Each may have type parameters of
    /// its own, so only the definition of an open type counts.
    pub fn signature_key(&self, ty: Type) -> Option<Type> {
        match self.is_open(ty) {
            true => self.definition(ty).map(|def| self.instance_type(def)),
            false => Some(ty),
        }
    }
}
