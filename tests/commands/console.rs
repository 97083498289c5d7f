//! Standard streams that fail, and signals. `tools/surroundings` holds more of this against .NET.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ChildStdout, Command};

use rustix::process::{Pid, Signal, kill_process};

use crate::workspace::{Workspace, assert_has};

/// Starts `a.cs`, and waits until it prints `ready`.
fn start(folder: &Workspace) -> (Child, BufReader<ChildStdout>) {
    let mut child = folder.command("run a.cs").spawn().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap());
    assert!(output.by_ref().lines().any(|line| line.unwrap() == "ready"));
    (child, output)
}

/// Runs `a.cs` under a shell's `ulimit`.
fn run_limited(folder: &Workspace, limit: &str) -> std::process::Output {
    let script = format!("trap '' XFSZ; ulimit {limit}; exec \"$0\" run a.cs > out");
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &script, env!("CARGO_BIN_EXE_minics")])
        .current_dir(folder.path(""))
        .output()
        .unwrap()
}

#[test]
fn a_program_carries_on_past_a_closed_pipe() {
    let source = "for (int i = 0; i < 100000; i++) Console.WriteLine(i); File.WriteAllText(\"saved\", \"all\");";
    let folder = Workspace::with(&[("a.cs", source)]);
    let mut child = folder.command("run a.cs").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    assert_eq!(folder.read("saved"), b"all");
}

#[test]
fn a_write_to_a_full_disk_throws() {
    let folder = Workspace::with(&[("a.cs", "Console.WriteLine(1);")]);
    let output =
        folder.command("run a.cs").stdout(File::create("/dev/full").unwrap()).output().unwrap();
    assert_eq!(output.status.code(), Some(134));
    assert_has(
        &String::from_utf8_lossy(&output.stderr),
        "System.IO.IOException: No space left on device",
    );
}

#[test]
fn output_that_fails_after_the_last_write_is_reported() {
    let folder = Workspace::with(&[(
        "a.cs",
        "Console.WriteLine(1); Console.WriteLine(new string('x', 5000));",
    )]);
    let output = run_limited(&folder, "-f 1");
    assert_eq!(output.status.code(), Some(134));
    assert_has(&String::from_utf8_lossy(&output.stderr), "MC9001: standard output failed");
}

#[test]
fn lost_files_are_closed_when_descriptors_run_out() {
    let source = "int total = 0;
        for (int i = 0; i < 1000; i++) total += File.OpenRead(\"a.cs\").ReadByte() > 0 ? 1 : 0;
        Console.Write(total);";
    let folder = Workspace::with(&[("a.cs", source)]);
    assert_eq!(run_limited(&folder, "-n 32").status.code(), Some(0));
    assert_eq!(folder.read("out"), b"1000");
}

#[test]
fn a_busy_program_shows_its_output_and_can_be_ended() {
    let folder = Workspace::with(&[(
        "a.cs",
        "Console.WriteLine(1); Console.WriteLine(\"ready\"); while (true) { }",
    )]);
    let (mut child, _output) = start(&folder);
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));
}
