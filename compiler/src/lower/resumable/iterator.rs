//! The state machine of an iterator: a class that is both the enumerable and its enumerators.

use super::machine::{Machine, jump_in_states};
use super::{FINISHED, UNCLAIMED};
use crate::lower::build::{Builder, boolean, give, int, store, throw};
use crate::lower::context::Context;
use crate::lowered::{Expr, Method, Pending, Stmt, Visitor};
use crate::symbols::{GENERIC_COLLECTIONS, Type, TypeDefKind};

/// Looks for a `finally`. Without one, disposing has nothing to run.
struct FinallySearch {
    is_found: bool,
}

impl Visitor for FinallySearch {
    fn expr(&mut self, _: &mut Expr) {}

    fn stmt(&mut self, stmt: &mut Stmt) {
        self.is_found |= matches!(stmt, Stmt::Try { finally: Some(_), .. });
        stmt.walk(self);
    }
}

pub(super) fn rewrite(context: &Context, mut method: Method) {
    let mut search = FinallySearch { is_found: false };
    search.stmts(&mut method.body);
    let symbols = context.symbols;
    let declared = symbols[method.def].return_type;
    let element = symbols.type_arguments(declared).first().copied().unwrap_or(Type::OBJECT);
    let is_enumerable =
        symbols.definition(declared).is_some_and(|def| symbols[def].name == "IEnumerable");
    let b = Builder::new(context, method.span);
    let both = |name| {
        [
            b.library_type(GENERIC_COLLECTIONS, name, &[element]),
            b.library_type("System.Collections", name, &[]),
        ]
    };
    let (enumerators, enumerables) = (both("IEnumerator"), both("IEnumerable"));
    let mut interfaces = vec![enumerators[0], enumerators[1], Type::IDISPOSABLE];
    interfaces.extend(enumerables.iter().filter(|_| is_enumerable));

    let mut machine = Machine::new(context, method, TypeDefKind::Class, &interfaces);
    let (state, current) = (machine.state, machine.add_field("<>2__current", element));
    let mut disposing = None;
    if search.is_found {
        disposing = Some(machine.add_field("<>w__disposing", Type::BOOLEAN));
    }
    let flag = disposing.map_or(boolean(false), |disposing| machine.field(disposing));
    let slot = machine.field(current);
    let body = machine.resumable(None, Some(flag), |_, pending| {
        let Pending::Yield(value) = pending else { unreachable!("only an async function awaits") };
        (vec![store(slot.clone(), *value), give(boolean(true))], Vec::new())
    });
    let mut statements = body.statements;
    statements.extend([Stmt::Label(machine.exit), Stmt::Mark(None), give(boolean(false))]);
    let Some(move_next) = machine.define_move_next(enumerators[1], statements) else { return };

    let enumerable = machine.define_iterator_kickoff(is_enumerable);
    let class = &machine.class;
    class.implement(&b, enumerators[0], "get_Current", |b, this, _| {
        vec![give(b.field(this, current))]
    });
    class.implement(&b, enumerators[1], "get_Current", |b, this, _| {
        let value = b.field(this, current);
        vec![give(b.object(value))]
    });
    class.implement(&b, enumerators[1], "Reset", |b, _, _| {
        vec![throw(b.construct(b.library_type("System", "NotSupportedException", &[]), Vec::new()))]
    });
    class.implement(&b, Type::IDISPOSABLE, "Dispose", |b, this, _| {
        let state = b.field(this.clone(), state);
        let mut statements =
            vec![b.when(state.clone().equal(int(UNCLAIMED)), vec![Stmt::Return(None)])];
        if let Some(disposing) = disposing {
            let suspended = b.label();
            let end = b.label();
            statements.extend(jump_in_states(b, state.clone(), &body.yields, suspended));
            statements.extend([
                Stmt::Goto(end),
                Stmt::Label(suspended),
                store(b.field(this.clone(), disposing), boolean(true)),
                Stmt::Expr(b.call(this, move_next, Vec::new())),
                Stmt::Label(end),
            ]);
        }
        statements.push(store(state, int(FINISHED)));
        statements
    });
    let Some(enumerable) = enumerable else { return };
    class.implement(&b, enumerables[0], "GetEnumerator", |b, this, _| {
        let mut statements = Vec::new();
        let enumerator = enumerable.enumerator(b, &this, &mut statements);
        statements.push(give(enumerator.retype(enumerators[0])));
        statements
    });
    class.implement(&b, enumerables[1], "GetEnumerator", |b, this, _| {
        vec![give(
            b.invoke_as(this, enumerables[0], "GetEnumerator", Vec::new()).retype(enumerators[1]),
        )]
    });
}
