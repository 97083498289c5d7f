//! When the optimiser has a thread of its own, and when it is repeatable.

use std::process::Command;

use crate::workspace::Workspace;

/// Runs a loop as many times as its argument says, and prints how many threads the process has.
const COUNTS_THREADS: &str = r#"
    long sum = 0;
    for (int i = 0, count = int.Parse(args[0]); i < count; i++) sum += i % 7;
    Console.Write(Directory.GetDirectories("/proc/self/task").Length);
"#;

fn threads(folder: &Workspace, line: &str) -> usize {
    folder.minics(line).ok().parse().unwrap()
}

#[test]
fn its_thread_starts_only_for_hot_code_in_the_default_mode() {
    let folder = Workspace::with(&[("a.cs", COUNTS_THREADS)]);
    let has_spare_core = std::thread::available_parallelism().unwrap().get() > 1;
    let idle = threads(&folder, "run --tier 1 a.cs -- 10");
    assert_eq!(threads(&folder, "run a.cs -- 10"), idle);
    assert_eq!(threads(&folder, "run a.cs -- 1000000"), idle + usize::from(has_spare_core));
    for tier in ["1", "2", "stress"] {
        assert_eq!(threads(&folder, &format!("run --tier {tier} a.cs -- 1000000")), idle);
    }
}

fn first_allowed_core() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let list = status.lines().find_map(|line| line.strip_prefix("Cpus_allowed_list:")).unwrap();
    list.trim().chars().take_while(char::is_ascii_digit).collect()
}

#[test]
fn on_one_core_the_program_optimises_for_itself() {
    let folder = Workspace::with(&[("a.cs", COUNTS_THREADS)]);
    let idle = threads(&folder, "run --tier 1 a.cs -- 10");
    let mut pinned = Command::new("taskset");
    pinned.args(["--cpu-list", &first_allowed_core()]);
    pinned.args([env!("CARGO_BIN_EXE_minics"), "run", "--stats"]);
    let output = pinned.arg(folder.path("a.cs")).args(["--", "1000000"]).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), idle.to_string());
    assert!(String::from_utf8_lossy(&output.stderr).contains("methods optimised: 1\n"));
}

#[test]
fn forced_tiers_compile_the_same_code_every_time() {
    let folder = Workspace::with_example("examples/array_and_list.cs");
    for tier in ["2", "stress"] {
        let compiled = || {
            let line = format!("run --stats --tier {tier} examples/array_and_list.cs");
            let stats = folder.minics(&line).stderr;
            let is_about_code =
                |line: &&str| line.starts_with("methods") || line.contains("code bytes");
            stats.lines().filter(is_about_code).collect::<Vec<_>>().join("\n")
        };
        let first = compiled();
        assert_eq!(first.lines().count(), 3);
        assert_eq!(compiled(), first);
    }
}
