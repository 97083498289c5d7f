//! `foreach` (C# standard, "The foreach statement").
//!
//!     over an array, a string or a span    =>    s = e; for (i = 0; i < s.Length; i++) { v = s[i]; body }
//!     over anything else    =>    s = e.GetEnumerator(); try { while (s.MoveNext()) { v = s.Current; body } } finally { dispose }

use super::{contents, embedded};
use crate::bound::{Foreach, StmtId, StmtKind, Walk};
use crate::lower::build::{int, jump_if, store};
use crate::lower::expressions::value;
use crate::lower::lowerer::Lowerer;
use crate::lowered::{Binary, Expr, Relation, Stmt};
use crate::symbols::Type;

/// The loop of a spread element, which runs `body` in place of its own.
pub(in crate::lower) fn spread(
    l: &mut Lowerer,
    id: StmtId,
    out: &mut Vec<Stmt>,
    body: impl FnOnce(&mut Lowerer, &mut Vec<Stmt>),
) {
    let StmtKind::Foreach(source) = &l.body[id].kind else {
        unreachable!("a spread is bound as a `foreach`")
    };
    l.shape.has_nested_statements = true;
    each(l, source, out, body);
}

pub(super) fn each(
    l: &mut Lowerer,
    source: &Foreach,
    out: &mut Vec<Stmt>,
    body: impl FnOnce(&mut Lowerer, &mut Vec<Stmt>),
) {
    let mark = Stmt::Mark(Some(l.body[source.start].span));
    out.push(l.block(|l, out| {
        out.push(mark.clone());
        let start = value(l, source.start);
        let collection = l.keep(source.source, start, out);
        let indices: Vec<Expr> = match &source.walk {
            Walk::Indexed { index, .. } => vec![l.placeholder(*index)],
            Walk::Dimensions { indices } => {
                indices.iter().map(|&index| l.placeholder(index)).collect()
            }
            Walk::Enumerator { .. } => Vec::new(),
        };
        let declare_and_run = l.block(|l, out| {
            contents(l, source.declare, out);
            body(l, out);
        });
        let round =
            vec![declare_and_run, Stmt::Label(l.label(source.continue_label)), mark.clone()];
        match &source.walk {
            Walk::Indexed { length, .. } => {
                let test = indices[0].clone().compare(Relation::Less, value(l, *length));
                out.extend(count(l, &indices[0], int(0), test, round));
            }
            Walk::Dimensions { .. } => dimensions(l, &collection, &indices, round, out),
            Walk::Enumerator { move_next, dispose } => {
                let test = value(l, *move_next);
                let body = repeat_while(l, test, round);
                match dispose {
                    Some(dispose) => out.push(Stmt::Try {
                        body,
                        catches: Vec::new(),
                        finally: Some(vec![embedded(l, *dispose)]),
                    }),
                    None => out.extend(body),
                }
            }
        }
    }));
    out.push(Stmt::Label(l.label(source.break_label)));
}

fn repeat_while(l: &mut Lowerer, condition: Expr, round: Vec<Stmt>) -> Vec<Stmt> {
    let (top, test) = (l.b.label(), l.b.label());
    [Stmt::Goto(test), Stmt::Label(top)]
        .into_iter()
        .chain(round)
        .chain([Stmt::Label(test), jump_if(condition, top)])
        .collect()
}

fn count(
    l: &mut Lowerer,
    index: &Expr,
    first: Expr,
    condition: Expr,
    mut round: Vec<Stmt>,
) -> Vec<Stmt> {
    round.push(store(index.clone(), index.clone().binary(Binary::Add, int(1))));
    [store(index.clone(), first)].into_iter().chain(repeat_while(l, condition, round)).collect()
}

fn dimensions(
    l: &mut Lowerer,
    array: &Expr,
    indices: &[Expr],
    mut round: Vec<Stmt>,
    out: &mut Vec<Stmt>,
) {
    for (dimension, index) in indices.iter().enumerate().rev() {
        let [first, last] = ["GetLowerBound", "GetUpperBound"].map(|name| {
            let bound =
                l.b.invoke_as(array.clone(), Type::ARRAY, name, vec![int(dimension as i32)]);
            l.b.save(bound, out)
        });
        round = count(l, index, first, index.clone().compare(Relation::LessOrEqual, last), round);
    }
    out.append(&mut round);
}
