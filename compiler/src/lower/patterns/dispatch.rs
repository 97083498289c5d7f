//! Choosing among many constants.
//!
//! Integers are split into runs that are dense enough for a jump table, and a binary search finds
//! the run. Strings are told apart by length, then by the characters that differ most, and compared
//! only once.

use std::collections::{BTreeMap, BTreeSet};

use super::questions::equals;
use crate::lower::build::{Builder, int, jump_if, null};
use crate::lowered::{Binary, Conversion, Expr, ExprKind, Label, Relation, Stmt};
use crate::symbols::{Constant, Type};

/// Up to this many alternatives are simply tried in turn.
const MOST_IN_TURN: usize = 3;

type Cases<'c> = Vec<(&'c Constant, Label)>;
type Run<'r> = &'r [(i128, Label)];

/// `input` must be a variable.
pub(super) fn write(
    b: &mut Builder,
    input: &Expr,
    cases: Cases,
    otherwise: Label,
    out: &mut Vec<Stmt>,
) {
    let integers: Option<Vec<(i128, Label)>> =
        cases.iter().map(|case| Some((case.0.as_integer()?, case.1))).collect();
    if let Some(integers) = integers {
        return write_integers(b, input, integers, otherwise, out);
    }
    if input.ty != Type::STRING || cases.len() <= MOST_IN_TURN {
        return in_turn(b, input, &cases, otherwise, out);
    }
    out.push(jump_if(input.clone().equal(null(Type::STRING)), otherwise));
    let length = b.get(input.clone(), "Length");
    for (label, group) in split(b, length, cases, |units| units.len() as i128, otherwise, out) {
        out.push(Stmt::Label(label));
        by_character(b, input, group, otherwise, out);
    }
}

fn in_turn(b: &mut Builder, input: &Expr, cases: &Cases, otherwise: Label, out: &mut Vec<Stmt>) {
    out.extend(
        cases.iter().map(|&(constant, target)| jump_if(equals(b, input.clone(), constant), target)),
    );
    out.push(Stmt::Goto(otherwise));
}

/// Jumps on `feature` to the label of the group of strings for which `key` gives that value.
fn split<'c>(
    b: &mut Builder,
    feature: Expr,
    cases: Cases<'c>,
    key: impl Fn(&[u16]) -> i128,
    otherwise: Label,
    out: &mut Vec<Stmt>,
) -> Vec<(Label, Cases<'c>)> {
    let mut groups: BTreeMap<i128, (Label, Cases)> = BTreeMap::new();
    for case in cases {
        groups.entry(key(case.0.units())).or_insert_with(|| (b.label(), Vec::new())).1.push(case);
    }
    let feature = b.save(feature, out);
    write_integers(
        b,
        &feature,
        groups.iter().map(|(&key, group)| (key, group.0)).collect(),
        otherwise,
        out,
    );
    groups.into_values().collect()
}

/// The strings, and the input, have one length.
fn by_character(
    b: &mut Builder,
    input: &Expr,
    cases: Cases,
    otherwise: Label,
    out: &mut Vec<Stmt>,
) {
    let variety =
        |&at: &usize| cases.iter().map(|case| case.0.units()[at]).collect::<BTreeSet<u16>>().len();
    let Some(at) = (0..cases[0].0.units().len()).max_by_key(variety).filter(|_| cases.len() > 2)
    else {
        return in_turn(b, input, &cases, otherwise, out);
    };
    let character = b.invoke(input.clone(), "get_Chars", vec![int(at as i32)]);
    for (label, group) in split(b, character, cases, |units| units[at].into(), otherwise, out) {
        out.push(Stmt::Label(label));
        by_character(b, input, group, otherwise, out);
    }
}

fn write_integers(
    b: &mut Builder,
    input: &Expr,
    mut cases: Vec<(i128, Label)>,
    otherwise: Label,
    out: &mut Vec<Stmt>,
) {
    cases.sort();
    let underlying = b.symbols.enum_underlying(input.ty).unwrap_or(input.ty);
    let input = match underlying {
        ty if ty == Type::INTPTR => input.clone().convert(Conversion::Numeric, Type::INT64),
        ty if ty == Type::UINTPTR => input.clone().convert(Conversion::Numeric, Type::UINT64),
        ty if [Type::UINT32, Type::INT64, Type::UINT64].contains(&ty) => input.clone().retype(ty),
        _ => input.clone().retype(Type::INT32),
    };
    search(b, &input, &runs(&cases), otherwise, out);
}

/// At least a third of a run's range are cases. One too short for a table is split into single
/// cases.
fn runs(cases: &[(i128, Label)]) -> Vec<Run<'_>> {
    let mut starts: Vec<usize> = Vec::new();
    for (last, &(highest, _)) in cases.iter().enumerate() {
        let mut start = last;
        while let Some(earlier) =
            starts.pop_if(|&mut first| highest - cases[first].0 < 3 * (last - first + 1) as i128)
        {
            start = earlier;
        }
        starts.push(start);
    }
    let ends = starts.iter().skip(1).copied().chain([cases.len()]);
    let whole = starts.iter().zip(ends).map(|(&start, end)| &cases[start..end]);
    whole.flat_map(|run| run.chunks(if run.len() < MOST_IN_TURN { 1 } else { run.len() })).collect()
}

fn number(value: i128, ty: Type) -> Expr {
    Expr::new(
        ExprKind::Constant(Constant::from_integer(value, ty).unwrap_or(Constant::Int32(0))),
        ty,
    )
}

fn search(b: &mut Builder, input: &Expr, runs: &[Run], otherwise: Label, out: &mut Vec<Stmt>) {
    if runs.len() <= MOST_IN_TURN {
        runs.iter().for_each(|run| try_run(b, input, run, otherwise, out));
        return out.push(Stmt::Goto(otherwise));
    }
    let ((lower, upper), label) = (runs.split_at(runs.len() / 2), b.label());
    out.push(jump_if(
        input.clone().compare(Relation::GreaterOrEqual, number(upper[0][0].0, input.ty)),
        label,
    ));
    search(b, input, lower, otherwise, out);
    out.push(Stmt::Label(label));
    search(b, input, upper, otherwise, out);
}

/// Falls through if the input is outside the run.
fn try_run(b: &mut Builder, input: &Expr, run: Run, otherwise: Label, out: &mut Vec<Stmt>) {
    let (lowest, first) = run[0];
    if run.len() == 1 {
        return out.push(jump_if(input.clone().equal(number(lowest, input.ty)), first));
    }
    let mut targets = vec![otherwise; (run[run.len() - 1].0 - lowest) as usize + 1];
    run.iter().for_each(|&(value, target)| targets[(value - lowest) as usize] = target);
    let offset = if lowest == 0 {
        input.clone()
    } else {
        input.clone().binary(Binary::Subtract, number(lowest, input.ty))
    };
    if input.ty == Type::INT32 || input.ty == Type::UINT32 {
        return out.push(Stmt::Switch { value: offset.retype(Type::INT32), targets });
    }
    let (offset, outside) = (offset.retype(Type::UINT64), b.label());
    out.push(jump_if(
        offset
            .clone()
            .compare(Relation::GreaterOrEqual, number(targets.len() as i128, Type::UINT64)),
        outside,
    ));
    out.extend([
        Stmt::Switch { value: offset.convert(Conversion::Numeric, Type::INT32), targets },
        Stmt::Label(outside),
    ]);
}
