//! `minics explain`.

use serde_json::Value;

use crate::workspace::{Workspace, assert_has, repository_file};

fn records(folder: &Workspace, arguments: &str) -> Vec<Value> {
    folder.minics(&format!("explain --format json -o remarks.jsonl {arguments}"));
    String::from_utf8(folder.read("remarks.jsonl"))
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn a_site_reports_both_of_its_receivers() {
    let records = records(
        &Workspace::with_example("examples/array_and_list.cs"),
        "examples --method Program.Total",
    );
    assert!(
        records.iter().all(|record| record["caller"] == "Program.Total" && record["line"].is_u64())
    );
    let site = records
        .iter()
        .find(|record| record["callee"].as_str().is_some_and(|name| name.ends_with("get_Item")))
        .unwrap();
    let mut types: Vec<&str> = site["receivers"]
        .as_array()
        .unwrap()
        .iter()
        .map(|receiver| receiver["type"].as_str().unwrap())
        .collect();
    types.sort_unstable();
    assert_eq!(
        (types, &site["instruction"], &site["line"]),
        (vec!["List<int>", "int[]"], &"callvirt".into(), &11.into())
    );
}

#[test]
fn a_crash_still_gets_its_report() {
    let folder = Workspace::with(&[(
        "a.cs",
        "int[] none = null; Console.WriteLine(\"before\"); Console.WriteLine(none[0]);",
    )]);
    assert!(records(&folder, "a.cs").iter().any(|record| record["kind"] == "call"));
    assert_eq!(folder.minics("explain a.cs").status, Some(134));
}

#[test]
fn source_stays_text_in_the_page() {
    let folder =
        Workspace::with(&[("a.cs", "Console.WriteLine(\"</pre><script>alert(1)</script>\");")]);
    folder.minics("explain a.cs --format html -o page.html").ok();
    let page = String::from_utf8(folder.read("page.html")).unwrap();
    assert!(!page.contains("<script"));
    assert_has(&page, "&#60;script&#62;alert(1)");
}

#[test]
fn an_innermost_loop_that_meets_a_new_receiver_is_replaced_as_it_runs() {
    let source = "var few = new int[1000];\n\
        for (int i = 0; i < 200; i++) Sums.Of(few);\n\
        Console.WriteLine(Sums.Of(Enumerable.Repeat(3, 200000).ToList()));\n\
        class Sums { public static int Of(IList<int> v) { int s = 0; for (int i = 0; i < v.Count; i++) s += v[i]; return s; } }";
    let report = Workspace::with(&[("a.cs", source)]).minics("explain a.cs --method Sums.Of").ok();
    assert_has(&report, "600000");
    let (_, later) = report.split_once("its profile had changed").expect(&report);
    assert_has(later, "replaced a running loop");
}

/// Times and counts differ from run to run.
fn without_numbers(text: &str) -> String {
    text.chars().filter(|c| !c.is_ascii_digit()).collect()
}

/// In a `console` block, each line after a command must be in that command's output, in order.
#[test]
fn the_manual_shows_real_output() {
    let manual = repository_file("docs/explain.md");
    let blocks: Vec<&str> = manual
        .split("```console\n$ minics ")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap())
        .collect();
    assert!(blocks.len() >= 4);
    for block in blocks {
        let (command, shown) = block.split_once('\n').unwrap();
        let example = command.split(' ').find(|word| word.starts_with("examples/")).unwrap();
        let output = without_numbers(&Workspace::with_example(example).minics(command).ok());
        let mut lines = output.lines().map(str::trim);
        for line in without_numbers(shown).lines().map(str::trim).filter(|line| *line != "...") {
            assert!(
                lines.any(|found| found == line),
                "`minics {command}` does not print `{line}`:\n{output}"
            );
        }
    }
}
