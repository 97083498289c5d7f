//! The bytes and the diagnostics do not depend on which thread compiled which batch.
//!
//! Real threads meet where timing has it. So that it is known who took what, most of these run each
//! helper to its end before the leader starts.

#![allow(clippy::disallowed_methods, reason = "the tests read the project's C#")]

use std::num::NonZero;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use super::helper::{Approval, help};
use super::leader::lead;
use super::*;
use crate::bind::BATCH_LENGTH;
use crate::declare::declare;
use crate::diagnostics::Diagnostic;
use crate::{OutputKind, compile, parse};

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_in(&path));
        } else if path.extension().is_some_and(|extension| extension == "cs") {
            files.push(path);
        }
    }
    files.sort();
    files
}

fn project_files(folder: &str) -> Vec<PathBuf> {
    files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder))
}

fn read(files: &[PathBuf]) -> SourceSet {
    let mut sources = SourceSet::default();
    for path in files {
        let text = String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned();
        sources.add(path.display().to_string(), text);
    }
    sources
}

type Outcome = (Option<Image>, Vec<Diagnostic>);

fn on_threads(
    count: usize,
    sources: &SourceSet,
    references: &[Assembly],
    mut options: Options,
) -> Outcome {
    options.threads = NonZero::new(count);
    let compilation = compile(sources, references, &options);
    (compilation.image, compilation.diagnostics)
}

fn class_library(threads: usize) -> Outcome {
    let options = Options::new("System.Private.CoreLib", OutputKind::CoreLibrary);
    on_threads(threads, &read(&project_files("stdlib/src")), &[], options)
}

static CLASS_LIBRARY: LazyLock<Outcome> = LazyLock::new(|| class_library(1));

fn references() -> [Assembly<'static>; 1] {
    [Assembly::parse(&CLASS_LIBRARY.0.as_ref().unwrap().dll).unwrap()]
}

fn assert_same(one: &Outcome, several: &Outcome, name: &str) {
    assert_eq!(one.1, several.1, "the diagnostics of {name}");
    assert!(one.0 == several.0, "the bytes of {name} differ");
}

fn queue_of(batches: Range<usize>, count: usize) -> Queue {
    let queue = Queue::default();
    (0..batches.start).for_each(|_| _ = queue.take_first(count));
    (batches.end..count).for_each(|_| _ = queue.take_last(count));
    queue
}

/// The leader takes the batches before `meetings[0]`, and a helper those from each meeting to the
/// next. Also says how many batches the helpers contributed.
fn in_turn(program: Program, meetings: &[usize], count: usize) -> (Outcome, usize) {
    let ends = meetings.iter().skip(1).chain([&count]);
    let mut contributions = Vec::new();
    for (&start, &end) in meetings.iter().zip(ends) {
        let (approve, approval) = mpsc::channel();
        approve.send(Approval).unwrap();
        contributions.extend(help(program, &queue_of(start..end, count), &approval));
    }
    let contributed = contributions.iter().map(|it| it.batches.len()).sum();
    let queue = queue_of(0..meetings.first().copied().unwrap_or(count), count);
    let mut diagnostics = Diagnostics::default();
    let clock = &mut Clock::default();
    let image = lead(program, &queue, Vec::new(), || contributions, clock, &mut diagnostics);
    ((image, diagnostics.into_sorted()), contributed)
}

/// Says how many batches were contributed. Nearly every method is a batch.
fn check_meetings(sources: &SourceSet, references: &[Assembly], name: &str) -> usize {
    let options = &Options::new("test", OutputKind::Program);
    let mut early = Diagnostics::default();
    let threads = Threads::new(sources, options);
    let tree = &parse::parse(sources, options.symbols(), threads, &mut early);
    if early.has_errors() {
        return 0;
    }
    let program = Program {
        tree,
        sources,
        references,
        options,
        threads,
        has_syntax_errors: false,
        batch_length: 1,
    };
    let symbols = declare(tree, references, options, &mut early);
    crate::declare::check(&symbols, &mut early);
    let count = Bodies::new(&symbols, sources, program.batch_length, &mut early).batch_count();
    if early.has_errors() {
        return 0;
    }
    let (alone, _) = in_turn(program, &[], count);
    let (helped, contributed) = in_turn(program, &[count.div_ceil(4), count.div_ceil(2)], count);
    assert_same(&alone, &helped, name);
    contributed
}

