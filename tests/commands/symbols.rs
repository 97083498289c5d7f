//! Predefined symbols, caller paths and `#line`.

use crate::workspace::{HELLO, Workspace, assert_has};

const CONFIGURATION: &str = "
#if DEBUG
Console.Write(\"DEBUG \");
#endif
#if RELEASE
Console.Write(\"RELEASE \");
#endif
#if TRACE && NET && NET10_0 && NETCOREAPP && NET8_0_OR_GREATER && NETCOREAPP3_1_OR_GREATER && !NET11_0_OR_GREATER
Console.Write(\"SDK\");
#endif
System.Diagnostics.Debug.Assert(args.Length == 0);
";

const WHERE: &str = "
static void Where([CallerFilePath] string path = \"\", [CallerLineNumber] int line = 0) =>
    Console.WriteLine($\"{path}:{line}\");";

#[test]
fn release_swaps_debug_for_release() {
    let folder = Workspace::with(&[("a.cs", CONFIGURATION)]);
    assert_eq!(folder.minics("run a.cs").ok(), "DEBUG SDK");
    assert_has(&folder.minics("run a.cs -- extra").fails(134), "args.Length == 0");
    assert_eq!(folder.minics("run --release a.cs -- extra").ok(), "RELEASE SDK");
    folder.minics("build --release a.cs").ok();
    assert_eq!(folder.minics("run a.dll -- extra").ok(), "RELEASE SDK");
    assert!(!folder.minics("il --release a.cs").ok().contains("::Assert"));
}

#[test]
fn symbols_are_refused_for_an_assembly() {
    let folder = Workspace::with(&[("a.cs", HELLO)]);
    folder.minics("build a.cs").ok();
    for flag in ["--release", "-d X"] {
        assert_has(&folder.minics(&format!("run {flag} a.dll")).fails(2), "already compiled");
    }
}

#[test]
fn a_callers_path_is_absolute() {
    let source = format!(
        "using System.Runtime.CompilerServices;\nWhere();\n#line 40 \"../b.txt\"\nWhere();{WHERE}"
    );
    let folder = Workspace::with(&[("src/a.cs", &source)]);
    let root = folder.path("").canonicalize().unwrap();
    let expected = format!("{0}/src/a.cs:2\n{0}/b.txt:40\n", root.display());
    assert_eq!(folder.minics("run ./src/../src/a.cs").ok(), expected);
}

#[test]
fn line_directives_reach_traces() {
    let source = "First();
#line 100 \"page.txt\"
static void First() => Second();
#line 200
static void Second() => Third();
#line hidden
static void Third() => Fourth();
#line default
static void Fourth() => throw new Exception();";
    let report = Workspace::with(&[("src/a.cs", source)]).minics("run src/a.cs").fails(134);
    let places: Vec<&str> =
        report.lines().filter_map(|line| Some(line.split_once(") in ")?.1)).collect();
    assert_eq!(
        places,
        ["src/a.cs:line 9", "src/page.txt:line 200", "src/page.txt:line 100", "src/a.cs:line 1"]
    );
}

/// Roslyn's optimised IL, from which the cases' results come, tests the local itself.
#[test]
fn a_switch_statement_tests_a_copy_as_under_dotnet_run() {
    let source = "var counter = new Counter();
switch (counter) { case { Next: 0 }: break; }
Console.Write(counter.Count);
struct Counter { public int Count; public int Next => ++Count; }";
    assert_eq!(Workspace::with(&[("a.cs", source)]).minics("run a.cs").ok(), "0");
}
