//! How the parser settles precedence and C#'s ambiguities.

use minics_syntax::{ExprId, ExprKind, FileId, StmtKind, SyntaxTree};

/// The expression with parentheses around each operation, and the kind of any other compound in
/// front of its text.
fn shape(text: &str) -> String {
    fn show(tree: &SyntaxTree, source: &str, id: ExprId) -> String {
        let (written, show) = (&source[tree[id].span.range()], |id| show(tree, source, id));
        match tree[id].kind {
            ExprKind::Name(_) | ExprKind::Literal(_) => written.to_owned(),
            ExprKind::Parenthesized(inner) => show(inner),
            ExprKind::Binary { operator, left, right } => {
                format!("({} {} {})", show(left), operator.text(), show(right))
            }
            ExprKind::Assignment { target, value, .. } => {
                format!("({} := {})", show(target), show(value))
            }
            ExprKind::Conditional { condition, when_true, when_false } => {
                format!("({} ? {} : {})", show(condition), show(when_true), show(when_false))
            }
            ref other => {
                format!("{}«{written}»", format!("{other:?}").split([' ', '(']).next().unwrap())
            }
        }
    }
    let (source, mut tree) = (format!("return {text};"), SyntaxTree::default());
    assert_eq!(tree.parse_file(FileId(0), &source), [], "{text}");
    let StmtKind::Return(Some(value)) = tree[tree.units[0].statements[0]].kind else {
        panic!("{text}")
    };
    show(&tree, &source, value)
}

#[test]
fn precedence_and_associativity() {
    assert_eq!(
        shape("a || b && c | d ^ e & f == g < h << i + j * k"),
        "(a || (b && (c | (d ^ (e & (f == (g < (h << (i + (j * k))))))))))"
    );
    assert_eq!(shape("a - b - c >>> d >> e"), "((((a - b) - c) >>> d) >> e)");
    assert_eq!(shape("a = b >>= c ?? d ?? e"), "(a := (b := (c ?? (d ?? e))))");
    assert_eq!(shape("a < b is true == c is null"), "(Is«a < b is true» == Is«c is null»)");
    assert_eq!(shape("a * b switch { _ => 1 }"), "(a * Switch«b switch { _ => 1 }»)");
}

#[test]
fn casts() {
    assert_eq!(shape("(a) - b"), "(a - b)");
    assert_eq!(shape("(int) - b"), "Cast«(int) - b»");
    assert_eq!(shape("(a)or.b"), "Cast«(a)or.b»");
    assert_eq!(shape("x is > (a) and < b"), "Is«x is > (a) and < b»");
    assert_eq!(shape("(a)(b)"), "Cast«(a)(b)»");
    assert_eq!(shape("(a)[0]"), "Element«(a)[0]»");
    assert_eq!(shape("(List<a>)[0]"), "Cast«(List<a>)[0]»");
    assert_eq!(shape("(a)!.b"), "Member«(a)!.b»");
    assert_eq!(shape("(a) with { }"), "With«(a) with { }»");
}

#[test]
fn type_arguments() {
    assert_eq!(shape("a<b, c>(d)"), "Invocation«a<b, c>(d)»");
    assert_eq!(shape("a < b > c"), "((a < b) > c)");
    assert_eq!(shape("a < b >> c"), "(a < (b >> c))");
    assert_eq!(shape("a<b<c>>.d"), "Member«a<b<c>>.d»");
}

#[test]
fn question_marks() {
    assert_eq!(shape("a is T ? b : c"), "(Is«a is T» ? b : c)");
    assert_eq!(shape("a as int? ?? b"), "(As«a as int?» ?? b)");
    assert_eq!(shape("a ? [b] : c"), "(a ? Collection«[b]» : c)");
    assert_eq!(shape("a ? [b, c][0] : d"), "(a ? Element«[b, c][0]» : d)");
    assert_eq!(shape("a ? b?[c] : d"), "(a ? ConditionalAccess«b?[c]» : d)");
    assert_eq!(shape("a ? () => b : c"), "(a ? Lambda«() => b» : c)");
    assert_eq!(shape("a?.b = c"), "ConditionalAccess«a?.b = c»");
}

#[test]
fn contextual_keywords_are_names_elsewhere() {
    let source = "
        class C {
            int record, file, async, partial, required, var, scoped, await, yield;
            int from, when, with, and, global, extension;
            void M() {
                record = file + async * partial; required++; var = scoped; await = yield; from = when - with;
                var select = from; if (select is int and) { } async = async + 1; yield = await;
            }
        }";
    assert_eq!(SyntaxTree::default().parse_file(FileId(0), source), []);
}
