//! The names of compiled code, for `perf`.

use std::fs::File;
use std::io::{self, BufWriter, Write};

use crate::engine::Engine;

/// Names each piece of code in the file where `perf` looks. It must be new, since anyone can write
/// to `/tmp`.
pub fn write_perf_map(engine: &Engine) {
    if let Err(error) = try_write_perf_map(engine) {
        eprintln!("minics: could not write the map for perf: {error}");
    }
}

fn try_write_perf_map(engine: &Engine) -> io::Result<()> {
    let path = format!("/tmp/perf-{}.map", std::process::id());
    // Under `perf record`, Cranelift has already made one that has no names.
    let _ = std::fs::remove_file(&path);
    let mut file = BufWriter::new(File::create_new(path)?);
    for each in super::journal(engine).compilations {
        let name = engine.program.describe(each.unit);
        writeln!(
            file,
            "{:x} {:x} {name} [tier {}]",
            each.start().get(),
            each.size,
            each.tier.number()
        )?;
    }
    file.flush()
}
