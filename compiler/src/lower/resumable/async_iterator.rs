//! The state machine of an `async` iterator: a class that is the enumerable, its enumerators, and
//! the source of the `ValueTask`s that they return, one at a time.

use super::FINISHED;
use super::machine::{Enumerable, Machine, address_of_machine, jump_in_states};
use crate::lower::build::{
    Builder, NestedType, boolean, conditional, give, int, null, sequence, store, throw, zero,
};
use crate::lower::context::Context;
use crate::lowered::{Catch, Expr, Method, Pending, Stmt};
use crate::symbols::{
    COMPILER_SERVICES, FieldRef, GENERIC_COLLECTIONS, MethodId, Symbol, TASKS, Type, TypeDefKind,
};

const SOURCES: &str = "System.Threading.Tasks.Sources";

#[derive(Clone, Copy)]
struct Fields {
    state: FieldRef,
    current: FieldRef,
    disposing: FieldRef,
    builder: FieldRef,
    promise: FieldRef,
}

/// The `[EnumeratorCancellation]` parameter, and the source that links it to the enumerator's own
/// token.
#[derive(Clone, Copy)]
struct Cancellation {
    token: FieldRef,
    linked: FieldRef,
}

pub(super) fn rewrite(context: &Context, method: Method) {
    let b = Builder::new(context, method.span);
    let (symbols, def) = (b.symbols, method.def);
    let element = symbols.type_arguments(symbols[def].return_type)[0];
    let enumerable_type = b.library_type(GENERIC_COLLECTIONS, "IAsyncEnumerable", &[element]);
    let is_enumerable = symbols[def].return_type == enumerable_type;
    let enumerator = b.library_type(GENERIC_COLLECTIONS, "IAsyncEnumerator", &[element]);
    let disposable = b.library_type("System", "IAsyncDisposable", &[]);
    let state_machine = b.library_type(COMPILER_SERVICES, "IAsyncStateMachine", &[]);
    let sources = [&[Type::BOOLEAN][..], &[]]
        .map(|result| b.library_type(SOURCES, "IValueTaskSource", result));
    let mut interfaces = vec![enumerator, disposable, state_machine, sources[0], sources[1]];
    interfaces.extend(is_enumerable.then_some(enumerable_type));

    let mut machine = Machine::new(context, method, TypeDefKind::Class, &interfaces);
    let promise = b.library_type(SOURCES, "ManualResetValueTaskSourceCore", &[Type::BOOLEAN]);
    let fields = Fields {
        state: machine.state,
        current: machine.add_field("<>2__current", element),
        disposing: machine.add_field("<>w__disposing", Type::BOOLEAN),
        builder: machine.add_field(
            "<>t__builder",
            b.library_type(COMPILER_SERVICES, "AsyncIteratorMethodBuilder", &[]),
        ),
        promise: machine.add_field("<>v__promise", promise),
    };
    let (yields, cancellation) = define_move_next(&mut machine, def, fields, state_machine);
    let enumerable = machine.define_iterator_kickoff(is_enumerable);

    let class = &machine.class;
    class.implement(&b, state_machine, "SetStateMachine", |_, _, _| Vec::new());
    class.implement(&b, enumerator, "get_Current", |b, this, _| {
        vec![give(b.field(this, fields.current))]
    });
    class.implement(&b, enumerator, "MoveNextAsync", |b, this, _| {
        advance(b, &this, fields, sources[0], None)
    });
    class.implement(&b, disposable, "DisposeAsync", |b, this, _| {
        advance(b, &this, fields, sources[1], Some(&yields))
    });
    sources.into_iter().for_each(|source| forward_to_promise(&b, class, source, fields.promise));
    if let Some(enumerable) = enumerable {
        class.implement(&b, enumerable_type, "GetAsyncEnumerator", |b, this, arguments| {
            get_enumerator(b, &enumerable, &this, &arguments[0], cancellation, enumerator)
        });
    }
}

fn define_move_next(
    machine: &mut Machine,
    def: MethodId,
    fields: Fields,
    interface: Type,
) -> (Vec<usize>, Option<Cancellation>) {
    let [state, current, disposing, builder, promise] =
        [fields.state, fields.current, fields.disposing, fields.builder, fields.promise]
            .map(|field| machine.field(field));
    let (yielded, mut awaiting) = (machine.b.label(), machine.awaiting(fields.builder));
    let body = machine.resumable(None, Some(disposing), |b, pending| match pending {
        Pending::Yield(value) => {
            (vec![store(current.clone(), *value), Stmt::Goto(yielded)], Vec::new())
        }
        Pending::Suspend(awaiter) => awaiting(b, awaiter),
        Pending::Closure { .. } | Pending::LocalCall { .. } => {
            unreachable!("closures have been converted")
        }
    });
    let cancellation = find_cancellation(machine, def);
    let mut finish = vec![
        Stmt::Mark(None),
        store(state, int(FINISHED)),
        store(current.clone(), zero(current.ty)),
    ];
    if let Some(Cancellation { linked, .. }) = cancellation {
        let linked = machine.field(linked);
        let dispose = machine.b.invoke(linked.clone(), "Dispose", Vec::new());
        finish.push(Stmt::Expr(conditional(
            linked.not_equal(null(Type::OBJECT)),
            dispose,
            zero(Type::VOID),
        )));
    }
    let b = &mut machine.b;
    finish.push(Stmt::Expr(b.invoke(builder, "Complete", Vec::new())));
    let exception = b.temporary_id(Type::EXCEPTION);
    let caught = b.load(exception);
    let mut settle = |name, value| {
        vec![Stmt::Expr(b.invoke(promise.clone(), name, vec![value])), Stmt::Return(None)]
    };
    let handler = [finish.clone(), settle("SetException", caught)].concat();
    let catch =
        Catch { ty: Type::EXCEPTION, variable: Some(exception), filter: None, body: handler };
    let mut statements =
        vec![Stmt::Try { body: body.statements, catches: vec![catch], finally: None }];
    statements.push(Stmt::Label(machine.exit));
    statements.extend([finish, settle("SetResult", boolean(false))].concat());
    statements.push(Stmt::Label(yielded));
    statements.extend(settle("SetResult", boolean(true)));
    machine.define_move_next(interface, statements);
    (body.yields, cancellation)
}

