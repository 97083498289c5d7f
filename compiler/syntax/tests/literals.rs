//! The values that the lexer gives to literals.

use minics_syntax::{ExprKind, FileId, InterpolatedPart, Literal, StmtKind, SyntaxTree};
use proptest::num::f64::{NORMAL, POSITIVE, SUBNORMAL};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn with_expression<T>(text: &str, read: impl FnOnce(&ExprKind) -> T) -> T {
    let (source, mut tree) = (format!("return {text};"), SyntaxTree::default());
    assert_eq!(tree.parse_file(FileId(0), &source), [], "{text}");
    let StmtKind::Return(Some(value)) = tree[tree.units[0].statements[0]].kind else {
        panic!("{text}")
    };
    read(&tree[value].kind)
}

fn literal(text: &str) -> Literal {
    with_expression(text, |kind| match kind {
        ExprKind::Literal(value) => value.clone(),
        other => panic!("{other:?}"),
    })
}

fn string(text: &str) -> Literal {
    Literal::String(text.encode_utf16().collect())
}

/// The text, with `<>` or `<format>` for each hole.
fn interpolated(text: &str) -> String {
    with_expression(text, |kind| {
        let ExprKind::Interpolated(parts) = kind else { panic!("{kind:?}") };
        let show = |part: &InterpolatedPart| match part {
            InterpolatedPart::Text(units) => String::from_utf16_lossy(units),
            InterpolatedPart::Hole { format, .. } => {
                format!("<{}>", String::from_utf16_lossy(format.as_deref().unwrap_or(&[])))
            }
        };
        parts.iter().map(show).collect()
    })
}

#[test]
fn an_integer_takes_the_first_type_that_holds_it() {
    assert_eq!(literal("2_147_483_647"), Literal::Int(i32::MAX));
    assert_eq!(literal("0x8000_0000"), Literal::UInt(1 << 31));
    assert_eq!(literal("4294967296"), Literal::Long(1 << 32));
    assert_eq!(literal("4294967296u"), Literal::ULong(1 << 32));
    assert_eq!(literal("0b_101L"), Literal::Long(5));
    assert_eq!(literal("-2147483648"), Literal::Int(i32::MIN));
    assert_eq!(literal("-9223372036854775808L"), Literal::Long(i64::MIN));
}

#[test]
fn a_decimal_keeps_its_scale_and_rounds_half_to_even() {
    let decimal = |mantissa, scale| Literal::Decimal { mantissa, scale };
    assert_eq!(literal("1.50m"), decimal(150, 2));
    assert_eq!(literal("0.00m"), decimal(0, 2));
    assert_eq!(literal("1.5e3m"), decimal(1500, 0));
    assert_eq!(literal("25e-29m"), decimal(2, 28));
    assert_eq!(literal("35e-29m"), decimal(4, 28));
    assert_eq!(literal("79228162514264337593543950335m"), decimal((1 << 96) - 1, 0));
    assert_eq!(literal("9.99999999999999999999999999999m"), decimal(10u128.pow(28), 27));
}

#[test]
fn escapes_and_verbatim_strings() {
    assert_eq!(literal(r#""\x41\u0042\U0001F600\e\0""#), string("AB😀\u{1b}\0"));
    assert_eq!(literal(r#"@"a\""b""#), string(r#"a\"b"#));
    assert_eq!(literal(r"'\uD800'"), Literal::Char(0xD800));
    assert_eq!(literal(r#""é"u8"#), Literal::Utf8String("é".as_bytes().into()));
}

#[test]
fn a_raw_string_loses_the_indentation_of_its_last_line() {
    assert_eq!(literal(r#""""a "b" c""""#), string(r#"a "b" c"#));
    assert_eq!(literal("\"\"\"\n    a\n\n      b\n    \"\"\""), string("a\n\n  b"));
    assert_eq!(literal("\"\"\"\r\n  a\r\n  b\r\n  \"\"\""), string("a\r\nb"));
    assert_eq!(interpolated("$$\"\"\"\n  {{{x}}}\n  {{y:N}} z\n  \"\"\""), "{<>}\n<N> z");
}

#[test]
fn holes_nest() {
    assert_eq!(interpolated(r#"$"{{{(a ? $"{b}" : "}")}}} {c,3:h\\:m}""#), r"{<>} <h\:m>");
    assert_eq!(interpolated(r#"@$"\{new[] { 1 }[0]}""""#), r#"\<>""#);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_double_reads_back(value in POSITIVE | NORMAL | SUBNORMAL) {
        prop_assert_eq!(literal(&format!("{value:e}")), Literal::Double(value));
    }

    #[test]
    fn any_text_reads_back_from_a_verbatim_string(text in "[^\\x00]*") {
        prop_assert_eq!(literal(&format!("@\"{}\"", text.replace('"', "\"\""))), string(&text));
    }
}
