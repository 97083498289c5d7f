//! The `minics` command: arguments in, reports out. It holds no compiler or JIT logic.

mod arguments;
mod commands;
mod explain;
mod failure;
mod filter;
mod inputs;
mod libraries;
mod listing;
mod output;
mod program;
mod report;

use std::process::ExitCode;

use arguments::{Command, CommandLine};

fn main() -> ExitCode {
    let outcome = match CommandLine::from_process().command {
        Command::Run(run) if run.watch => commands::watch(&run),
        Command::Run(run) => commands::run(&run),
        Command::Build(build) => commands::build(&build).map(|()| 0),
        Command::Check(check) => commands::check(&check).map(|()| 0),
        Command::Il(il) => commands::il(&il).map(|()| 0),
        Command::Asm(asm) => commands::asm(&asm),
        Command::Explain(explain) => commands::explain(&explain),
        Command::Verify(verify) => commands::verify(&verify).map(|()| 0),
        Command::Completions { shell } => commands::completions(shell).map(|()| 0),
    };
    ExitCode::from(outcome.unwrap_or_else(failure::Failure::report))
}
