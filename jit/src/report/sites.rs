//! A remark for each site and each method of the user's that the JIT has looked at.

use indexmap::{IndexMap, IndexSet};
use minics_il::{Instruction, OpCode};
use minics_runtime::{Method, Type, TypeKind};

use super::calls::{self, CallSite};
use super::source::{self, is_users};
use super::survivors::Survivors;
use super::why_not_optimised;
use crate::decisions::Decision;
use crate::engine::journal::{Journal, Position};
use crate::engine::{Compilation, Engine, Tier, Unit, Variant};
use crate::{Remark, Subject};

pub fn remarks(engine: &Engine) -> Vec<Remark> {
    let journal = engine.journal.borrow();
    let survivors = Survivors::new(&journal);
    let mut compiled: IndexMap<Method, Vec<&Compilation>> = IndexMap::new();
    let is_body = |unit: Unit| {
        matches!(unit.variant, Variant::Direct | Variant::UnderLock | Variant::Loop(_))
    };
    for &compilation in
        journal.compilations.iter().filter(|each| is_users(each.unit.method) && is_body(each.unit))
    {
        compiled.entry(compilation.unit.method).or_default().push(compilation);
    }
    let inlined = journal
        .inlinings
        .values()
        .flatten()
        .filter(|entry| matches!(entry.2, Decision::Inlined { .. }));
    let methods: IndexSet<Method> =
        compiled.keys().copied().chain(inlined.map(|entry| entry.1.method)).collect();

    // The instantiations of a generic method share its sites, and the busiest speaks for them all.
    let mut merged = IndexMap::new();
    for method in methods.into_iter().filter(|&method| is_users(method)) {
        let of_method =
            compiled.get(&method).map(|compilations| method_remark(method, compilations));
        for remark in
            of_method.into_iter().chain(site_remarks(engine, &journal, &survivors, method))
        {
            let key = (
                method.module(),
                method.token(),
                remark.il_offset,
                std::mem::discriminant(&remark.subject),
            );
            let busiest: &mut Remark = merged.entry(key).or_insert_with(|| remark.clone());
            if remark.count > busiest.count {
                *busiest = remark;
            }
        }
    }
    merged.into_values().collect()
}

fn method_remark(method: Method, compilations: &[&Compilation]) -> Remark {
    let best = compilations.iter().max_by_key(|each| each.tier == Tier::Optimised);
    let subject = Subject::Method {
        tier: best.map_or(Tier::Quick, |best| best.tier).number(),
        code_size: best.map_or(0, |best| best.placed().bytes.len()),
        history: compilations
            .iter()
            .map(|each| (each.at.as_secs_f64() * 1e3, each.cause.to_owned()))
            .collect(),
    };
    let count = Unit::direct(method).entries.get();
    Remark {
        caller: method.to_string(),
        il_offset: 0,
        source: source::start(method),
        count,
        subject,
    }
}

fn site_remarks(
    engine: &Engine,
    journal: &Journal,
    survivors: &Survivors,
    method: Method,
) -> Vec<Remark> {
    let Ok(outline) = Unit::direct(method).outline() else { return Vec::new() };
    let entries = Unit::direct(method).entries.get();
    let is_counted = entries > 0;
    let mut remarks = Vec::new();
    for stretch in &outline.stretches {
        let count =
            if stretch.offset == 0 && !stretch.is_target { entries } else { stretch.count.get() };
        let mut is_constrained = false;
        for instruction in &outline.instructions[stretch.instructions.clone()] {
            let position = (method, instruction.offset);
            let call = call_site(position, instruction, is_constrained, count > 0 || !is_counted);
            is_constrained = instruction.opcode == OpCode::Constrained;
            let subjects = [
                call.map(|call| calls::describe(engine, journal, &call)),
                check(journal, survivors, position, instruction, stretch.loop_depth > 0),
                allocation(journal, survivors, position, instruction),
            ];
            remarks.extend(subjects.into_iter().flatten().map(|subject| Remark {
                caller: method.to_string(),
                il_offset: instruction.offset,
                source: source::expression(method, instruction.offset),
                count,
                subject,
            }));
        }
    }
    remarks
}

fn call_site(
    position: Position,
    at: &Instruction,
    is_constrained: bool,
    has_run: bool,
) -> Option<CallSite> {
    let instruction = match at.opcode {
        OpCode::Call => "call",
        OpCode::Callvirt if is_constrained => "constrained. callvirt",
        OpCode::Callvirt => "callvirt",
        OpCode::Newobj => "newobj",
        _ => return None,
    };
    Some(CallSite {
        position,
        callee: position.0.resolve_method(at.token()).ok()?,
        instruction,
        has_run,
    })
}

fn check(
    journal: &Journal,
    survivors: &Survivors,
    position: Position,
    at: &Instruction,
    in_loop: bool,
) -> Option<Subject> {
    let is_element_access =
        (OpCode::Ldelema as u16..=OpCode::Stelem as u16).contains(&(at.opcode as u16));
    match survivors.checks.get(&position) {
        Some(&reason) => Some(Subject::Check { removed: false, in_loop, reason: reason.into() }),
        None if is_element_access && journal.was_optimised(position) => {
            let reason = "the index is known to be in range, or has been checked already".into();
            Some(Subject::Check { removed: true, in_loop, reason })
        }
        None => None,
    }
}

fn allocation(
    journal: &Journal,
    survivors: &Survivors,
    position: Position,
    at: &Instruction,
) -> Option<Subject> {
    let method = position.0;
    let is_plain_class =
        |ty: &Type| ty.kind() == TypeKind::Class && !ty.is_core("System", "String");
    let ty = match at.opcode {
        OpCode::Newobj => {
            method.resolve_method(at.token()).ok().map(Method::owner).filter(is_plain_class)?
        }
        OpCode::Newarr => method.resolve_type(at.token()).ok()?.array_of(),
        OpCode::Box => method.resolve_type(at.token()).ok().filter(|ty| ty.is_value_type())?,
        _ => return None,
    };
    let (removed, reason) = match survivors.allocations.get(&position) {
        Some(reason) => (false, reason.clone()),
        None if journal.was_optimised(position) => {
            (true, "the optimised code never lets it out, or never reaches it".into())
        }
        None => (false, why_not_optimised(Engine::current())),
    };
    let is_own = at.opcode == OpCode::Newobj
        && !ty.is_delegate()
        && method.resolve_method(at.token()).is_ok_and(is_users);
    Some(Subject::Allocation {
        type_name: ty.to_string(),
        is_own,
        is_box: at.opcode == OpCode::Box,
        removed,
        reason,
    })
}
