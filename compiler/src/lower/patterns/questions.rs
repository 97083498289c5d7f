//! The single steps of a decision graph: tests, reads and the assignment of a pattern's variables.

use crate::bound::{ExprKind as Bound, PatternId, PlaceholderId, Read, Test};
use crate::decide::{Graph, Node, NodeId};
use crate::lower::build::{Builder, block, null, store};
use crate::lower::expressions::{effect, is_instance, relation, value};
use crate::lower::lowerer::Lowerer;
use crate::lowered::{Conversion, Expr, Relation, Stmt};
use crate::symbols::{Constant, Type};

pub(super) fn read(l: &mut Lowerer, read: &Read) -> Stmt {
    match read {
        Read::Value { result, .. } if l.settled_reads.contains(result) => block(Vec::new()),
        Read::Value { result, value: source, .. } => {
            store(l.placeholder(*result), value(l, *source))
        }
        Read::Call { call, .. } => effect(l, *call),
    }
}

pub(super) fn assign_variables(l: &mut Lowerer, pattern: PatternId) -> Vec<Stmt> {
    let variables = l.body.pattern_variables(pattern);
    let assign = |(local, source)| {
        let (variable, source) = (l.local(local), value(l, source));
        store(l.b.load(variable), source)
    };
    variables.into_iter().map(assign).collect()
}

/// If a successful test for a class leads to a cast to it, the cast's result and the node after it.
/// One `isinst` then serves for both.
pub(super) fn fused_cast(
    l: &Lowerer,
    graph: &Graph,
    node: &Node,
) -> Option<(PlaceholderId, NodeId)> {
    let &Node::Test { input, test: Test::Type(ty), when_true, .. } = node else { return None };
    let Node::Read { read: Read::Value { result, value, .. }, next } = graph.nodes[when_true]
    else {
        return None;
    };
    let Bound::Convert { operand, .. } = l.body[value].kind else { return None };
    let is_cast = matches!(l.body[operand].kind, Bound::Placeholder(found) if found == input)
        && l.body[value].ty == ty;
    (is_cast && l.b.is_object_reference(ty)).then_some((result, next))
}

pub(super) fn test(
    l: &mut Lowerer,
    input: PlaceholderId,
    test: &Test,
    cast_into: Option<PlaceholderId>,
) -> Expr {
    let input = l.placeholder(input);
    match (test, cast_into) {
        (Test::NotNull, _) => l.b.is_not_null(input),
        (&Test::Type(ty), Some(result)) => l
            .placeholder(result)
            .assign(l.b.object(input).convert(Conversion::IsInstance(ty), ty))
            .not_equal(null(ty)),
        (&Test::Type(ty), None) => is_instance(&mut l.b, input, ty),
        (Test::Equals(constant), _) => equals(&mut l.b, input, constant),
        (Test::Compare(operator, constant), _) => {
            compare(&mut l.b, input, relation(*operator).unwrap_or(Relation::Equal), constant)
        }
    }
}

pub(super) fn equals(b: &mut Builder, input: Expr, constant: &Constant) -> Expr {
    match constant {
        // Any byte but zero is true.
        Constant::Boolean(true) if input.ty == Type::BOOLEAN => {
            input.not_equal(b.constant(&Constant::Boolean(false), Type::BOOLEAN))
        }
        Constant::Single(value) if value.is_nan() => input.clone().not_equal(input),
        Constant::Double(value) if value.is_nan() => input.clone().not_equal(input),
        Constant::String(_) => {
            let expected = b.constant(constant, Type::STRING);
            if input.ty == Type::STRING {
                return b.invoke_static(Type::STRING, "op_Equality", vec![input, expected]);
            }
            let extensions = b.library_type("System", "MemoryExtensions", &[]);
            let expected = b.invoke_static(extensions, "AsSpan", vec![expected]);
            let input = if input.ty == expected.ty {
                input
            } else {
                b.invoke_static(input.ty, "op_Implicit", vec![input])
            };
            b.invoke_static_generic(
                extensions,
                "SequenceEqual",
                &[Type::CHAR],
                vec![input, expected],
            )
        }
        _ => compare(b, input, Relation::Equal, constant),
    }
}

fn compare(b: &mut Builder, input: Expr, relation: Relation, constant: &Constant) -> Expr {
    let constant = b.constant(constant, input.ty);
    if input.ty != Type::DECIMAL {
        return input.compare(relation, constant);
    }
    let name = match relation {
        Relation::Equal => "op_Equality",
        Relation::NotEqual => "op_Inequality",
        Relation::Less => "op_LessThan",
        Relation::LessOrEqual => "op_LessThanOrEqual",
        Relation::Greater => "op_GreaterThan",
        Relation::GreaterOrEqual => "op_GreaterThanOrEqual",
    };
    b.invoke_static(Type::DECIMAL, name, vec![input, constant])
}
