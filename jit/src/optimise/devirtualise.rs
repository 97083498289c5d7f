//! Binds the virtual, interface and delegate calls whose target `simplify` could not prove.
//!
//!     o.M()    =>    if (o is exactly A) A.M(o) else if (o is exactly B) B.M(o) else o.M()
//!
//! The guards are a site's inline cache entries, written into the code. They come from the counts
//! of all the receivers seen, so the order in which types arrived does not matter. The last call
//! goes on counting, and if it turns hot the method is compiled again.

use minics_runtime::Method;

use super::Context;
use super::inline;
use super::splice::open_call;
use crate::decisions::Route;
use crate::engine::{Engine, Tier, Unit};
use crate::import::Counting;
use crate::ir::{
    Binding, Block, Call, Clause, Condition, Edge, Function, Op, Target, Terminator, Ty, Value,
};

const MOST_GUARDS: usize = 4;
/// A site with less heat than this does not repay its guards.
const COOLEST: f32 = 0.03;

struct Guard {
    /// The receiver's vtable, or the delegate's code.
    key: Value,
    unit: Unit,
    share: f32,
}

/// Gives whether any call became direct.
pub fn run(function: &mut Function, context: &mut Context) -> bool {
    let is_open = |&(_, value): &(Block, Value)| {
        matches!(
            function[value].op,
            Op::Call(Call {
                target: Target::Virtual(_) | Target::Indirect,
                binding: Binding::Open,
                ..
            })
        )
    };
    let sites: Vec<_> = function.placed().filter(is_open).collect();
    let unit_of_heat = inline::unit_of_heat(function);
    let mut changed = false;
    for (block, value) in sites.into_iter().rev() {
        let route = bind(function, context, block, value, function[block].weight / unit_of_heat);
        context.note_route(function, value, route);
        changed |= matches!(route, Route::Hierarchy | Route::Guarded { .. });
    }
    if changed {
        function.resolve_aliases();
    }
    changed
}

fn bind(
    function: &mut Function,
    context: &Context,
    block: Block,
    value: Value,
    heat: f32,
) -> Route {
    let Op::Call(call) = function[value].op else { unreachable!("only calls are bound") };
    let method = call.target.virtual_method();
    let is_interface = method.is_some_and(|method| method.owner().is_interface());
    let location = function.locations[function[value].location as usize];
    let mut settle = |binding: Binding| function[value].op = call.bound(binding);
    if (is_interface && context.no_dispatch_cache) || location.is_hidden() {
        settle(Binding::Plain);
        return Route::Table;
    }
    let unprofiled = match context.counting {
        Counting::Nowhere if is_interface => Binding::Cached,
        Counting::Nowhere => Binding::Plain,
        _ => Binding::Profiled,
    };
    settle(unprofiled);
    let fallback_route = if is_interface { Route::Cache } else { Route::Table };
    if context.tier == Tier::Quick {
        return fallback_route;
    }
    if let Some(only) = method.and_then(Method::sole_implementation) {
        function[value].op =
            Op::Call(Call { target: Target::Direct(Unit::on_object(only)), ..call });
        return Route::Hierarchy;
    }
    let site = Engine::current().site(location, method);
    let (receivers, total) = (site.receivers(), site.total());
    if receivers.is_empty() {
        return fallback_route;
    }
    let share = |count: u64| count as f32 / total as f32;
    let is_complete = receivers.len() <= MOST_GUARDS;
    let mut likely: Vec<_> = receivers
        .iter()
        .take(MOST_GUARDS)
        .filter(|each| is_complete || share(each.count) >= 0.15)
        .collect();
    let covered: f32 = likely.iter().map(|each| share(each.count)).sum();
    if covered < 0.5 || heat < COOLEST {
        likely.clear();
    }
    let guards: Vec<Guard> = (likely.into_iter())
        .filter_map(|receiver| {
            let unit = receiver.unit?;
            let key = match method {
                Some(_) => function.constant(Ty::I32, receiver.key as i64),
                None => function.floating(Op::Entry(unit), Ty::I64),
            };
            Some(Guard { key, unit, share: share(receiver.count) })
        })
        .collect();
    let expects_others = guards.len() < receivers.len();
    let binding = if expects_others || unprofiled != Binding::Profiled {
        Binding::Plain
    } else {
        Binding::Profiled
    };
    function[value].op = call.bound(binding);
    if guards.is_empty() {
        return if is_complete {
            Route::Table
        } else {
            Route::TooManyReceivers { seen: receivers.len() }
        };
    }
    add_guards(
        function,
        block,
        value,
        &guards,
        if expects_others { (1.0 - covered).max(0.001) } else { 0.0 },
    );
    Route::Guarded { guards: guards.len() }
}

fn add_guards(
    function: &mut Function,
    mut block: Block,
    value: Value,
    guards: &[Guard],
    unguarded: f32,
) {
    let Op::Call(fallback) = function[value].op else { unreachable!("only calls are guarded") };
    let (arguments, location, weight) =
        (function[value].arguments.clone(), function[value].location, function[block].weight);
    let (rest, cover) = open_call(function, block, value);
    let (tested, passed) = match fallback.target {
        Target::Indirect => (arguments[0], &arguments[1..]),
        _ => {
            (function.append(block, Op::VTable, Ty::I32, &arguments[..1], location), &arguments[..])
        }
    };
    let call_in = |function: &mut Function, block: Block, call: Call, arguments: &[Value]| {
        let onwards = Edge {
            target: rest,
            arguments: function.append_call(block, call, arguments, location),
        };
        function[block].terminator = leave_call(onwards, &cover);
    };
    for (position, guard) in guards.iter().enumerate() {
        let remaining =
            unguarded + guards[position + 1..].iter().map(|guard| guard.share).sum::<f32>();
        let (matched, next) =
            (function.add_block(weight * guard.share), function.add_block(weight * remaining));
        let test = function.append(
            block,
            Op::Compare(Condition::Equal),
            Ty::I32,
            &[tested, guard.key],
            location,
        );
        function[block].terminator = Terminator::branch(test, Edge::to(matched), Edge::to(next));
        call_in(
            function,
            matched,
            Call { target: Target::Direct(guard.unit), binding: Binding::Open, ..fallback },
            passed,
        );
        block = next;
    }
    call_in(function, block, fallback, &arguments);
}

fn leave_call(onwards: Edge, cover: &Option<(Clause, Edge)>) -> Terminator {
    match cover {
        Some((clause, pad)) => Terminator::unwind(*clause, onwards, pad.clone()),
        None => Terminator::jump(onwards),
    }
}
