//! The numbers in the names of state machines and nested functions, as in `<Squares>d__3` and
//! `<Main>g__Walk|3_0`.
//!
//! A program shows these names when it prints an iterator or a stack trace, so they are counted as
//! Roslyn counts them: a method's number is its place among the members of its type.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::symbols::{
    BodyKind, Flags, Member, MethodId, MethodKind, Origin, RecordMember, Symbols,
};

#[derive(Default)]
pub(super) struct Ordinals(RefCell<FxHashMap<MethodId, usize>>);

impl Ordinals {
    pub fn of(&self, symbols: &Symbols, method: MethodId) -> usize {
        let mut known = self.0.borrow_mut();
        if !known.contains_key(&method) {
            let mut members = symbols.members(symbols[method].owner);
            members.retain(|&member| !is_made_by_lowering(symbols, member));
            members.sort_by_cached_key(|&member| {
                (is_counted_last(symbols, member), symbols.header(member).span)
            });
            for (ordinal, member) in members.into_iter().enumerate() {
                if let Member::Method(id) = member {
                    known.entry(id).or_insert(ordinal);
                }
            }
        }
        known.get(&method).copied().unwrap_or_default()
    }
}

/// Which of these there are depends on what this thread has lowered so far.
fn is_made_by_lowering(symbols: &Symbols, member: Member) -> bool {
    match member {
        Member::Type(id) => symbols[id].origin == Origin::Synthesized,
        Member::Method(id) => symbols[id].body == BodyKind::Lowered,
        Member::Field(_) | Member::Property(_) | Member::Event(_) => false,
    }
}

fn is_counted_last(symbols: &Symbols, member: Member) -> bool {
    let header = symbols.header(member);
    let is_implicit =
        header.flags.contains(Flags::IMPLICIT) && !header.flags.contains(Flags::PRIMARY);
    match member {
        // A field that keeps a primary constructor's parameter has no span, and so comes first.
        Member::Field(id) => matches!(symbols[id].associated.get(), Some(Member::Event(_))),
        _ if header.origin != Origin::Source => true,
        Member::Method(id) => match symbols[id].body {
            BodyKind::Record(kind) => kind != RecordMember::EqualityContract,
            _ => {
                is_implicit
                    && matches!(
                        symbols[id].kind,
                        MethodKind::Constructor | MethodKind::StaticConstructor
                    )
            }
        },
        _ => false,
    }
}
