//! Assemblies that name what minics lacks, or hold invalid code. Each is made by changing bytes of
//! one that minics built.

use crate::workspace::{Workspace, assert_has};

/// Builds `a.dll`, and replaces each of the patterns, which it must hold exactly once.
fn built_and_changed(source: &str, changes: &[(&[u8], &[u8])]) -> Workspace {
    let folder = Workspace::with(&[("a.cs", source)]);
    folder.minics("build a.cs").ok();
    let mut bytes = folder.read("a.dll");
    for (from, to) in changes {
        let places: Vec<usize> =
            (0..bytes.len()).filter(|&start| bytes[start..].starts_with(from)).collect();
        assert_eq!(places.len(), 1, "{from:?}");
        bytes[places[0]..][..to.len()].copy_from_slice(to);
    }
    folder.write("a.dll", bytes);
    folder
}

/// A class, a struct and an enum that the class library does not have.
const LACKING: &[(&[u8], &[u8])] = &[
    (b"\0Stopwatch\0", b"\0Stopwatcx"),
    (b"\0Guid\0", b"\0Guix"),
    (b"\0DayOfWeek\0", b"\0DayOfWeex"),
];

const HOLDER: &str = "class Holder
{
    public int Before = 1;
    public System.Diagnostics.Stopwatch Watch;
    public List<System.Diagnostics.Stopwatch> Watches = new();
    public Part Part;
    public DayOfWeek Day;
    public int After = 2;
    public virtual int Sum(System.Diagnostics.Stopwatch unused) => Before + Part.Number + After + Watches.Count;
}
class Derived : Holder { public override int Sum(System.Diagnostics.Stopwatch unused) => 10 * base.Sum(unused); }
struct Part { public Guid Id; public int Number; }";

#[test]
fn a_type_that_is_only_declared_is_not_missed() {
    let main = "Holder holder = new Derived { Part = new Part { Number = 4 } };
holder.Watches.Add(holder.Watch);
Console.Write(holder.Sum(holder.Watches.ToArray()[0]));";
    let folder = built_and_changed(&format!("{main}\n{HOLDER}"), LACKING);
    for tier in ["1", "2"] {
        assert_eq!(folder.minics(&format!("run --tier {tier} a.dll")).ok(), "80");
    }
}

#[test]
fn using_a_type_that_minics_lacks_ends_the_program() {
    let uses = [
        "new System.Diagnostics.Stopwatch();",
        "new Holder().Day = DayOfWeek.Monday;",
        "Console.Write(new Holder().Part.Id);",
        "Console.Write(Enum.TryParse<DayOfWeek>(\"Monday\", out _));",
        "Console.Write(new Part().Equals(new Part()));",
        "Console.Write(System.Runtime.CompilerServices.Unsafe.SizeOf<Part>());",
        "Console.Write(new object[] { 1 }.OfType<System.Diagnostics.Stopwatch>().Count());",
    ];
    for statement in uses {
        let source =
            format!("try {{ {statement} }} catch {{ Console.Write(\"caught\"); }}\n{HOLDER}");
        let outcome = built_and_changed(&source, LACKING).minics("run a.dll");
        assert_eq!(outcome.stdout, "", "{statement}");
        assert_has(
            &outcome.fails(134),
            "MC9001: the class library of minics does not have the type 'System.",
        );
    }
}

#[test]
fn invalid_code_is_refused_only_when_it_is_called() {
    let source = "Console.Write(\"started\");
try { if (args.Length > 0) Bad(); } catch { }
static int Bad() => 0x12345678;";
    let (load_integer, load_float) = (b"\x20\x78\x56\x34\x12", b"\x22");
    let folder = built_and_changed(source, &[(load_integer, load_float)]);
    assert_eq!(folder.minics("run a.dll").ok(), "started");
    assert_has(&folder.minics("run a.dll -- call").fails(134), "MC5004");
}

#[test]
fn a_missing_library_throws_as_on_dotnet() {
    let source = "try { Use(); } catch (FileNotFoundException) { Console.Write(\"caught\"); }
static void Use() => Kit.Work();";
    let folder = Workspace::with(&[
        ("kit.cs", "public class Kit { public static void Work() { } }"),
        ("a.cs", source),
    ]);
    folder.minics("build --library kit.cs").ok();
    folder.minics("build a.cs -r kit.dll").ok();
    std::fs::remove_file(folder.path("kit.dll")).unwrap();
    assert_eq!(folder.minics("run a.dll").ok(), "caught");
}
