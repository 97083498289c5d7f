//! Programs that run out of stack, memory or patience.

use std::io::{BufRead, BufReader};
use std::process::Command;

use crate::workspace::{Workspace, assert_has};

const DEPTH: &str = "System.Console.Write(\"before \");
System.Console.Write(Program.Depth(int.Parse(args[0])));
partial class Program { static long Depth(int n) => n == 0 ? 0 : Depth(n - 1) % 1000003 + n; }
";

const HOARD: &str = "var kept = new List<int[]>();
try { while (true) kept.Add(new int[1000]); }
catch (OutOfMemoryException) { Console.Write(kept.Count / 1000); kept.Clear(); Console.Write(\" \" + new int[100000].Length); }
";

#[test]
fn the_stack_holds_a_million_frames() {
    assert_has(&Workspace::with(&[("a.cs", DEPTH)]).minics("run a.cs -- 1000000").ok(), "before ");
}

#[test]
fn a_stack_overflow_is_folded_and_loses_no_output() {
    let outcome = Workspace::with(&[("a.cs", DEPTH)]).minics("run --stack 1M a.cs -- 1000000");
    assert_eq!(outcome.stdout, "before ");
    let report = outcome
        .fails(134)
        .split(", ")
        .map(|part| part.trim_start_matches(char::is_numeric))
        .collect::<Vec<_>>()
        .join(", N");
    let expected = "Stack overflow.
   at Program.Depth(Int32 n) in a.cs:line 3
   ... the frame above, N more times ...
   at Program.<Main>$(String[] args) in a.cs:line 2
";
    assert_eq!(report, expected);
}

#[test]
fn a_full_heap_can_be_recovered_from() {
    assert_eq!(
        Workspace::with(&[("a.cs", HOARD)]).minics("run --max-heap 18M a.cs").ok(),
        "4 100000"
    );
}

#[test]
fn a_program_that_keeps_every_exception_is_stopped() {
    let source = "object kept = null;\nwhile (true) try { kept = new[] { kept }; } catch (OutOfMemoryException e) { kept = (kept, e); }";
    assert_has(
        &Workspace::with(&[("a.cs", source)]).minics("run --max-heap 1M a.cs").fails(134),
        "emory",
    );
}

/// What a program prints under `ulimit -v`.
fn output_within(megabytes: usize, flags: &str, source: &str) -> String {
    let folder = Workspace::with(&[("a.cs", source)]);
    let script = format!("ulimit -v {}; exec \"$0\" run {flags} \"$1\"", megabytes << 10);
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_minics")]).arg(folder.path("a.cs"));
    let output = shell.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn an_address_space_limit_is_a_heap_limit() {
    assert!(output_within(512, "", HOARD).ends_with(" 100000"));
}

const TAKE_EVERY_THREAD: &str = "var release = new ManualResetEventSlim();
try { while (true) new Thread(() => release.Wait()) { IsBackground = true }.Start(); }
catch (OutOfMemoryException) { Console.Write(\"refused \"); }
";

#[test]
fn the_pool_works_on_when_threads_are_refused() {
    let work = "var all = Enumerable.Range(0, 8).Select(_ => Task.Run(() => Thread.Sleep(20)));
Task.WaitAll(all.ToArray());
Console.Write(\"done\");";
    let source = format!("Task.Run(() => 0).Wait();\n{TAKE_EVERY_THREAD}{work}");
    assert_eq!(output_within(4000, "--stack 200M", &source), "refused done");
}

#[test]
fn finalisers_wait_while_their_thread_is_refused() {
    let work = "for (int i = 0; i < 100; i++) new ThreadLocal<int>();
GC.Collect();
try { GC.WaitForPendingFinalizers(); } catch (OutOfMemoryException) { Console.Write(\"again\"); }";
    let source = format!("{TAKE_EVERY_THREAD}{work}");
    assert_eq!(output_within(4000, "--stack 200M", &source), "refused again");
}

#[test]
fn threads_leave_the_runtime_room_to_compile() {
    let work = "Console.Write(Enumerable.Range(0, 100_000).Select(i => $\"{i:N1}\").Max()![0]);";
    let source = format!("{TAKE_EVERY_THREAD}{work}");
    assert_eq!(output_within(2000, "", &source), "refused 9");
}

#[test]
fn a_generic_that_expands_without_end_is_refused() {
    let source = "try { Grow<int>(); } catch (TypeLoadException e) { Console.Write(e.Message); }
static void Grow<T>() => Grow<T[]>();";
    assert_has(
        &Workspace::with(&[("a.cs", source)]).minics("run a.cs").fails(134),
        "nest more than 1000 deep",
    );
}

#[test]
fn output_arrives_while_the_program_is_busy() {
    let folder = Workspace::with(&[("a.cs", "Console.WriteLine(\"started\");\nwhile (true) { }")]);
    let mut child = folder.command("run a.cs").spawn().unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(line.unwrap().unwrap(), "started");
}

#[test]
fn constants_that_keep_doubling_are_refused() {
    for doubled in ["{0} + {0}", "$\"{{0}}{{0}}\""] {
        let constant = |n: u32| {
            format!("const string s{n} = {};\n", doubled.replace("{0}", &format!("s{}", n - 1)))
        };
        let source = format!(
            "const string s0 = \"ab\";\n{}Console.Write(s60);",
            (1..=60).map(constant).collect::<String>()
        );
        assert_has(&Workspace::with(&[("a.cs", &source)]).minics("run a.cs").fails(1), "CS8103");
    }
}

#[test]
fn numbers_too_large_for_the_heap_throw() {
    let source = r#"using System.Numerics;
Func<object>[] requests =
[
    () => 1.ToString("D999999999"),
    () => 1.5.ToString("F999999999"),
    () => 1.5m.ToString("E999999999"),
    () => BigInteger.One.ToString("X999999999"),
    () => BigInteger.One << 2_000_000_000,
    () => BigInteger.Pow(3, 1_000_000_000),
    () => BigInteger.Parse("1e600000000", System.Globalization.NumberStyles.Float),
    () => BigInteger.Pow(3, int.MaxValue),
];
foreach (var request in requests)
    try { request(); } catch (Exception e) { Console.Write(e.GetType().Name[..4] + " "); }
"#;
    let output = Workspace::with(&[("a.cs", source)]).minics("run --max-heap 32M a.cs").ok();
    assert_eq!(output, "OutO OutO OutO OutO OutO OutO OutO Over ");
}
