//! A decision graph as branches, all of which go forwards.
//!
//! A guard is written once, however many paths reach it. Each of them leaves a number that says
//! where to go on from if the guard fails.

use super::questions::{self, fused_cast};
use super::{Case, dispatch};
use crate::decide::{Graph, Node, NodeId};
use crate::lower::build::{int, jump_if, store};
use crate::lower::expressions::value;
use crate::lower::lowerer::Lowerer;
use crate::lowered::{Expr, Label, Stmt};
use crate::symbols::Type;

/// Vertices are the graph's nodes, then one for each case, which assigns its variables and tries
/// its guard.
struct Writer<'w, 'a> {
    l: &'w mut Lowerer<'a>,
    graph: &'w Graph,
    cases: &'w [Case],
    /// For each case, where the paths to it go on if its guard fails.
    fallbacks: Vec<Vec<NodeId>>,
    labels: Vec<Label>,
    path: Option<Expr>,
}

pub(super) fn write(
    l: &mut Lowerer,
    graph: &Graph,
    cases: &[Case],
    no_match: Label,
    out: &mut Vec<Stmt>,
) {
    let mut fallbacks = vec![Vec::new(); cases.len()];
    for node in &graph.nodes {
        if let Node::Matched { arm, otherwise: Some(next) } = *node {
            fallbacks[arm].push(next);
        }
    }
    let path = fallbacks.iter().any(|paths| paths.len() > 1).then(|| l.b.temporary(Type::INT32));
    // A vertex with nothing to do but jump has the label of its destination, and is not written.
    let shortcut = |node: &Node| match *node {
        Node::NoMatch => Some(no_match),
        Node::Matched { arm, otherwise: None }
            if l.body.pattern_variables(cases[arm].pattern).is_empty() =>
        {
            Some(cases[arm].target)
        }
        _ => None,
    };
    let shortcuts: Vec<Option<Label>> =
        graph.nodes.iter().map(shortcut).chain(cases.iter().map(|_| None)).collect();
    let labels = shortcuts.iter().map(|shortcut| shortcut.unwrap_or_else(|| l.b.label())).collect();
    let mut writer = Writer { l, graph, cases, fallbacks, labels, path };
    let mut statements = vec![Stmt::Goto(writer.labels[0])];
    for vertex in writer.in_order(&shortcuts) {
        statements.push(Stmt::Label(writer.labels[vertex]));
        match graph.nodes.get(vertex) {
            Some(node) => writer.node(node, &mut statements),
            None => writer.case(vertex - graph.nodes.len(), &mut statements),
        }
    }
    out.extend(straighten(statements));
}

impl Writer<'_, '_> {
    fn successors(&self, vertex: usize) -> Vec<usize> {
        let nodes = &self.graph.nodes;
        let Some(node) = nodes.get(vertex) else {
            return self.fallbacks[vertex - nodes.len()].clone();
        };
        match node {
            Node::Read { next, .. } => vec![*next],
            Node::Test { when_true, when_false, .. } => {
                vec![
                    fused_cast(self.l, self.graph, node).map_or(*when_true, |cast| cast.1),
                    *when_false,
                ]
            }
            Node::Dispatch { cases, otherwise, .. } => {
                cases.iter().map(|case| case.1).chain([*otherwise]).collect()
            }
            Node::Matched { arm, .. } => vec![nodes.len() + arm],
            Node::NoMatch => Vec::new(),
        }
    }

    /// The vertices to write, in reverse postorder.
    fn in_order(&self, shortcuts: &[Option<Label>]) -> Vec<usize> {
        let mut seen: Vec<bool> = shortcuts.iter().map(Option::is_some).collect();
        let (mut order, mut stack) = (Vec::new(), vec![(0, false)]);
        while let Some((vertex, is_done)) = stack.pop() {
            if is_done {
                order.push(vertex);
            } else if !std::mem::replace(&mut seen[vertex], true) {
                stack.push((vertex, true));
                stack.extend(self.successors(vertex).into_iter().map(|next| (next, false)));
            }
        }
        order.reverse();
        order
    }

    fn node(&mut self, node: &Node, out: &mut Vec<Stmt>) {
        let labels = &self.labels;
        match node {
            Node::Read { read, next } => {
                out.extend([questions::read(self.l, read), Stmt::Goto(labels[*next])])
            }
            Node::Test { input, test, when_true, when_false } => {
                let cast = fused_cast(self.l, self.graph, node);
                let holds = questions::test(self.l, *input, test, cast.map(|cast| cast.0));
                out.extend([
                    jump_if(holds, labels[cast.map_or(*when_true, |cast| cast.1)]),
                    Stmt::Goto(labels[*when_false]),
                ]);
            }
            Node::Dispatch { input, cases, otherwise } => {
                let (input, cases) = (
                    self.l.placeholder(*input),
                    cases.iter().map(|case| (&case.0, labels[case.1])),
                );
                dispatch::write(&mut self.l.b, &input, cases.collect(), labels[*otherwise], out);
            }
            Node::Matched { arm, otherwise } => {
                let paths = &self.fallbacks[*arm];
                let index = paths
                    .iter()
                    .position(|&next| Some(next) == *otherwise)
                    .filter(|_| paths.len() > 1);
                out.extend(
                    self.path
                        .clone()
                        .zip(index)
                        .map(|(path, index)| store(path, int(index as i32))),
                );
                out.push(Stmt::Goto(labels[self.graph.nodes.len() + arm]));
            }
            Node::NoMatch => {}
        }
    }

    fn case(&mut self, index: usize, out: &mut Vec<Stmt>) {
        let case = self.cases[index];
        out.extend(questions::assign_variables(self.l, case.pattern));
        let mut targets: Vec<Label> =
            self.fallbacks[index].iter().map(|&next| self.labels[next]).collect();
        let Some((guard, last)) = case.guard.zip(targets.pop()) else {
            return out.push(Stmt::Goto(case.target));
        };
        out.push(jump_if(value(self.l, guard), case.target));
        out.extend(
            self.path
                .clone()
                .filter(|_| !targets.is_empty())
                .map(|value| Stmt::Switch { value, targets }),
        );
        out.push(Stmt::Goto(last));
    }
}

/// Drops jumps to the next statement.
pub(super) fn straighten(statements: Vec<Stmt>) -> Vec<Stmt> {
    let mut out: Vec<Stmt> = Vec::with_capacity(statements.len());
    for stmt in statements {
        if let Stmt::Label(here) = stmt {
            match &mut out[..] {
                [.., Stmt::Goto(target)] if *target == here => _ = out.pop(),
                [.., Stmt::Branch { when, target, .. }, Stmt::Goto(other)] if *target == here => {
                    (*when, *target) = (!*when, *other);
                    out.pop();
                }
                _ => {}
            }
        }
        out.push(stmt);
    }
    out
}
