//! The members and interfaces that .NET's library has, and the referenced one lacks.
//!
//! The binder sees them beside the library's own, so that it chooses what Roslyn would choose.
//! Choosing one is an `MC` error. The later phases never ask for them.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::listed::{self, RowReader};
use super::members::SEARCHES_BEFORE_INDEX;
use super::{
    Accessibility, Flags, Member, MemberRef, Members, MethodRef, Origin, Symbols, Type, TypeDefId,
};
use crate::dotnet::{self, Listing, Row};

#[derive(Default)]
pub(super) struct Lacked {
    listings: RefCell<FxHashMap<TypeDefId, Option<Listing>>>,
    members: RefCell<FxHashMap<TypeDefId, Asked>>,
    /// For each type, the rows of the names asked for so far.
    rows_by_name: RefCell<FxHashMap<TypeDefId, ByName<Rc<[Row]>>>>,
    /// The row of each lacked member, and of the library's members that have been asked about.
    rows: RefCell<FxHashMap<Member, Option<Row>>>,
    extension_classes: RefCell<ByName<Rc<[TypeDefId]>>>,
    /// The types that rows have named, by namespace and name.
    pub types: RefCell<FxHashMap<(&'static str, &'static str), TypeDefId>>,
}

type ByName<T> = FxHashMap<Box<str>, T>;

/// What is known of one type's lacked members.
#[derive(Default)]
struct Asked {
    answers: ByName<Members>,
    /// The names of all its members on .NET, once it has been asked for many.
    listed: Option<FxHashSet<&'static str>>,
}

