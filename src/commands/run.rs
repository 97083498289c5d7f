//! `minics run`.

use minics_jit::Report;

use crate::arguments::{Execute, Run};
use crate::failure::Result;
use crate::output;
use crate::program::{Program, Purpose};

pub fn run(run: &Run) -> Result<u8> {
    let program = Program::load(&run.compile, Purpose::Run, run.format)?;
    execute(&program, &run.execute, None)
}

/// Takes the JIT's remarks and listings as the program ends, however it ends.
pub type Reader = Box<dyn Fn(&Report) + Send>;

pub fn execute(program: &Program, flags: &Execute, reader: Option<Reader>) -> Result<u8> {
    let options = minics_jit::Options { explain: reader.is_some(), ..flags.jit_options() };
    let (stats, compile_times) = (flags.stats, program.phase_times.clone());
    let observer = (stats || reader.is_some()).then(|| -> minics_jit::Observer {
        Box::new(move |report| {
            if let Some(reader) = &reader {
                reader(report);
            }
            if stats {
                let compiler = compile_times.iter().map(|(phase, time)| {
                    format!("{phase} time: {:.2} ms\n", time.as_secs_f64() * 1e3)
                });
                let jit =
                    report.statistics.iter().map(|(name, value)| format!("{name}: {value}\n"));
                output::to_stderr(&compiler.chain(jit).collect::<String>());
            }
        })
    });
    let status = minics_jit::run(program.for_jit(&flags.arguments), options, observer);
    // The system keeps only the low byte of an exit status.
    status.map(|status| status as u8).map_err(|error| program.jit_failure(error, ""))
}
