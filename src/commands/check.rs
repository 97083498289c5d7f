//! `minics check`.

use minics_compiler::diagnostics::Explanation;

use crate::arguments::Check;
use crate::failure::{Failure, Result};
use crate::program::{Program, Purpose};
use crate::{inputs, output};

pub fn check(check: &Check) -> Result<()> {
    if let Some(code) = &check.explain {
        return explain(code);
    }
    let name = inputs::program_name(&check.compile.inputs);
    Program::compile(
        &check.compile,
        name,
        Purpose::Build { is_library: check.library },
        check.format,
    )
    .map(drop)
}

fn explain(code: &str) -> Result<()> {
    let Some(found) = Explanation::all().find(|explanation| explanation.code == code) else {
        let known: Vec<&str> = Explanation::all().map(|explanation| explanation.code).collect();
        return Err(Failure::WrongCall(format!(
            "{code} has no explanation with examples; these codes have one: {}",
            known.join(" ")
        )));
    };
    let indented = |example: &str| {
        example
            .lines()
            .map(|line| format!("    {line}").trim_end().to_owned() + "\n")
            .collect::<String>()
    };
    let Explanation { title, text, wrong, right, .. } = found;
    output::to_stdout(&format!(
        "{code}: {title}\n\n{text}\n\nWrong:\n\n{}\nRight:\n\n{}",
        indented(wrong),
        indented(right)
    ))
}
