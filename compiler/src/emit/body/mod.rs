//! One method's core tree to IL. The assembler of `minics-il` picks short forms, turns jumps out of
//! protected regions into `leave`, drops unreachable code and finds the depth of the stack.

mod arrays;
mod conditions;
mod expressions;
mod locals;
mod numeric;
mod places;
mod statements;

use minics_il::{self as il, CodeBuilder, OpCode};

use super::codes;
use super::object::{AssembledMethod, Assembler, Target};
use super::references::primitive;
use crate::lowered::{self, Conversion, Expr, ExprKind};
use crate::symbols::{MethodRef, Symbols, Type};
use locals::Locals;

pub(super) fn assemble(assembler: &mut Assembler, method: &lowered::Method) {
    let def = &assembler.symbols[method.def];
    assembler.span = method.span.or(def.span).or(assembler.symbols[def.owner].span);
    let mut code = CodeBuilder::default();
    let labels = (0..method.label_count).map(|_| code.new_label()).collect();
    let mut body = Body {
        symbols: assembler.symbols,
        assembler,
        method,
        code,
        labels,
        locals: Locals::new(method),
        try_depth: 0,
        exit: None,
    };
    statements::method(&mut body);

    let Body { assembler, code, locals, .. } = body;
    if locals.overflowed() {
        assembler.report(codes::too_many_locals(assembler.span));
    }
    let code = match code.finish() {
        Ok(code) => code,
        Err(reason) => return assembler.fault(format_args!("in `{}`, {reason}", def.name)),
    };
    let types: Box<[Type]> = locals.slots().map(|(ty, _)| ty).collect();
    let signature =
        if types.is_empty() { il::Token::NIL } else { assembler.token(Target::Locals(types)) };
    assembler.object.bodies.add(code, signature, locals.slots().map(|(_, name)| name));
    assembler.object.methods.push(AssembledMethod { def: method.def, kickoff: method.kickoff });
}

struct Body<'m, 'e> {
    assembler: &'m mut Assembler<'e>,
    symbols: &'e Symbols<'e>,
    method: &'m lowered::Method,
    code: CodeBuilder,
    labels: Vec<il::Label>,
    locals: Locals<'m>,
    try_depth: u32,
    /// Where a `return` inside a protected region goes, and the slot that carries its value there.
    exit: Option<(il::Label, Option<u16>)>,
}

impl Body<'_, '_> {
    fn op_type(&mut self, opcode: OpCode, ty: Type) {
        let token = self.assembler.token(Target::Type(ty));
        self.code.op_token(opcode, token);
    }

    fn method_token(&mut self, method: MethodRef) -> il::Token {
        self.assembler.token(Target::Method(method))
    }

    fn label(&self, label: lowered::Label) -> il::Label {
        self.labels[label.0 as usize]
    }

    /// How instructions see a type: an enum is its underlying type, and every reference is an
    /// `Object`. `None` for a struct, a type parameter or a pointer.
    fn primitive(&self, ty: Type) -> Option<il::Primitive> {
        match primitive(ty) {
            Some(il::Primitive::String) => Some(il::Primitive::Object),
            Some(primitive) => Some(primitive),
            None if self.symbols.as_type_parameter(ty).is_some() => None,
            None if ty == Type::NULL || self.symbols.is_reference_type(ty) => {
                Some(il::Primitive::Object)
            }
            None => self.symbols.enum_underlying(ty).and_then(primitive),
        }
    }

    /// Records that the next instruction evaluates `expr`, and that it faults if `subject` is null.
    fn locate(&mut self, expr: &Expr, mut subject: Option<&Expr>) {
        let Some(span) = expr.span else { return };
        while let Some(Expr {
            kind: ExprKind::Convert { conversion: Conversion::Retype, operand },
            span: None,
            ..
        }) = subject
        {
            subject = Some(operand);
        }
        let subject = subject.and_then(|subject| subject.span).filter(|&subject| subject != span);
        self.code.expression(il::ExpressionSpan {
            whole: self.assembler.documents.source_span(span),
            subject: subject.map(|span| self.assembler.documents.source_span(span)),
        });
    }
}