#[test]
fn every_case_is_the_same_when_helpers_compile_most_of_it() {
    let references = references();
    let check_all = || {
        let files = project_files("tests/cases");
        let check = |file| {
            check_meetings(&read(std::slice::from_ref(file)), &references, &file.to_string_lossy())
        };
        let contributed: usize = files.iter().map(check).sum();
        assert!(contributed > files.len(), "only {contributed} batches came from helpers");
    };
    let deep_stack = std::thread::Builder::new().stack_size(512 << 20);
    std::thread::scope(|scope| threads::join(deep_stack.spawn_scoped(scope, check_all).unwrap()));
}

#[test]
fn the_class_library_is_the_same_on_three_threads() {
    assert_same(&CLASS_LIBRARY, &class_library(3), "the class library");
}

/// Classes that use closures, a shared type and a field that gets a warning.
fn classes(numbers: Range<usize>) -> String {
    let class = |number| {
        format!(
            "class C{number}(int seed)\n{{\n    int unused;\n    public object Run(int[] values) =>
                values.Select(value => new {{ value, N{} = seed }}).Where(it => it.value > 0);\n}}\n",
            number % 7
        )
    };
    numbers.map(class).collect()
}

#[test]
fn a_long_file_is_the_same_on_any_number_of_threads() {
    let (first, second) = (classes(0..150), classes(150..300));
    let texts = [
        ("plain", true, format!("{first}{second}")),
        ("CRLF", true, format!("{first}{second}").replace('\n', "\r\n")),
        ("file-scoped", true, format!("namespace N;\n{first}{second}")),
        ("namespaces", true, format!("namespace A {{\n{first}}}\nnamespace B {{\n{second}}}\n")),
        ("comment", true, format!("/*\n{first}{second}*/\n{first}")),
        ("raw string", true, format!("class S {{ string s = \"\"\"\n{first}\"\"\"; }}\n{second}")),
        ("#if", true, format!("#if NEVER\n{first}{second}#endif\n{first}")),
        ("#define", true, format!("#define A\n{first}#if A\n{second}#endif\n")),
        (
            "#line",
            true,
            format!("#line 7 \"a.cs\"\n{first}{second}#line hidden\n{}", classes(300..301)),
        ),
        ("#pragma", true, format!("#pragma warning disable CS0169\n{first}{second}")),
        ("late using", false, format!("{first}{second}using System;\n")),
        ("late namespace", false, format!("{first}{second}namespace N;\n")),
        ("mixed namespaces", false, format!("namespace N;\n{first}{second}namespace M {{ }}\n")),
        ("syntax error", false, format!("{first}{second}class D {{ int }}\n")),
        ("struct cycle", false, format!("{first}{second}struct D {{ D d; D M() => default; }}\n")),
        ("late error", false, format!("{first}{second}class D {{ int M() => missing; }}\n")),
        ("early error", false, format!("class D {{ int M() => missing; }}\n{first}{second}")),
    ];
    let references = references();
    for (name, compiles, text) in texts {
        let mut sources = SourceSet::default();
        sources.add("long.cs".to_owned(), text);
        let options = || Options::new("test", OutputKind::Library);
        let alone = on_threads(1, &sources, &references, options());
        assert_eq!(alone.0.is_some(), compiles, "{name}: {:?}", alone.1.last());
        for count in [2, 5] {
            assert_same(&alone, &on_threads(count, &sources, &references, options()), name);
        }
    }
}

#[test]
fn the_work_of_threads_that_cannot_start_is_done_by_the_leader() {
    let mut sources = SourceSet::default();
    sources.add("long.cs".to_owned(), classes(0..300));
    let sources = &sources;
    let references = &references();
    let options = &Options::new("test", OutputKind::Library);
    let threads = Threads { count: 3, stack_size: 1 << 60 };
    assert!(std::thread::scope(|scope| threads.spawn(scope, || ()).is_err()));

    let mut diagnostics = Diagnostics::default();
    let tree = &parse::parse(sources, options.symbols(), threads, &mut diagnostics);
    let program = Program {
        tree,
        sources,
        references,
        options,
        threads,
        has_syntax_errors: false,
        batch_length: BATCH_LENGTH,
    };
    let image = translate(program, &mut Clock::default(), &mut diagnostics);
    assert!(image.is_some());
    let alone = on_threads(1, sources, references, options.clone());
    assert_same(&alone, &(image, diagnostics.into_sorted()), "long.cs");
}
