//! Which variables are captured, in which environments they live, and which environments each
//! function needs.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use crate::lower::function::Function;
use crate::lowered::{Expr, ExprKind, Pending, Stmt, VariableId, Visitor};

/// The captured variables of one scope.
pub(super) struct Environment {
    pub owner: u32,
    pub variables: Vec<VariableId>,
    /// A delegate or a state machine holds on to it, so it cannot live on the stack.
    pub escapes: bool,
}

#[derive(Default)]
pub(super) struct Captures {
    /// Each comes after those that enclose it. If `this` is captured, it is alone in the first.
    pub environments: Vec<Environment>,
    pub environment_of: FxHashMap<VariableId, usize>,
    /// The environments of other functions that a function uses, or hands on.
    pub needs: BTreeMap<u32, BTreeSet<usize>>,
    /// The functions that become delegates.
    pub delegates: BTreeSet<u32>,
}

#[derive(Default)]
struct Uses {
    scopes: Vec<Vec<VariableId>>,
    variables: BTreeSet<VariableId>,
    functions: BTreeSet<u32>,
    delegates: BTreeSet<u32>,
}

impl Visitor for Uses {
    fn expr(&mut self, expr: &mut Expr) {
        match expr.kind {
            ExprKind::Variable(variable) => _ = self.variables.insert(variable),
            ExprKind::Pending(Pending::LocalCall { function, .. }) => {
                _ = self.functions.insert(function)
            }
            ExprKind::Pending(Pending::Closure { function, .. }) => {
                self.functions.insert(function);
                self.delegates.insert(function);
            }
            _ => {}
        }
        expr.walk(self);
    }

    fn stmt(&mut self, stmt: &mut Stmt) {
        if let Stmt::Block { variables, .. } = stmt {
            self.scopes.push(variables.clone());
        }
        stmt.walk(self);
    }
}

pub(super) fn analyse(
    functions: &mut BTreeMap<u32, Function>,
    this: Option<VariableId>,
) -> Captures {
    let mut uses: BTreeMap<u32, Uses> = BTreeMap::new();
    for (&index, function) in functions.iter_mut() {
        let found = uses.entry(index).or_default();
        if function.parent.is_none() {
            found.scopes.push(this.into_iter().collect());
        }
        let parameters = function.parameters.iter().map(|parameter| parameter.0);
        found.scopes.push(parameters.chain(function.variables.iter().copied()).collect());
        found.stmts(&mut function.body);
        if let Some(parent) = function.parent {
            uses.entry(parent).or_default().functions.insert(index);
        }
    }
    let mut captures = find_environments(functions, &uses);
    captures.delegates = uses.values().flat_map(|found| &found.delegates).copied().collect();
    propagate_needs(&mut captures, &uses);
    for (index, function) in functions {
        if captures.delegates.contains(index) || function.shape.is_resumable() {
            captures.needs[index]
                .iter()
                .for_each(|&needed| captures.environments[needed].escapes = true);
        }
    }
    captures
}

fn find_environments(functions: &BTreeMap<u32, Function>, uses: &BTreeMap<u32, Uses>) -> Captures {
    let mut owners = FxHashMap::default();
    for (&index, found) in uses {
        owners.extend(found.scopes.iter().flatten().map(|&variable| (variable, index)));
    }
    let mut captured = BTreeSet::new();
    for (index, found) in uses {
        let is_foreign =
            |variable: &VariableId| owners.get(variable).is_some_and(|owner| owner != index);
        captured.extend(found.variables.iter().copied().filter(is_foreign));
    }
    let mut outer_first: Vec<u32> = uses.keys().copied().collect();
    outer_first.sort_by_cached_key(|&index| {
        std::iter::successors(Some(index), |at| functions[at].parent).count()
    });

    let mut captures = Captures::default();
    for owner in outer_first {
        for scope in &uses[&owner].scopes {
            let variables: Vec<VariableId> =
                scope.iter().copied().filter(|id| captured.contains(id)).collect();
            if !variables.is_empty() {
                let index = captures.environments.len();
                captures.environment_of.extend(variables.iter().map(|&variable| (variable, index)));
                captures.environments.push(Environment { owner, variables, escapes: false });
            }
        }
    }
    captures
}

/// A function needs what it mentions, and what the functions that it calls, creates or contains
/// need.
fn propagate_needs(captures: &mut Captures, uses: &BTreeMap<u32, Uses>) {
    let mut users: FxHashMap<u32, Vec<u32>> = FxHashMap::default();
    let mut pending: Vec<(u32, usize)> = Vec::new();
    for (&index, found) in uses {
        found.functions.iter().for_each(|&used| users.entry(used).or_default().push(index));
        pending.extend(
            found
                .variables
                .iter()
                .filter_map(|id| Some((index, *captures.environment_of.get(id)?))),
        );
        captures.needs.insert(index, BTreeSet::new());
    }
    while let Some((function, environment)) = pending.pop() {
        let is_foreign = captures.environments[environment].owner != function;
        if is_foreign && captures.needs.entry(function).or_default().insert(environment) {
            pending.extend(
                users.get(&function).into_iter().flatten().map(|&user| (user, environment)),
            );
        }
    }
}
