//! What became of one call site.

use indexmap::IndexMap;
use minics_runtime::{Dispatch, Implementation, Method, Type};

use super::{source, why_not_optimised};
use crate::decisions::{Decision, Route};
use crate::engine::journal::{Journal, Position};
use crate::engine::{Engine, Site, Tier};
use crate::{EXPANDED, Subject};

pub struct CallSite {
    pub position: Position,
    pub callee: Method,
    pub instruction: &'static str,
    pub has_run: bool,
}

/// The entries of the best tier that there are any for.
fn of_best_tier<T>(
    entries: Option<&Vec<T>>,
    tier: impl Fn(&T) -> Tier,
) -> impl Iterator<Item = &T> {
    let entries = entries.map_or(&[][..], Vec::as_slice);
    let is_optimised = entries.iter().any(|entry| tier(entry) == Tier::Optimised);
    entries.iter().filter(move |entry| (tier(entry) == Tier::Optimised) == is_optimised)
}

/// The last word on each target. A cold copy of a site says nothing against a hot one.
fn decisions(journal: &Journal, position: Position, callee: Method) -> IndexMap<Method, Decision> {
    let mut decisions = IndexMap::new();
    for &(_, unit, decision) in of_best_tier(journal.inlinings.get(&position), |entry| entry.0) {
        // The JIT's own checks call methods that throw.
        if unit.method != callee && unit.method.module().is_core() && unit.never_returns() {
            continue;
        }
        let last = decisions.entry(unit.method).or_insert(decision);
        let is_rarer_copy = matches!((*last, decision), (Decision::Inlined { budget, .. }, Decision::TooLarge { budget: less, .. }) if less < budget);
        if !is_rarer_copy && !matches!(decision, Decision::Cold { .. } | Decision::Recursive) {
            *last = decision;
        }
    }
    decisions
}

fn receivers(site: &Site) -> Vec<(String, u64)> {
    let named = site.receivers().into_iter().map(|receiver| {
        let name = match site.method {
            // SAFETY: at a virtual site the key is the receiver's vtable.
            Some(_) => unsafe { Type::from_vtable(receiver.key as u32) }.to_string(),
            None => receiver.unit.map_or_else(|| "unknown".into(), |unit| unit.method.to_string()),
        };
        (name, receiver.count)
    });
    named.collect()
}

pub fn describe(engine: &Engine, journal: &Journal, call: &CallSite) -> Subject {
    let CallSite { position, callee, instruction, has_run } = *call;
    let routed = of_best_tier(journal.routes.get(&position), |entry| entry.0).last().copied();
    let decisions = decisions(journal, position, callee);
    let site = engine.sites.borrow().get(&position).copied();
    let receivers = site.map_or_else(Vec::new, receivers);
    let is_delegate =
        callee.implementation() == Implementation::Delegate && !callee.is_constructor();
    let is_virtual = instruction.ends_with("callvirt") && callee.dispatch() != Dispatch::Direct;
    let is_native = minics_runtime::Runtime::current().native(callee).is_some();
    let is_built_in =
        !is_native && !is_delegate && !is_virtual && callee.implementation() != Implementation::Il;
    let is_expanded = decisions.is_empty()
        && routed.is_none()
        && (is_built_in || journal.expansions.contains(&position));

    let through = match callee.dispatch() {
        _ if is_delegate => "through the delegate",
        Dispatch::Table(_) => "through the receiver's table",
        _ => "through the vtable",
    };
    let (one, many) =
        if is_delegate { ("target", "targets") } else { ("receiver type", "receiver types") };
    let dispatch = match routed.map(|(_, route)| route) {
        Some(Route::Hierarchy) => "direct: no other implementation exists".into(),
        Some(Route::Guarded { guards: 1 }) => format!("guarded on 1 {one}"),
        Some(Route::Guarded { guards }) => format!("guarded on {guards} {many}"),
        Some(Route::Cache) => "through the site's cache".into(),
        Some(Route::Table | Route::TooManyReceivers { .. }) => through.into(),
        None if is_expanded => EXPANDED.into(),
        None if is_native => "direct, to native code".into(),
        None if (is_virtual || is_delegate) && decisions.is_empty() => through.into(),
        None if is_virtual || is_delegate => format!("direct: the {one} is known"),
        None => "direct".into(),
    };

    // Targets go by the names that the receivers have.
    let name_of = |target: Method| {
        let seen = site.map_or_else(Vec::new, Site::receivers);
        let position =
            seen.iter().position(|each| each.unit.is_some_and(|unit| unit.method == target));
        position.map_or_else(|| target.to_string(), |position| receivers[position].0.clone())
    };
    let reason = match (decisions.first(), routed) {
        (Some((_, decision)), _) if decisions.len() == 1 => decision.to_string(),
        (Some(_), _) => decisions
            .iter()
            .map(|(target, decision)| format!("{}: {decision}", name_of(*target)))
            .collect::<Vec<_>>()
            .join("; "),
        _ if is_expanded => "the JIT knows this method, and makes no call".into(),
        _ if is_native => "it is native code".into(),
        _ if !has_run => "never ran".into(),
        (_, Some((_, Route::TooManyReceivers { seen }))) => {
            format!("{seen} {many}, none of them common enough")
        }
        (_, Some((Tier::Optimised, Route::Table))) if engine.options.no_dispatch_cache => {
            "the caches are switched off".into()
        }
        (_, Some((Tier::Optimised, Route::Table))) => "it runs too rarely to repay a guard".into(),
        (_, Some((Tier::Optimised, _))) => {
            format!("no {one} had been seen when its caller was optimised")
        }
        _ if journal.was_optimised(position) => "the optimised code has no need of the call".into(),
        _ => why_not_optimised(engine),
    };
    let guarded = match routed {
        Some((_, Route::Guarded { guards })) => {
            receivers.iter().take(guards).map(|(_, count)| count).sum()
        }
        _ => receivers.iter().map(|(_, count)| count).sum::<u64>(),
    };
    let is_inlined = |decision: &Decision| matches!(decision, Decision::Inlined { .. });
    Subject::Call {
        callee: callee.to_string(),
        instruction,
        dispatch,
        inlined: decisions.values().any(is_inlined) || is_expanded && !engine.options.no_inline,
        reason,
        receivers,
        is_own: source::is_users(callee),
        misses: site.map_or(0, |site| site.total() - guarded),
    }
}