impl Symbols<'_> {
    /// What .NET declares for a type of the class library, or for one that it lacks.
    pub fn dotnet_listing(&self, def: TypeDefId) -> Option<Listing> {
        if matches!(self[def].origin, Origin::Source | Origin::Synthesized | Origin::Missing) {
            return None;
        }
        if let Some(&known) = self.lacked.listings.borrow().get(&def) {
            return known;
        }
        let mut path: Vec<String> =
            self.enclosing_types(def).map(|def| self.metadata_name(def)).collect();
        path.reverse();
        let listing = Listing::find(&self[self[def].namespace].full_name, &path.join("+"));
        let listing = listing.filter(|_| self.is_of_class_library(def));
        self.lacked.listings.borrow_mut().insert(def, listing);
        listing
    }

    fn is_of_class_library(&self, def: TypeDefId) -> bool {
        let core = self.definition(Type::OBJECT).map(|object| self[object].origin);
        match (self[def].origin, core) {
            (Origin::Imported { assembly, .. }, Some(Origin::Imported { assembly: core, .. })) => {
                assembly == core
            }
            (origin, _) => origin == Origin::Lacked,
        }
    }

    /// How .NET declares a member or a type of the class library.
    pub fn dotnet_row(&self, member: Member) -> Option<Row> {
        if let Member::Type(def) = member {
            return Some(self.dotnet_listing(def)?.row);
        }
        let owner = self.header(member).owner?;
        self.dotnet_listing(owner)?;
        if let Some(&known) = self.lacked.rows.borrow().get(&member) {
            return known;
        }
        let rows = self.rows_named(owner, self.lookup_name(member));
        let row = rows.iter().copied().find(|&row| listed::describes(self, row, member));
        self.lacked.rows.borrow_mut().insert(member, row);
        row
    }

    fn rows_named(&self, def: TypeDefId, name: &str) -> Rc<[Row]> {
        let Some(listing) = self.dotnet_listing(def) else { return Rc::default() };
        let mut types = self.lacked.rows_by_name.borrow_mut();
        let names = types.entry(def).or_default();
        names.entry(name.into()).or_insert_with(|| listing.members(name).collect()).clone()
    }

    /// The members of that name that `def` itself declares only on .NET. Nested types are not among
    /// them.
    pub fn lacked_members(&self, def: TypeDefId, name: &str) -> Members {
        if self[def].origin == Origin::Source {
            return Members::new();
        }
        if let Some(asked) = self.lacked.members.borrow().get(&def) {
            if asked.listed.as_ref().is_some_and(|listed| !listed.contains(name)) {
                return Members::new();
            }
            if let Some(known) = asked.answers.get(name) {
                return Members::from_slice(known);
            }
        }
        let members = self.find_lacked_members(def, name);
        let listing = self.dotnet_listing(def);
        let mut types = self.lacked.members.borrow_mut();
        let asked = types.entry(def).or_default();
        asked.answers.insert(name.into(), members.clone());
        if asked.answers.len() == SEARCHES_BEFORE_INDEX {
            asked.listed = Some(listing.into_iter().flat_map(Listing::member_names).collect());
        }
        members
    }

    fn find_lacked_members(&self, def: TypeDefId, name: &str) -> Members {
        let mut rows = self.rows_named(def, name).to_vec();
        rows.retain(|row| !row.is("type"));
        if rows.is_empty() {
            return Members::new();
        }
        let own = if self[def].origin == Origin::Lacked {
            Members::new()
        } else {
            self.declared_members(def, name)
        };
        // The library's surface is a subset of .NET's, so it is enough to count.
        if own.iter().filter(|&&member| self.would_be_listed(member)).count() == rows.len() {
            rows.clear();
        }
        rows.retain(|&row| !own.iter().any(|&member| listed::describes(self, row, member)));
        let mut members = Members::new();
        for row in rows {
            if let Some(member) = RowReader::of_type(self, def).member(def, row) {
                self.lacked.rows.borrow_mut().insert(member, Some(row));
                members.push(member);
            }
        }
        members
    }

    fn would_be_listed(&self, member: Member) -> bool {
        let header = self.header(member);
        let takes_pointer = match member {
            Member::Method(id) => {
                self[id].parameters.iter().any(|&it| self[it].ty == Type::UNSUPPORTED)
            }
            _ => false,
        };
        let is_visible =
            !matches!(header.accessibility, Accessibility::Private | Accessibility::Internal);
        is_visible
            && !takes_pointer
            && !header.flags.contains(Flags::OVERRIDE)
            && !matches!(member, Member::Type(_))
    }

    /// `members_named`, and then those that the library lacks.
    pub fn members_with_lacked(&self, owner: Type, name: &str) -> Vec<MemberRef> {
        let Some(def) = self.definition(owner) else { return Vec::new() };
        let through_owner = |&def: &Member| MemberRef { owner, def };
        let mut members: Vec<_> =
            self.declared_members(def, name).iter().map(through_owner).collect();
        if !matches!(self[def].origin, Origin::Lacked | Origin::Source) {
            members.extend(self.lacked_members(def, name).iter().map(through_owner));
        }
        members
    }

    pub fn methods_with_lacked(&self, owner: Type, name: &str) -> Vec<MethodRef> {
        self.members_with_lacked(owner, name).into_iter().filter_map(MemberRef::as_method).collect()
    }

    pub fn is_lacked(&self, member: Member) -> bool {
        self.header(member).origin == Origin::Lacked
    }

    /// The constructions of `interface` that `ty` implements only on .NET.
    pub fn lacked_interfaces(&self, ty: Type, interface: TypeDefId) -> Vec<Type> {
        let mut found = Vec::new();
        if self.dotnet_listing(interface).is_none() {
            return found;
        }
        let own = self.all_interfaces(ty);
        let name = self.metadata_name(interface);
        for owner in self.base_classes(ty).chain(own.iter().copied()) {
            let Some(def) = self.definition(owner) else { continue };
            let Some(listing) = self.dotnet_listing(def) else { continue };
            for mut words in listing.row.slots().skip(1) {
                if words.peek().is_some_and(|word| listed::simple_name(word) == name) {
                    found.push(self.through(owner, RowReader::of_type(self, def).ty(&mut words)));
                }
            }
        }
        found.retain(|listed| !own.contains(listed) && self.definition(*listed) == Some(interface));
        found
    }

    /// The classes that have an extension method of that name on .NET.
    pub fn dotnet_extension_classes(&self, method: &str) -> Rc<[TypeDefId]> {
        if let Some(known) = self.lacked.extension_classes.borrow().get(method) {
            return known.clone();
        }
        let names =
            dotnet::extension_classes(method).filter(|_| !self.importer.references.is_empty());
        let classes: Rc<[TypeDefId]> = names
            .filter_map(|(namespace, name)| listed::definition(self, namespace, name))
            .collect();
        self.lacked.extension_classes.borrow_mut().insert(method.into(), classes.clone());
        classes
    }
}
