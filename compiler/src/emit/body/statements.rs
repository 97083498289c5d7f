//! Statements and protected regions.

use minics_il::{Handler, Label, OpCode};

use super::conditions::branch;
use super::expressions::{effect, value};
use super::{Body, places};
use crate::emit::object::Target;
use crate::lowered::{Catch, Expr, Stmt};
use crate::symbols::Type;

pub(super) fn method(body: &mut Body) {
    statements(body, &body.method.body);
    if body.symbols[body.method.def].return_type == Type::VOID {
        body.code.ret(false);
    } else {
        // C# may know that the end is unreachable where IL does not, as after a `finally` that
        // always throws.
        body.code.op(OpCode::Ldnull);
        body.code.op(OpCode::Throw);
    }
    if let Some((label, result)) = body.exit {
        body.code.place(label);
        body.code.sequence_point(None);
        result.into_iter().for_each(|slot| body.code.variable(OpCode::Ldloc, slot));
        body.code.ret(result.is_some());
    }
}

pub(super) fn statements(body: &mut Body, list: &[Stmt]) {
    list.iter().for_each(|stmt| statement(body, stmt));
}

fn statement(body: &mut Body, stmt: &Stmt) {
    match stmt {
        Stmt::Mark(span) => body
            .code
            .sequence_point(span.and_then(|span| body.assembler.documents.sequence_point(span))),
        Stmt::Expr(expr) => effect(body, expr),
        Stmt::Block { variables, statements: list } => {
            body.locals.enter_scope(variables);
            statements(body, list);
            body.locals.leave_scope(variables);
        }
        Stmt::Label(label) => body.code.place(body.label(*label)),
        Stmt::Goto(label) => body.code.jump(OpCode::Br, body.label(*label)),
        Stmt::Branch { condition, when, target } => {
            branch(body, condition, *when, body.label(*target))
        }
        Stmt::Switch { value: index, targets } => {
            value(body, index);
            body.code.switch(targets.iter().map(|&target| body.label(target)).collect());
        }
        Stmt::Return(result) => return_statement(body, result.as_ref()),
        Stmt::Rethrow => body.code.op(OpCode::Rethrow),
        Stmt::Try { body: protected, catches, finally } => {
            try_statement(body, protected, catches, finally.as_deref())
        }
    }
}

fn return_statement(body: &mut Body, result: Option<&Expr>) {
    let def = &body.symbols[body.method.def];
    let has_result = def.return_type != Type::VOID;
    match result {
        Some(result) if has_result => value(body, result),
        Some(result) => effect(body, result),
        None => {}
    }
    if body.try_depth == 0 {
        return body.code.ret(has_result);
    }
    let ty = if def.return_ref.is_by_ref() {
        body.symbols.by_ref(def.return_type)
    } else {
        def.return_type
    };
    let (label, slot) = *body.exit.get_or_insert_with(|| {
        (body.code.new_label(), has_result.then(|| body.locals.reserve(ty)))
    });
    slot.into_iter().for_each(|slot| body.code.variable(OpCode::Stloc, slot));
    body.code.jump(OpCode::Br, label);
}

fn try_statement(body: &mut Body, protected: &[Stmt], catches: &[Catch], finally: Option<&[Stmt]>) {
    let end = body.code.new_label();
    body.try_depth += 1;
    if finally.is_some() {
        body.code.begin_try();
    }
    if !catches.is_empty() {
        body.code.begin_try();
    }
    statements(body, protected);
    body.code.jump(OpCode::Br, end);
    if !catches.is_empty() {
        catches.iter().for_each(|clause| catch(body, clause, end));
        body.code.end_try();
    }
    if let Some(finally) = finally {
        body.code.begin_handler(Handler::Finally);
        body.code.sequence_point(None);
        statements(body, finally);
        body.code.op(OpCode::Endfinally);
        body.code.end_try();
    }
    body.try_depth -= 1;
    body.code.place(end);
}

fn catch(body: &mut Body, clause: &Catch, end: Label) {
    let class = body.assembler.token(Target::Type(clause.ty));
    body.code.begin_handler(if clause.filter.is_some() {
        Handler::Filter(0)
    } else {
        Handler::Catch(class)
    });
    body.code.sequence_point(None);
    if let Some(filter) = &clause.filter {
        body.locals.enter_filter();
        let (matches, decided) = (body.code.new_label(), body.code.new_label());
        body.code.op_token(OpCode::Isinst, class);
        body.code.op(OpCode::Dup);
        body.code.jump(OpCode::Brtrue, matches);
        body.code.op(OpCode::Pop);
        body.code.load_i32(0);
        body.code.jump(OpCode::Br, decided);
        body.code.place(matches);
        store_exception(body, clause);
        if let Some(span) = filter.span {
            body.code.sequence_point(body.assembler.documents.sequence_point(span));
        }
        value(body, filter);
        // `endfilter` takes exactly 0 or 1.
        body.code.load_i32(0);
        body.code.op(OpCode::CgtUn);
        body.code.place(decided);
        body.code.end_filter();
        body.code.op(OpCode::Pop);
    } else {
        store_exception(body, clause);
    }
    statements(body, &clause.body);
    body.code.jump(OpCode::Br, end);
}

fn store_exception(body: &mut Body, clause: &Catch) {
    let Some(variable) = clause.variable else { return body.code.op(OpCode::Pop) };
    if body.symbols.as_type_parameter(clause.ty).is_some() {
        body.op_type(OpCode::UnboxAny, clause.ty);
    }
    places::variable(body, variable, OpCode::Starg, OpCode::Stloc);
}