fn find_cancellation(machine: &Machine, def: MethodId) -> Option<Cancellation> {
    let symbols = machine.b.symbols;
    let is_marked = |&id| {
        symbols.has_attribute(
            Symbol::Parameter(id),
            COMPILER_SERVICES,
            "EnumeratorCancellationAttribute",
        )
    };
    let position = symbols[def].parameters.iter().position(is_marked)?
        + usize::from(!symbols[def].is_static());
    let &(_, token) =
        machine.arguments.iter().find(|argument| argument.0.0 as usize == position)?;
    symbols.arguments_of(symbols.field_type(token), "System.Threading", "CancellationToken")?;
    let source = machine.b.library_type("System.Threading", "CancellationTokenSource", &[]);
    Some(Cancellation { token, linked: machine.add_field("<>x__linked", source) })
}

/// Runs the machine to its next `yield` or, given the states of its yields, to its end.
fn advance(
    b: &mut Builder,
    this: &Expr,
    fields: Fields,
    source: Type,
    dispose_in: Option<&[usize]>,
) -> Vec<Stmt> {
    let task = b.library_type(TASKS, "ValueTask", b.symbols.type_arguments(source));
    let [state, disposing, builder, promise] =
        [fields.state, fields.disposing, fields.builder, fields.promise]
            .map(|field| b.field(this.clone(), field));
    let mut statements = vec![b.when(state.clone().equal(int(FINISHED)), vec![give(zero(task))])];
    if let Some(yields) = dispose_in {
        let suspended = b.label();
        statements.push(b.when(
            state.clone().equal(int(0)),
            vec![store(state.clone(), int(FINISHED)), give(zero(task))],
        ));
        statements.extend(jump_in_states(b, state, yields, suspended));
        statements.push(throw(
            b.construct(b.library_type("System", "NotSupportedException", &[]), Vec::new()),
        ));
        statements.extend([Stmt::Label(suspended), store(disposing, boolean(true))]);
    }
    statements.push(Stmt::Expr(b.invoke(promise.clone(), "Reset", Vec::new())));
    let address = address_of_machine(b, this.clone());
    statements.push(Stmt::Expr(b.invoke_generic(builder, "MoveNext", &[this.ty], vec![address])));
    let version = b.get(promise, "Version");
    statements.push(give(b.construct(task, vec![this.clone().retype(source), version])));
    statements
}

fn forward_to_promise(b: &Builder, class: &NestedType, source: Type, promise: FieldRef) {
    for name in ["GetResult", "GetStatus", "OnCompleted"] {
        class.implement(b, source, name, |b, this, arguments| {
            let promise = b.field(this, promise);
            let call = b.invoke(promise, name, arguments);
            let is_void = b
                .symbols
                .methods_named(source, name)
                .iter()
                .all(|m| b.symbols[m.def].return_type == Type::VOID);
            vec![if is_void { Stmt::Expr(call) } else { give(call) }]
        });
    }
}

fn get_enumerator(
    b: &mut Builder,
    enumerable: &Enumerable,
    this: &Expr,
    given: &Expr,
    cancellation: Option<Cancellation>,
    interface: Type,
) -> Vec<Stmt> {
    let mut statements = Vec::new();
    let machine = enumerable.enumerator(b, this, &mut statements);
    if let Some(cancellation) = cancellation {
        let [token, linked] =
            [cancellation.token, cancellation.linked].map(|field| b.field(machine.clone(), field));
        let link = b.invoke_static(
            linked.ty,
            "CreateLinkedTokenSource",
            vec![token.clone(), given.clone()],
        );
        let both = sequence(vec![store(linked.clone(), link)], b.get(linked, "Token"));
        let combined = conditional(b.get(token.clone(), "CanBeCanceled"), both, given.clone());
        let matters = b.get(given.clone(), "CanBeCanceled");
        statements.push(b.when(matters, vec![store(token, combined)]));
    }
    statements.push(give(machine.retype(interface)));
    statements
}
