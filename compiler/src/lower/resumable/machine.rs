//! What the three kinds of state machine share.

use rustc_hash::FxHashMap;

use super::dispatch::{Dispatcher, Suspension};
use super::exits::Exits;
use super::handlers::Handlers;
use super::hoist::Hoister;
use super::liveness::Liveness;
use super::{RUNNING, UNCLAIMED};
use crate::lower::build::{Builder, NestedType, all, conditional, int, sequence, store, zero};
use crate::lower::context::Context;
use crate::lowered::{Expr, Label, Method, Pending, Stmt, VariableId, Visitor};
use crate::symbols::{
    COMPILER_SERVICES, FieldRef, Flags, MethodId, MethodRef, Origin, Substitution, Type,
    TypeDefKind,
};

pub(super) struct Machine<'a> {
    /// Has the variables of both the user's method and `MoveNext`.
    pub b: Builder<'a>,
    pub class: NestedType,
    pub state: FieldRef,
    /// Where the body goes when it is done. The caller places it.
    pub exit: Label,
    /// The arguments that the body reads, and their fields.
    pub arguments: Vec<(VariableId, FieldRef)>,
    kickoff: MethodId,
    kickoff_arguments: Vec<VariableId>,
    this: VariableId,
    body: Vec<Stmt>,
}

/// The body, ready to be resumed.
pub(super) struct Resumable {
    pub statements: Vec<Stmt>,
    /// Where the result is kept.
    pub result: Option<Expr>,
    /// The states in which a `yield` waits.
    pub yields: Vec<usize>,
}

impl<'a> Machine<'a> {
    pub fn new(
        context: &'a Context<'a>,
        method: Method,
        kind: TypeDefKind,
        interfaces: &[Type],
    ) -> Self {
        let (kickoff, def) = (method.def, &context.symbols[method.def]);
        let mut name = format!("<{}>d", def.name.replace('.', "-"));
        // The name of a nested function has its numbers already.
        if def.origin == Origin::Source {
            name += &format!("__{}", context.ordinals.of(context.symbols, kickoff));
        }
        let class =
            NestedType::new(context, def.owner, name, kind, &def.type_parameters, interfaces);
        let state = class.add_field(context, "<>1__state", Type::INT32, Flags::empty());
        let (mut b, kickoff_arguments, body) = Builder::reopen(context, method);
        let (this, exit) = (b.declare_this(class.ty), b.label());
        Machine {
            b,
            class,
            state,
            exit,
            arguments: Vec::new(),
            kickoff,
            kickoff_arguments,
            this,
            body,
        }
    }

    pub fn add_field(&self, name: &str, ty: Type) -> FieldRef {
        self.class.add_field(self.b.context, name, ty, Flags::empty())
    }

    pub fn this(&self) -> Expr {
        self.b.value_of(self.this)
    }

    /// A field, as `MoveNext` sees it.
    pub fn field(&mut self, field: FieldRef) -> Expr {
        self.b.field(self.this(), field)
    }

