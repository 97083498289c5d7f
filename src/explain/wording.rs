//! What a remark says in words, and how much it matters.

use minics_jit::{Remark, Subject};

/// What the counts cover. Optimised code counts nothing, since counting would slow it.
pub const PERIOD: &str =
    "Counts cover the time until each method was optimised, and misses the time after that.";

/// Below this many runs, no advice is worth a change to the code.
const WORTH_ADVICE: u64 = 10_000;

/// Whether the site still costs something that the JIT removes elsewhere.
pub fn is_cost(remark: &Remark) -> bool {
    match remark.subject {
        Subject::Call { inlined, misses, .. } => !inlined || misses > 0,
        Subject::Check { removed, in_loop, .. } => !removed && in_loop,
        Subject::Allocation { removed, .. } => !removed,
        Subject::Loop { .. } | Subject::Method { .. } => false,
    }
}

/// Whether the site is one that nobody asks about: a call that the compiler wrote, or that is no
/// call at all.
pub fn is_routine(remark: &Remark) -> bool {
    let Subject::Call { callee, dispatch, .. } = &remark.subject else { return false };
    dispatch == minics_jit::EXPANDED || callee.starts_with("DefaultInterpolatedStringHandler.")
}

/// Orders sites: how often one ran, times a rough price of one run.
pub fn weight(remark: &Remark) -> u64 {
    let (runs, price) = match remark.subject {
        Subject::Call { misses, .. } => (remark.count.saturating_add(misses), 8),
        Subject::Allocation { .. } => (remark.count, 16),
        Subject::Check { .. } | Subject::Loop { .. } | Subject::Method { .. } => (remark.count, 2),
    };
    runs.saturating_mul(if is_cost(remark) { price } else { 1 })
}

pub fn describe(remark: &Remark) -> String {
    let fate = |removed: bool| if removed { "removed" } else { "kept" };
    match &remark.subject {
        Subject::Call { callee, instruction, dispatch, inlined, reason, .. } => {
            format!(
                "{instruction} {callee}: {dispatch}; {}: {reason}",
                if *inlined { "inlined" } else { "not inlined" }
            )
        }
        Subject::Check { removed, reason, .. } => {
            format!("bounds check {}: {reason}", fate(*removed))
        }
        Subject::Allocation { type_name, is_box, removed, reason, .. } => {
            format!(
                "{} of {type_name} {}: {reason}",
                if *is_box { "box" } else { "allocation" },
                fate(*removed)
            )
        }
        Subject::Loop { vectorised: true, vectorising, .. } => {
            format!("loop vectorised: {vectorising}")
        }
        Subject::Loop { unrolled, vectorising, unrolling, .. } => {
            let outcome = if *unrolled { "unrolled" } else { "not unrolled" };
            format!("loop not vectorised: {vectorising}; {outcome}: {unrolling}")
        }
        Subject::Method { tier, code_size, .. } => {
            format!("tier {tier}, {code_size} bytes of code")
        }
    }
}

pub fn receivers(remark: &Remark) -> Option<String> {
    let Subject::Call { receivers, misses, .. } = &remark.subject else { return None };
    let seen: Vec<String> =
        receivers.iter().map(|(name, count)| format!("{name} {count}")).collect();
    (!seen.is_empty()).then(|| format!("receivers: {}; {misses} misses", seen.join(", ")))
}

pub fn history(remark: &Remark) -> Vec<String> {
    let Subject::Method { history, .. } = &remark.subject else { return Vec::new() };
    history.iter().map(|(time, cause)| format!("at {time:.1} ms: {cause}")).collect()
}

pub fn why_instruction(remark: &Remark) -> Option<String> {
    let Subject::Call { instruction, .. } = remark.subject else { return None };
    let why = match instruction {
        "callvirt" => {
            "the receiver is a reference, so it is checked for null, virtual method or not"
        }
        "call" => {
            "the target is static, a value type's own member or a `base` call, so nothing can override it"
        }
        "constrained. callvirt" => {
            "the receiver is a type parameter or a value type, so it is not boxed unless it must be"
        }
        _ => return None,
    };
    Some(format!("{instruction}: {why}"))
}

pub fn advice(remark: &Remark) -> Option<String> {
    if !is_cost(remark) || remark.count < WORTH_ADVICE {
        return None;
    }
    Some(match &remark.subject {
        Subject::Call { receivers, .. } if receivers.len() > 4 => {
            "many types share this call; sorting the objects by type, or a `switch` on a tag field, avoids the guessing"
                .to_owned()
        }
        Subject::Call { receivers, .. } if receivers.len() == 1 && receivers[0].0.ends_with(']') => {
            format!("only {} arrives here; take that type, or a span, in place of the interface", receivers[0].0)
        }
        Subject::Call { receivers, inlined: false, is_own: true, .. } if receivers.len() == 1 => {
            format!(
                "only {} arrives here; seal that class and declare the variable with it to call directly",
                receivers[0].0
            )
        }
        Subject::Check { .. } => {
            "an index that runs from 0 while `i < array.Length`, over an array in a local, needs no check".to_owned()
        }
        Subject::Allocation { type_name, is_box: true, .. } => {
            format!("a generic parameter in place of `object` or the interface passes the {type_name} with no box")
        }
        Subject::Allocation { type_name, .. } if type_name.ends_with(']') => {
            "make the array once, outside the loop, and reuse it".to_owned()
        }
        Subject::Allocation { type_name, is_own: true, .. } if !type_name.contains("<>") => {
            format!("if {type_name} is a small value that needs no identity, a struct is never allocated")
        }
        _ => return None,
    })
}
