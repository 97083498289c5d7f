//! The bounds checks and allocations that are left in optimised code, and why.

use rustc_hash::FxHashMap;

use super::source::is_users;
use crate::engine::journal::{Journal, Position};
use crate::ir::{Check, Exit, Function, Op, Target, Value};

#[derive(Default)]
pub struct Survivors {
    /// One that comes from inlined library code is put down to the call that brought it in.
    pub checks: FxHashMap<Position, &'static str>,
    pub allocations: FxHashMap<Position, String>,
}

impl Survivors {
    pub fn new(journal: &Journal) -> Survivors {
        let mut survivors = Survivors::default();
        for (compilation, function) in &journal.functions {
            if compilation
                .unit
                .optimised
                .get()
                .is_some_and(|latest| std::ptr::eq(latest, *compilation))
            {
                survivors.add(function);
            }
        }
        survivors
    }

    fn add(&mut self, function: &Function) {
        // A loop's first turn and its other versions keep checks that the hot copy has lost.
        let mut hottest: FxHashMap<u32, f32> = FxHashMap::default();
        for (block, value) in function.placed() {
            let weight = hottest.entry(function[value].location).or_default();
            *weight = weight.max(function[block].weight);
        }
        for (block, value) in function.placed() {
            let location = function[value].location;
            let mut chain = function.inline_chain(location);
            let position =
                |location: &minics_runtime::Location| (location.method, location.il_offset);
            match function[value].op {
                Op::Check(Check::Bounds) if function[block].weight * 8.0 >= hottest[&location] => {
                    let site = chain.find(|location| is_users(location.method)).map(position);
                    self.checks.extend(site.map(|site| (site, why_checked(function, value))));
                }
                Op::New(_) | Op::NewArray(_) => {
                    let site =
                        chain.next().filter(|location| is_users(location.method)).map(position);
                    self.allocations
                        .extend(site.map(|site| (site, why_allocated(function, value))));
                }
                _ => {}
            }
        }
    }
}

fn why_checked(function: &Function, check: Value) -> &'static str {
    let mut index = function.argument(check, 0);
    while matches!(function[index].op, Op::Unary(_)) {
        index = function.argument(index, 0);
    }
    match function[index].op {
        Op::Constant(_) => "nothing before it shows that the length is greater than this index",
        Op::Load(_) => "the index comes from memory, so it could be anything",
        Op::Result(_) => "the index comes from a call, so it could be anything",
        Op::Parameter => "no test before it bounds the index by this very length",
        _ => "the index is computed, and could not be shown to stay within the length",
    }
}

fn why_allocated(function: &Function, object: Value) -> String {
    match function[object].op {
        Op::NewArray(_) => return "arrays always go on the heap".into(),
        Op::New(ty) if ty.has_finalizer() => return "it has a finaliser".into(),
        _ => {}
    }
    let by_instruction = function.placed().find_map(|(_, user)| {
        let position = function[user].arguments.iter().rposition(|&argument| argument == object)?;
        match function[user].op {
            Op::Store(_) if position > 0 => {
                Some("it is stored in another object or a static".into())
            }
            Op::Load(_) | Op::Store(_) => None,
            Op::Call(call) => Some(match call.target {
                Target::Direct(unit) => {
                    format!("it is passed to {}, which was not inlined", unit.method)
                }
                Target::Virtual(method) => {
                    format!("it is passed to {method}, whose target is not known")
                }
                Target::Raise(_) => "it is thrown".into(),
                Target::Indirect | Target::Native(_) => {
                    "it is passed to a call that was not inlined".into()
                }
            }),
            _ => Some("its address is used".into()),
        }
    });
    let by_exit = || {
        let block = function
            .blocks
            .iter()
            .find(|block| block.terminator.uses().any(|value| value == object))?;
        let is_returned = block.terminator.exit == Exit::Return;
        Some(
            if is_returned {
                "it is returned"
            } else {
                "its variable may hold another object where paths meet"
            }
            .into(),
        )
    };
    by_instruction.or_else(by_exit).unwrap_or_else(|| "it is too large to live in the frame".into())
}
