//! The natives of the class library proper: what is too slow to start in C#, or needs a crate or the system.

mod big_integers;
mod decimals;
mod files;
mod host;
mod input;
mod marshal;
mod math;
mod numbers;
mod output;
mod runs;
mod transcoding;
mod unicode;

pub use output::flush_output;

pub(super) fn find(name: &str) -> Option<usize> {
    let tables = [
        output::find,
        input::find,
        numbers::find,
        math::find,
        runs::find,
        host::find,
        unicode::find,
        decimals::find,
        big_integers::find,
        transcoding::find,
        files::find,
    ];
    tables.iter().find_map(|find| find(name))
}
