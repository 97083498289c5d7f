//! Checks that follow the paths through a body: reachability, definite assignment, use, and ref
//! safety.
//!
//! Reachability and definite assignment (C# standard, "Definite assignment") are one walk, which
//! carries a [`State`]. A loop needs no second look, since going round can only assign more. A
//! backward `goto`, or a call of a local function whose body comes later, does: the walk is then
//! repeated until nothing new is learnt.

mod conditions;
mod escape;
mod expressions;
mod functions;
mod jumps;
mod ref_safety;
mod scoped;
mod slots;
mod state;
mod statements;
mod unused_fields;
mod unused_locals;
mod uses;

use rustc_hash::FxHashSet;

use crate::bound::{Body, ExprId, FunctionId, LocalId};
use crate::diagnostics::Diagnostics;
use crate::symbols::{Adopter, Symbols};
use state::State;

/// Nearly every body is settled by so many walks.
const USUAL_WALKS: u32 = 3;

/// Checks each body of a program, and then what they all leave unused.
#[derive(Default)]
pub(crate) struct FlowChecker {
    fields: unused_fields::FieldUses,
    /// These wait for `finish`, so that they count only if the bodies' do.
    of_declarations: Diagnostics,
}

impl FlowChecker {
    pub fn check_declarations(&mut self, symbols: &Symbols) {
        scoped::check_members(symbols, &mut self.of_declarations);
    }

    pub fn check(&mut self, symbols: &Symbols, body: &Body, diagnostics: &mut Diagnostics) {
        let mut flow = Flow::new(symbols, body);
        flow.walk_until_settled();
        let uses = uses::classify(symbols, body);
        unused_locals::report(&flow, &uses, diagnostics);
        self.fields.record(body, &uses);
        diagnostics.append(flow.diagnostics);
        ref_safety::check(symbols, body, diagnostics);
    }

    /// Adds what another thread found in later bodies.
    pub fn adopt(&mut self, later: FlowChecker, adopter: &Adopter) {
        self.fields.adopt(later.fields, adopter);
    }

    pub fn finish(self, symbols: &Symbols, diagnostics: &mut Diagnostics) {
        diagnostics.append(self.of_declarations);
        self.fields.report(symbols, diagnostics);
    }
}

struct Flow<'f> {
    symbols: &'f Symbols<'f>,
    body: &'f Body,
    state: State,
    slots: slots::Slots,
    jumps: jumps::Jumps,
    functions: functions::Functions,
    /// The last `a?.b` walked, and the state if `a` was not null.
    when_not_null: Option<(ExprId, State)>,
    /// Whether the walk is inside an expression in error, which has lost the branches that assign
    /// its own variables.
    is_in_error: bool,
    /// The locals that statements and `catch` clauses declare.
    declared: Vec<LocalId>,
    reported: FxHashSet<u32>,
    /// Whether this walk relied on something that it later found to be wrong.
    is_stale: bool,
    diagnostics: Diagnostics,
}

impl<'f> Flow<'f> {
    fn new(symbols: &'f Symbols<'f>, body: &'f Body) -> Self {
        Flow {
            symbols,
            body,
            state: State::entry(),
            slots: slots::Slots::new(symbols, body),
            jumps: jumps::Jumps::new(body),
            functions: functions::Functions::default(),
            when_not_null: None,
            is_in_error: false,
            declared: Vec::new(),
            reported: FxHashSet::default(),
            is_stale: true,
            diagnostics: Diagnostics::default(),
        }
    }

    fn walk_until_settled(&mut self) {
        let mut walks = 0;
        while std::mem::take(&mut self.is_stale) {
            (self.state, self.diagnostics) = (State::entry(), Diagnostics::default());
            self.declared.clear();
            self.reported.clear();
            self.functions.start_walk();
            functions::walk_function(self, FunctionId::METHOD);
            walks += 1;
            if walks == USUAL_WALKS && self.is_stale {
                functions::settle_summaries(self);
            }
        }
    }

    /// Ends the path here, and returns the state that it had.
    fn leave(&mut self) -> State {
        let dead = self.state.cut_off();
        std::mem::replace(&mut self.state, dead)
    }
}
