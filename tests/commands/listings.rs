//! `minics il` and `minics asm`.

use crate::workspace::{Workspace, assert_has};

fn instructions(listing: &str, comment: &str) -> Vec<String> {
    let code = listing.lines().map(|line| line.split(comment).next().unwrap().trim().to_owned());
    code.filter(|line| !line.is_empty()).collect()
}

#[test]
fn the_receiver_decides_the_call_instruction() {
    let folder = Workspace::with_example("benches/probes/call_kinds.cs");
    let expected = [
        ("Calls.Virtual", "callvirt"),
        ("Calls.NonVirtual", "callvirt"),
        ("Calls.Property", "callvirt"),
        ("Calls.Primitive", "call"),
        ("Calls.StructOverride", "call"),
        ("Calls.TypeParameter", "constrained. callvirt"),
        ("Gate.SwingAsDoor", "call"),
    ];
    for (method, calls) in expected {
        let code = instructions(&folder.minics(&format!("il benches --method {method}")).ok(), "//").join(" ");
        let found: Vec<&str> =
            code.split(' ').filter(|word| ["call", "callvirt", "constrained.", "box"].contains(word)).collect();
        assert_eq!(found.join(" "), calls, "{method}");
    }
}

#[test]
fn listings_quote_the_source() {
    let folder = Workspace::with_example("examples/vector.cs");
    folder.minics("build examples -o vector.dll").ok();
    for line in ["il examples", "asm examples", "il vector.dll", "asm vector.dll"] {
        assert_has(&folder.minics(&format!("{line} --method Vector.Dot")).ok(), "X * other.X");
    }
}

#[test]
fn inlining_folds_a_call_away() {
    let folder = Workspace::with_example("examples/folding.cs");
    let code =
        |flags: &str| instructions(&folder.minics(&format!("asm examples --method Program.Clear {flags}")).ok(), ";");
    assert!(!code("").iter().any(|line| line.starts_with("call") || line.starts_with("and")), "{:?}", code(""));
    assert!(code("--no-inline").iter().any(|line| line.starts_with("call")));
}

#[test]
fn a_listing_needs_no_entry_point() {
    let folder = Workspace::with(&[("a.cs", "class Sums { public static int Add(int a, int b) => a + b; }")]);
    assert_has(&folder.minics("il a.cs").ok(), "add");
    assert_has(&folder.minics("asm a.cs").ok(), "ret");
}

#[test]
fn a_method_that_does_not_exist_gets_near_names() {
    let folder = Workspace::with_example("examples/vector.cs");
    for command in ["il", "asm", "explain"] {
        assert_has(
            &folder.minics(&format!("{command} examples --method Vector.Dott")).fails(2),
            "the nearest are: Vector.Dot",
        );
    }
}

#[test]
fn the_tools_honour_tier_1() {
    let source = "for (int i = 0; i < 70000; i++) Sums.Add(i, i);\n\
        class Sums { public static int Add(int a, int b) => a + b; }";
    let folder = Workspace::with(&[("a.cs", source)]);
    assert_has(&folder.minics("asm a.cs --method Add --tier 1").ok(), "tier 1");
    assert_has(&folder.minics("asm a.cs --method Add").ok(), "tier 2");
    let report = folder.minics("explain a.cs --all --tier 1").ok();
    assert_has(&report, "70000× call Sums.Add");
    assert_has(&report, "switches the optimiser off");
}

#[test]
fn a_dump_that_matches_nothing_says_so() {
    let folder = Workspace::with(&[("a.cs", "class Sums { static void Main() { } }")]);
    assert_has(&folder.minics("run a.cs --dump-ir Main").stderr, "no method named `Main` was compiled");
    assert!(!folder.minics("run a.cs --dump-ir Sums.Main").stderr.contains("no method named"));
}
