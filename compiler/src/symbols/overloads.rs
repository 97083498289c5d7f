//! The methods of one name, and finding the few that a call may mean among very many.
//!
//! Only the program's own types can tell thousands of overloads apart. A parameter's type has a
//! *key* if nothing converts to it unless it mentions that type of the program: itself, or through
//! its bases, its constraints and the results of its implicit conversions.

use std::cell::{OnceCell, RefCell};
use std::ops::Deref;
use std::rc::Rc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{MemberRef, MethodRef, Origin, Symbols, Type, TypeDefId, TypeKind, Variance};

/// Fewer members than this are tried one by one, and not remembered.
pub(crate) const MANY_OVERLOADS: usize = 40;

/// How many of the first arguments are used to tell overloads apart.
const INDEXED_POSITIONS: usize = 4;

#[derive(Debug, Default)]
pub(crate) struct Overloads {
    methods: Vec<MethodRef>,
    by_parameter: OnceCell<Box<[TargetIndex; INDEXED_POSITIONS]>>,
}

impl Deref for Overloads {
    type Target = [MethodRef];

    fn deref(&self) -> &[MethodRef] {
        &self.methods
    }
}

impl Overloads {
    pub fn new(methods: Vec<MethodRef>) -> Rc<Overloads> {
        Rc::new(Overloads { methods, by_parameter: OnceCell::new() })
    }

    /// In order, the methods that may take the arguments, if that is not all of them. An argument
    /// has `None` if more than its type decides what it converts to.
    pub fn shortlist(
        &self,
        symbols: &Symbols,
        arguments: impl Iterator<Item = Option<Type>>,
    ) -> Option<Vec<MethodRef>> {
        if self.len() < MANY_OVERLOADS {
            return None;
        }
        let index = |position: usize| {
            let types = self.iter().map(|&method| parameter_type(symbols, method, position));
            TargetIndex::new(symbols, types)
        };
        let indexes = self.by_parameter.get_or_init(|| Box::new(std::array::from_fn(index)));
        let pairs = indexes.iter().zip(arguments);
        let lists = pairs.filter_map(|(index, argument)| index.lists(symbols, argument?));
        let shortest =
            lists.min_by_key(|lists| lists.iter().map(|list| list.len()).sum::<usize>())?;
        Some(merge(&shortest).into_iter().map(|position| self[position]).collect())
    }
}

/// The type that an argument in this position must convert to, if that is certain.
fn parameter_type(symbols: &Symbols, method: MethodRef, position: usize) -> Option<Type> {
    let overridden = std::iter::successors(Some(method), |&it| symbols.overridden_method(it));
    let is_params = |method: MethodRef| {
        symbols[method.def].parameters.get(position).is_some_and(|&it| symbols[it].is_params)
    };
    let parameter = symbols.signature(method).parameters.get(position)?;
    (!overridden.into_iter().any(is_params)).then_some(parameter.ty)
}

/// The positions in a list of types, by their keys.
#[derive(Debug, Default)]
pub(crate) struct TargetIndex {
    keyed: FxHashMap<TypeDefId, Vec<usize>>,
    others: Vec<usize>,
}

impl TargetIndex {
    pub fn new(symbols: &Symbols, targets: impl Iterator<Item = Option<Type>>) -> Self {
        let mut index = TargetIndex::default();
        for (position, target) in targets.enumerate() {
            let target = target.filter(|&ty| !symbols.contains_error(ty));
            match target.and_then(|ty| key(symbols, ty)) {
                Some(key) => index.keyed.entry(key).or_default().push(position),
                None => index.others.push(position),
            }
        }
        index
    }

    /// In order, the positions of the types that `source` may convert to. `None` stands for all.
    pub fn reached_from(&self, symbols: &Symbols, source: Type) -> Option<Vec<usize>> {
        self.lists(symbols, source).map(|lists| merge(&lists))
    }

    fn lists(&self, symbols: &Symbols, source: Type) -> Option<Vec<&[usize]>> {
        if self.keyed.is_empty() || source == Type::NULL || symbols.contains_error(source) {
            return None;
        }
        let mentioned = mentioned(symbols, source)?;
        let keyed = mentioned.into_iter().filter_map(|def| self.keyed.get(&def));
        Some(keyed.chain([&self.others]).map(Vec::as_slice).collect())
    }
}