    /// Rewrites the body. `result` receives what it returns. An iterator, which has a `disposing`
    /// flag, starts in state zero and does nothing in a negative one; anything else starts as
    /// `RUNNING`.
    pub fn resumable(
        &mut self,
        result: Option<Expr>,
        disposing: Option<Expr>,
        suspend: impl FnMut(&mut Builder<'a>, Pending) -> Suspension,
    ) -> Resumable {
        let mut body = std::mem::take(&mut self.body);
        let start = disposing.is_some().then(|| self.b.label());
        Exits { exit: self.exit, result: result.clone(), disposing }.stmts(&mut body);
        Handlers { b: &mut self.b }.stmts(&mut body);
        // The result must outlast a `finally` that awaits.
        body.extend([Stmt::Goto(self.exit), Stmt::Label(self.exit), Stmt::Return(result)]);
        self.hoist(&mut body);
        let Some(Stmt::Return(result)) = body.drain(body.len() - 2..).next_back() else {
            unreachable!("added above")
        };

        let state = [self.field(self.state), self.b.temporary(Type::INT32)];
        let targets = start.into_iter().collect();
        let mut dispatcher = Dispatcher {
            b: &mut self.b,
            state: state.clone(),
            targets,
            yields: Vec::new(),
            suspend,
        };
        dispatcher.stmts(&mut body);
        let Dispatcher { targets, yields, .. } = dispatcher;
        let [field, local] = state;
        let mut statements = vec![Stmt::Mark(None), store(local.clone(), field.clone())];
        if !targets.is_empty() {
            statements.push(Stmt::Switch { value: local.clone(), targets });
        }
        if let Some(start) = start {
            statements.extend([
                Stmt::Goto(self.exit),
                Stmt::Label(start),
                store(field, local.assign(int(RUNNING))),
            ]);
        }
        statements.append(&mut body);
        Resumable { statements, result, yields }
    }

    fn hoist(&mut self, body: &mut Vec<Stmt>) {
        let liveness = Liveness::of(&self.b, body);
        let (mut homes, mut stranded) = (FxHashMap::default(), FxHashMap::default());
        for variable in (0..self.b.variable_count() as u32)
            .map(VariableId)
            .filter(|&id| id != self.this)
            .collect::<Vec<_>>()
        {
            let is_argument = (variable.0 as usize) < self.kickoff_arguments.len();
            let is_passed = is_argument && liveness.live.contains(variable);
            if !is_passed && !liveness.across_suspension.contains(variable) {
                continue;
            }
            // The only argument that is a pointer is the `this` of a struct, of which the machine
            // gets a copy.
            let ty = self.b.value_of(variable).ty;
            let is_pointer = ty != self.b.describe(variable).ty;
            if self.b.symbols.is_ref_struct(ty) || (is_pointer && !is_argument) {
                stranded.insert(variable, None);
                continue;
            }
            let field =
                self.add_field(self.b.describe(variable).name.as_deref().unwrap_or("<>s"), ty);
            let home = self.field(field);
            homes.insert(variable, if is_pointer { self.b.address(home) } else { home });
            if is_passed {
                self.arguments.push((variable, field));
            }
        }
        let mut hoister = Hoister { b: &mut self.b, homes, stranded, statement: None };
        hoister.stmts(body);
        hoister.report_stranded();
    }

    /// Gives the code that hands an awaiter to the method builder in the field `builder`.
    pub fn awaiting(
        &mut self,
        builder: FieldRef,
    ) -> impl FnMut(&mut Builder<'a>, VariableId) -> Suspension + use<'a> {
        let (class, this, mut fields) = (self.class.clone(), self.this(), FxHashMap::default());
        move |b, awaiter| {
            let awaiter = b.load(awaiter);
            let ty = awaiter.ty;
            let field = *fields
                .entry(ty)
                .or_insert_with(|| class.add_field(b.context, "<>u", ty, Flags::empty()));
            let kept = b.field(this.clone(), field);
            let critical = b.library_type(COMPILER_SERVICES, "ICriticalNotifyCompletion", &[]);
            let is_critical = ty == critical || b.symbols.all_interfaces(ty).contains(&critical);
            let name = if is_critical { "AwaitUnsafeOnCompleted" } else { "AwaitOnCompleted" };
            let arguments = vec![b.address(awaiter.clone()), address_of_machine(b, this.clone())];
            let builder = b.field(this.clone(), builder);
            let register = b.invoke_generic(builder, name, &[ty, class.ty], arguments);
            let leave = vec![
                store(kept.clone(), awaiter.clone()),
                Stmt::Expr(register),
                Stmt::Return(None),
            ];
            (leave, vec![store(awaiter, kept.clone()), store(kept, zero(ty))])
        }
    }

    pub fn define_move_next(&self, interface: Type, body: Vec<Stmt>) -> Option<MethodRef> {
        let (def, _) = self.class.declare_implementation(&self.b, interface, "MoveNext")?;
        let method = self.b.finish(def, &[self.this], body, &self.class.substitution);
        self.b.context.add(Method { kickoff: Some(self.kickoff), ..method });
        Some(MethodRef::new(self.class.ty, def))
    }

    /// Stores the user's arguments in the fields of a new machine.
    pub fn pass_arguments(&mut self, machine: &Expr, fields: &[FieldRef]) -> Vec<Stmt> {
        let pass = |(&(argument, _), &field)| {
            store(self.b.field(machine.clone(), field), self.b.value_of(argument))
        };
        self.arguments.iter().zip(fields).map(pass).collect()
    }

    pub fn argument_fields(&self) -> Vec<FieldRef> {
        self.arguments.iter().map(|argument| argument.1).collect()
    }

    pub fn define_kickoff(&self, body: Vec<Stmt>) {
        self.b.context.add(self.b.finish(
            self.kickoff,
            &self.kickoff_arguments,
            body,
            &Substitution::default(),
        ));
    }

    /// Defines the user's method for an iterator, and says how to get an enumerator if it returns
    /// an enumerable.
    pub fn define_iterator_kickoff(&mut self, is_enumerable: bool) -> Option<Enumerable> {
        let constructor = self.class.add_constructor(self.b.context);
        let (mut body, working) = (Vec::new(), self.argument_fields());
        let machine = self.b.save(self.b.new_object(constructor, Vec::new()), &mut body);
        let enumerable = is_enumerable.then(|| {
            let copy = |&field: &FieldRef| {
                self.add_field("<>3__initial", self.b.symbols.field_type(field))
            };
            let (initial, thread) =
                (working.iter().map(copy).collect(), self.add_field("<>l__thread", Type::INT32));
            body.push(store(self.b.field(machine.clone(), self.state), int(UNCLAIMED)));
            body.push(store(self.b.field(machine.clone(), thread), current_thread(&mut self.b)));
            Enumerable { constructor, state: self.state, thread, initial, working: working.clone() }
        });
        body.extend(self.pass_arguments(
            &machine,
            enumerable.as_ref().map_or(&working, |found| &found.initial),
        ));
        body.push(Stmt::Return(Some(machine.retype(self.b.symbols[self.kickoff].return_type))));
        self.define_kickoff(body);
        enumerable
    }
}

/// Each enumerator starts from the arguments as they were passed. The first is the enumerable
/// itself.
pub(super) struct Enumerable {
    constructor: MethodRef,
    state: FieldRef,
    thread: FieldRef,
    initial: Vec<FieldRef>,
    working: Vec<FieldRef>,
}

impl Enumerable {
    pub fn enumerator(&self, b: &mut Builder, this: &Expr, setup: &mut Vec<Stmt>) -> Expr {
        let state = b.field(this.clone(), self.state);
        let is_free = all([
            state.clone().equal(int(UNCLAIMED)),
            b.field(this.clone(), self.thread).equal(current_thread(b)),
        ]);
        let claim = sequence(vec![store(state, int(0))], this.clone());
        let machine =
            b.save(conditional(is_free, claim, b.new_object(self.constructor, Vec::new())), setup);
        for (&initial, &working) in self.initial.iter().zip(&self.working) {
            setup.push(store(b.field(machine.clone(), working), b.field(this.clone(), initial)));
        }
        machine
    }
}

fn current_thread(b: &mut Builder) -> Expr {
    b.invoke_static(
        b.library_type("System", "Environment", &[]),
        "get_CurrentManagedThreadId",
        Vec::new(),
    )
}

/// What a method builder takes as `ref TStateMachine`.
pub(super) fn address_of_machine(b: &mut Builder, this: Expr) -> Expr {
    if b.is_object_reference(this.ty) { b.address_of_copy(this) } else { b.address(this) }
}

/// Jumps to `target` if the state is one of `states`.
pub(super) fn jump_in_states(
    b: &mut Builder,
    state: Expr,
    states: &[usize],
    target: Label,
) -> Vec<Stmt> {
    let other = b.label();
    let mut targets = vec![other; states.last().map_or(1, |last| last + 1)];
    states.iter().for_each(|&state| targets[state] = target);
    vec![Stmt::Switch { value: state, targets }, Stmt::Label(other)]
}
