//! `await` in `catch` and `finally`. Nothing can jump into a handler, so its code moves out.
//!
//!     try { a } catch (E e) { b }    =>    try { a } catch (E e) { caught = e; goto handle; } goto end;
//!                                          handle: b; end:
//!     try { a } finally { b }        =>    try { a } catch (object e) { caught = e; }
//!                                          b; if (caught != null) rethrow caught; take the jump that left a, if any

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use super::awaits;
use crate::lower::build::{Builder, block, int, null, store, throw};
use crate::lowered::{Catch, Conversion, Expr, Label, Stmt, Visitor};
use crate::symbols::Type;

pub(super) struct Handlers<'h, 'a> {
    pub b: &'h mut Builder<'a>,
}

impl Visitor for Handlers<'_, '_> {
    fn expr(&mut self, _: &mut Expr) {}

    fn stmt(&mut self, stmt: &mut Stmt) {
        stmt.walk(self);
        let Stmt::Try { body, catches, finally } = stmt else { return };
        let finally_awaits = finally.as_mut().is_some_and(awaits);
        if !finally_awaits && !catches.iter_mut().any(|catch| awaits(&mut catch.body)) {
            return;
        }
        let body = self.move_catches(std::mem::take(body), std::mem::take(catches));
        *stmt = match finally.take() {
            Some(finally) if finally_awaits => self.move_finally(body, finally),
            None => block(body),
            finally => Stmt::Try { body, catches: Vec::new(), finally },
        };
    }
}

impl Handlers<'_, '_> {
    fn move_catches(&mut self, body: Vec<Stmt>, mut catches: Vec<Catch>) -> Vec<Stmt> {
        if catches.is_empty() {
            return body;
        }
        let end = self.b.label();
        let mut moved = Vec::new();
        for catch in &mut catches {
            if !awaits(&mut catch.body) {
                continue;
            }
            let (caught, handle) = (self.b.temporary(Type::OBJECT), self.b.label());
            let variable = *catch.variable.get_or_insert_with(|| self.b.temporary_id(catch.ty));
            let keep = store(caught.clone(), self.b.object(self.b.load(variable)));
            let mut handler = std::mem::replace(&mut catch.body, vec![keep, Stmt::Goto(handle)]);
            Rethrows { b: self.b, caught }.stmts(&mut handler);
            moved.extend([Stmt::Goto(end), Stmt::Label(handle), block(handler)]);
        }
        [Stmt::Try { body, catches, finally: None }]
            .into_iter()
            .chain(moved)
            .chain([Stmt::Label(end)])
            .collect()
    }

    fn move_finally(&mut self, mut body: Vec<Stmt>, finally: Vec<Stmt>) -> Stmt {
        let (caught, taken) = (self.b.temporary(Type::OBJECT), self.b.temporary(Type::INT32));
        let (exception, cleanup) = (self.b.temporary_id(Type::OBJECT), self.b.label());
        let mut inside = Labels::default();
        inside.stmts(&mut body);
        let mut detours = Detours { b: self.b, inside: inside.0, stubs: IndexMap::new() };
        detours.stmts(&mut body);
        let stubs = detours.stubs;

        let keep = vec![store(caught.clone(), self.b.load(exception))];
        let catch = Catch { ty: Type::OBJECT, variable: Some(exception), filter: None, body: keep };
        let mut statements = vec![
            store(caught.clone(), null(Type::OBJECT)),
            store(taken.clone(), int(-1)),
            Stmt::Try { body, catches: vec![catch], finally: None },
        ];
        for (&stub, index) in stubs.values().zip(0..) {
            statements.extend([
                Stmt::Goto(cleanup),
                Stmt::Label(stub),
                store(taken.clone(), int(index)),
            ]);
        }
        let rethrow = rethrow(self.b, &caught);
        statements.extend([Stmt::Label(cleanup), block(finally), Stmt::Mark(None)]);
        statements.push(self.b.when(caught.not_equal(null(Type::OBJECT)), rethrow));
        if !stubs.is_empty() {
            statements.push(Stmt::Switch { value: taken, targets: stubs.into_keys().collect() });
        }
        block(statements)
    }
}

/// Throws again, keeping the stack trace.
fn rethrow(b: &mut Builder, caught: &Expr) -> Vec<Stmt> {
    let info = b.library_type("System.Runtime.ExceptionServices", "ExceptionDispatchInfo", &[]);
    let captured = b.invoke_static(
        info,
        "Capture",
        vec![caught.clone().convert(Conversion::Cast, Type::EXCEPTION)],
    );
    // The call never returns, which only the `throw` tells a verifier.
    vec![Stmt::Expr(b.invoke(captured, "Throw", Vec::new())), throw(null(Type::EXCEPTION))]
}

struct Rethrows<'r, 'a> {
    b: &'r mut Builder<'a>,
    caught: Expr,
}

impl Visitor for Rethrows<'_, '_> {
    fn expr(&mut self, _: &mut Expr) {}

    fn stmt(&mut self, stmt: &mut Stmt) {
        match stmt {
            Stmt::Rethrow => *stmt = block(rethrow(self.b, &self.caught)),
            // In an inner catch, `throw;` means the inner exception.
            Stmt::Try { body, .. } => self.stmts(body),
            _ => stmt.walk(self),
        }
    }
}

#[derive(Default)]
struct Labels(FxHashSet<Label>);

impl Visitor for Labels {
    fn expr(&mut self, _: &mut Expr) {}

    fn stmt(&mut self, stmt: &mut Stmt) {
        if let Stmt::Label(label) = stmt {
            self.0.insert(*label);
        }
        stmt.walk(self);
    }
}

/// Sends each jump out of a region to a stub for its target.
struct Detours<'d, 'a> {
    b: &'d mut Builder<'a>,
    inside: FxHashSet<Label>,
    stubs: IndexMap<Label, Label>,
}

impl Visitor for Detours<'_, '_> {
    fn expr(&mut self, _: &mut Expr) {}

    fn stmt(&mut self, stmt: &mut Stmt) {
        for target in stmt.targets().iter_mut().filter(|target| !self.inside.contains(target)) {
            *target = *self.stubs.entry(*target).or_insert_with(|| self.b.label());
        }
        stmt.walk(self);
    }
}