fn merge(lists: &[&[usize]]) -> Vec<usize> {
    let mut positions = lists.concat();
    positions.sort_unstable();
    positions
}

/// The language has rules of its own for the core library's types.
fn is_own(symbols: &Symbols, def: TypeDefId) -> bool {
    symbols[def].origin == Origin::Source && !symbols.declarations.is_core_library
}

fn key(symbols: &Symbols, target: Type) -> Option<TypeDefId> {
    let (def, arguments) = match symbols.kind(target) {
        TypeKind::Array { element, .. } => return key(symbols, element),
        TypeKind::Named { def, arguments } => (def, arguments),
        _ => return None,
    };
    if !symbols.members_with_lacked(target, "op_Implicit").is_empty() {
        return None;
    }
    let pairs = symbols[def].type_parameters.iter().zip(arguments);
    let mut kept = pairs.filter(|pair| symbols[*pair.0].variance != Variance::In);
    let inner = kept.find_map(|(_, &argument)| key(symbols, argument));
    inner.or(is_own(symbols, def).then_some(def))
}

/// The program's types that `source` mentions, or `None` if one that it leads to is in error.
fn mentioned(symbols: &Symbols, source: Type) -> Option<Vec<TypeDefId>> {
    let mut found = Vec::new();
    let mut reached: IndexSet<Type, FxBuildHasher> = IndexSet::from_iter([source]);
    let mut next = 0;
    while let Some(&ty) = reached.get_index(next) {
        next += 1;
        match symbols.kind(ty) {
            TypeKind::Array { element, .. } => _ = reached.insert(element),
            TypeKind::Parameter(parameter) => reached.extend(&symbols.constraints(parameter).types),
            TypeKind::Named { def, arguments } => {
                reached.extend(arguments);
                if is_own(symbols, def) {
                    found.push(def);
                    let bases = symbols.bases(def);
                    reached.extend(bases.class.iter().chain(&bases.interfaces));
                    let conversions = symbols.methods_named(ty, "op_Implicit");
                    reached.extend(conversions.iter().map(|it| symbols[it.def].return_type));
                }
            }
            TypeKind::Error => return None,
            TypeKind::ByRef(_) | TypeKind::Null | TypeKind::Unsupported => {}
        }
    }
    found.sort_unstable();
    found.dedup();
    Some(found)
}

/// How a list of overloads was come by.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Search {
    /// Those that the type itself declares, accessible or not.
    Declared(Type),
    /// Member lookup. `site` is the type that asks and that of its receiver, where they matter.
    Lookup { ty: Type, arity: usize, is_invoked: bool, site: Option<(TypeDefId, Option<Type>)> },
}

/// The long lists of overloads that have been found so far.
#[derive(Default)]
pub(crate) struct KnownOverloads(RefCell<FxHashMap<Box<str>, ListsOfOneName>>);

type ListsOfOneName = FxHashMap<(Search, u32), Rc<Overloads>>;

impl Search {
    /// The names of a tuple's elements show in the methods' signatures.
    fn key(self) -> (Search, u32) {
        let (Search::Declared(ty) | Search::Lookup { ty, .. }) = self;
        (self, ty.exact_key())
    }
}

impl KnownOverloads {
    pub fn get(&self, name: &str, search: Search) -> Option<Rc<Overloads>> {
        self.0.borrow().get(name)?.get(&search.key()).cloned()
    }

    pub fn insert(&self, name: &str, search: Search, methods: &Rc<Overloads>) {
        self.0.borrow_mut().entry(name.into()).or_default().insert(search.key(), methods.clone());
    }
}

impl Symbols<'_> {
    /// `methods_with_lacked`, once every member is declared.
    pub fn declared_overloads(&self, owner: Type, name: &str) -> Rc<Overloads> {
        self.known_overloads.get(name, Search::Declared(owner)).unwrap_or_else(|| {
            let members = self.members_with_lacked(owner, name).into_iter();
            let methods = Overloads::new(members.filter_map(MemberRef::as_method).collect());
            if methods.len() >= MANY_OVERLOADS {
                self.known_overloads.insert(name, Search::Declared(owner), &methods);
            }
            methods
        })
    }
}
