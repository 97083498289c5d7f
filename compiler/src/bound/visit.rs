//! The children of an expression, in the order of evaluation.

use super::{
    Arguments, CollectionElement, ExprId, ExprKind, FunctionId, InterpolationPart, PatternId,
    StmtId,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Child {
    Expr(ExprId),
    Pattern(PatternId),
    Stmt(StmtId),
    Function(FunctionId),
}

impl ExprKind {
    /// Visits every child, whether it is evaluated always, sometimes or never.
    pub fn for_each_child(&self, mut visit: impl FnMut(Child)) {
        let mut exprs =
            |ids: &mut dyn Iterator<Item = ExprId>| ids.for_each(|id| visit(Child::Expr(id)));
        match self {
            ExprKind::Unconverted(_)
            | ExprKind::Literal
            | ExprKind::Utf8String(_)
            | ExprKind::Default
            | ExprKind::TypeOf(_)
            | ExprKind::Local(_)
            | ExprKind::Declaration(_)
            | ExprKind::Discard
            | ExprKind::This
            | ExprKind::Base
            | ExprKind::Placeholder(_)
            | ExprKind::NewTypeParameter => {}
            ExprKind::Error(children) | ExprKind::Tuple(children) => {
                exprs(&mut children.iter().copied())
            }
            ExprKind::NameOf(receiver)
            | ExprKind::Field { receiver, .. }
            | ExprKind::Event { receiver, .. }
            | ExprKind::NewDelegate { receiver, .. } => exprs(&mut receiver.iter().copied()),
            ExprKind::OmittedCall(operand)
            | ExprKind::Convert { operand, .. }
            | ExprKind::Unary { operand, .. }
            | ExprKind::IsType { operand, .. }
            | ExprKind::As { operand }
            | ExprKind::Throw(operand) => visit(Child::Expr(*operand)),
            ExprKind::Binary { left: first, right: second, .. }
            | ExprKind::ConditionalAccess { receiver: first, access: second, .. }
            | ExprKind::Assign { target: first, value: second, .. }
            | ExprKind::CompoundAssign { target: first, value: second, .. }
            | ExprKind::CoalesceAssign { target: first, value: second }
            | ExprKind::Let { value: first, body: second, .. } => {
                exprs(&mut [*first, *second].into_iter())
            }
            ExprKind::Coalesce { left: first, value: second, right: third, .. }
            | ExprKind::Conditional {
                condition: first,
                when_true: second,
                when_false: third,
                ..
            } => {
                exprs(&mut [*first, *second, *third].into_iter());
            }
            ExprKind::Property(access) => {
                exprs(&mut access.receiver.into_iter().chain(values(&access.arguments)))
            }
            ExprKind::Call(call) => {
                exprs(&mut call.receiver.into_iter().chain(values(&call.arguments)))
            }
            ExprKind::New { arguments, .. } => exprs(&mut values(arguments)),
            ExprKind::ArrayElement { array: first, indices: rest }
            | ExprKind::Initialize { object: first, steps: rest, .. } => {
                exprs(&mut std::iter::once(first).chain(rest).copied());
            }
            ExprKind::ImplicitIndexer(indexer) => {
                let operands = indexer.operands.iter().map(|operand| operand.1);
                exprs(
                    &mut std::iter::once(indexer.receiver).chain(operands).chain([indexer.access]),
                );
            }
            ExprKind::NewArray { sizes, elements } => {
                exprs(&mut sizes.iter().chain(elements.iter().flatten()).copied());
            }
            ExprKind::StackAlloc { count, elements, .. } => {
                exprs(&mut std::iter::once(count).chain(elements.iter().flatten()).copied());
            }
            ExprKind::Sequence { effects, value } => {
                exprs(&mut effects.iter().chain([value]).copied())
            }
            ExprKind::Lifted { operands, value } => {
                exprs(&mut operands.iter().map(|operand| operand.1).chain([*value]))
            }
            ExprKind::Await(wait) => {
                exprs(&mut [wait.get_awaiter, wait.is_completed, wait.get_result].into_iter())
            }
            ExprKind::Deconstruct(parts) => {
                exprs(&mut parts.assignments.iter().map(|assignment| assignment.0));
                exprs(&mut parts.steps.iter().map(|step| step.1));
                exprs(
                    &mut parts
                        .assignments
                        .iter()
                        .map(|assignment| assignment.1)
                        .chain(parts.result),
                );
            }
            ExprKind::Interpolation(interpolation) => {
                for part in &interpolation.parts {
                    match *part {
                        InterpolationPart::Text(text) => exprs(&mut std::iter::once(text)),
                        InterpolationPart::Hole { value, alignment, format } => {
                            exprs(&mut std::iter::once(value).chain(alignment).chain(format));
                        }
                    }
                }
            }
            ExprKind::Lambda(function) => visit(Child::Function(*function)),
            ExprKind::IsPattern { operand, pattern } => {
                visit(Child::Expr(*operand));
                visit(Child::Pattern(*pattern));
            }
            ExprKind::Switch { operand, arms } => {
                visit(Child::Expr(*operand));
                for arm in arms {
                    visit(Child::Pattern(arm.pattern));
                    arm.guard.into_iter().chain([arm.value]).for_each(|id| visit(Child::Expr(id)));
                }
            }
            ExprKind::Collection(collection) => {
                exprs(&mut collection.target.iter().map(|target| target.1));
                for element in &collection.elements {
                    match *element {
                        CollectionElement::Item(item) => visit(Child::Expr(item)),
                        CollectionElement::Spread { source, each, item } => {
                            visit(Child::Expr(source.value));
                            visit(Child::Stmt(each));
                            visit(Child::Expr(item));
                        }
                    }
                }
            }
        }
    }
}

fn values(arguments: &Arguments) -> impl Iterator<Item = ExprId> {
    arguments.iter().map(|argument| argument.value)
}
