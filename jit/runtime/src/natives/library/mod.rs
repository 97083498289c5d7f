//! The natives of the class library proper: what is too slow to start in C#, or needs a crate or
//! the system.

mod big_integers;
mod cultures;
mod decimals;
mod entries;
mod files;
mod host;
mod input;
mod interrupts;
mod marshal;
mod math;
mod numbers;
mod output;
mod runs;
mod terminal;
mod text;
mod transcoding;
mod zones;

pub use output::{finish_output, flush_output, write_error};
pub use terminal::{restore_terminal, resume_terminal};

pub(super) fn find(name: &str) -> Option<usize> {
    let tables = [
        output::find,
        input::find,
        numbers::find,
        math::find,
        runs::find,
        host::find,
        cultures::find,
        text::find,
        decimals::find,
        big_integers::find,
        transcoding::find,
        files::find,
        entries::find,
        terminal::find,
        interrupts::find,
        zones::find,
    ];
    tables.iter().find_map(|find| find(name))
}
