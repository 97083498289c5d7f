//! One method's core tree to IL. The assembler of `minics-il` picks short forms, turns jumps out of
//! protected regions into `leave`, drops unreachable code and finds the depth of the stack.

mod arrays;
mod conditions;
mod expressions;
mod locals;
mod numeric;
mod places;
mod statements;

use minics_il::{self as il, CodeBuilder, OpCode, TypeSig};

use super::deferred::{self, Target};
use super::references::primitive;
use super::{Module, codes};
use crate::lowered::{self, Conversion, Expr, ExprKind};
use crate::symbols::{MethodId, MethodRef, Symbols, Type};
use locals::Locals;

pub(super) struct Assembled {
    /// `None` after an error.
    pub body: Option<il::PlacedBody>,
    pub kickoff: Option<MethodId>,
}

pub(super) fn assemble(module: &mut Module, method: &lowered::Method) -> Assembled {
    let def = &module.symbols[method.def];
    module.span = method.span.or(def.span).or(module.symbols[def.owner].span);
    let mut code = CodeBuilder::default();
    let labels = (0..method.label_count).map(|_| code.new_label()).collect();
    let mut body = Body {
        symbols: module.symbols,
        module,
        method,
        code,
        labels,
        locals: Locals::new(method),
        try_depth: 0,
        exit: None,
    };
    statements::method(&mut body);

    let Body { module, code, locals, .. } = body;
    if locals.overflowed() {
        module.report(codes::too_many_locals(module.span));
    }
    let (types, names): (Vec<TypeSig>, Vec<Option<&str>>) =
        locals.slots().map(|(ty, name)| (module.type_sig(ty), name)).unzip();
    let code =
        code.finish().map_err(|reason| module.fault(format_args!("in `{}`, {reason}", def.name)));
    Assembled {
        body: code.ok().map(|code| module.builder.place_body(code, &types, &names)),
        kickoff: method.kickoff,
    }
}

struct Body<'m, 'e> {
    module: &'m mut Module<'e>,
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
        let token = self.module.type_token(ty);
        self.code.op_token(opcode, token);
    }

    fn method_token(&mut self, method: MethodRef) -> il::Token {
        deferred::token(self.module, Target::Method(method))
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
            whole: self.module.source_span(span),
            subject: subject.map(|span| self.module.source_span(span)),
        });
    }
}
