//! `throw` and `try`.

use minics_syntax::{self as syntax, CatchClause, Span};
use rustc_hash::FxHashMap;

use super::state::{Region, in_region};
use super::{bind_statement, keyword};
use crate::bind::{Binder, bind_condition, bind_to_type, bind_type};
use crate::bound::{Catch, LocalKind, StmtKind};
use crate::diagnostics::codes::statements as faults;
use crate::symbols::{Constant, Type};

pub(super) fn bind_throw(b: &mut Binder, value: Option<syntax::ExprId>, span: Span) -> StmtKind {
    if value.is_none() {
        let regions = &b.statements.regions;
        match regions.iter().rposition(|&region| region == Region::Catch) {
            None => b.report(faults::rethrow_outside_catch(keyword(span, "throw"))),
            Some(catch) if regions[catch..].contains(&Region::Finally) => {
                b.report(faults::rethrow_in_finally(keyword(span, "throw")))
            }
            Some(_) => {}
        }
    }
    StmtKind::Throw(value.map(|value| bind_to_type(b, value, Type::EXCEPTION)))
}

pub(super) fn bind_try<'a>(
    b: &mut Binder<'a>,
    body: syntax::StmtId,
    clauses: &[CatchClause<'a>],
    finally: Option<syntax::StmtId>,
) -> StmtKind {
    let body = if clauses.is_empty() {
        bind_statement(b, body)
    } else {
        in_region(b, Region::TryWithCatch, |b| bind_statement(b, body))
    };
    let mut catches: Vec<Catch> = Vec::new();
    // The first clause with no filter for each type.
    let mut unfiltered: FxHashMap<Type, usize> = FxHashMap::default();
    for clause in clauses {
        let catch = b.in_scope(|b| bind_catch(b, clause));
        let classes = b.symbols.base_classes(catch.ty).filter(|_| !catch.ty.is_error());
        let covering = classes.filter_map(|class| unfiltered.get(&class)).min();
        match (covering.map(|&index| &catches[index]), clause.ty) {
            (Some(earlier), _) if earlier.ty == Type::OBJECT => {
                b.report(faults::catch_after_general(keyword(clause.span, "catch")))
            }
            (Some(earlier), Some(written)) => {
                let fault =
                    faults::already_caught(b.tree[written].span, b.symbols.display(earlier.ty));
                b.report(
                    fault
                        .with_related(keyword(earlier.span, "catch"), "caught here")
                        .with_help("put the more specific clause first"),
                );
            }
            _ => {}
        }
        if let Some(filter) = catch.filter {
            match b[filter].constant.as_ref().and_then(Constant::as_bool) {
                Some(true) => b.report(faults::filter_always_true(b[filter].span)),
                Some(false) if clauses.len() == 1 && finally.is_none() => {
                    b.report(faults::only_filter_always_false(b[filter].span))
                }
                Some(false) => b.report(faults::filter_always_false(b[filter].span)),
                None => {}
            }
        }
        if catch.filter.is_none() {
            unfiltered.entry(catch.ty).or_insert(catches.len());
        }
        catches.push(catch);
    }
    let finally =
        finally.map(|finally| in_region(b, Region::Finally, |b| bind_statement(b, finally)));
    StmtKind::Try { body, catches, finally }
}

fn bind_catch<'a>(b: &mut Binder<'a>, clause: &CatchClause<'a>) -> Catch {
    let ty = clause.ty.map_or(Type::OBJECT, |written| {
        let ty = bind_type(b, written);
        if b.symbols.contains_error(ty) || b.symbols.derives_from(ty, Type::EXCEPTION) {
            return ty;
        }
        b.report(faults::not_an_exception(b.tree[written].span, b.symbols.display(ty)));
        Type::ERROR
    });
    let local = clause.name.map(|name| b.declare_local(name, ty, LocalKind::Catch));
    let filter =
        clause.filter.map(|filter| in_region(b, Region::Filter, |b| bind_condition(b, filter)));
    let body = in_region(b, Region::Catch, |b| bind_statement(b, clause.body));
    Catch { ty, local, filter, body, span: clause.span }
}
