//! The record of what the JIT has done, from which `report` tells it.

use super::Compilation;
use crate::compile::Times;

#[derive(Clone, Default)]
pub struct Journal {
    /// In the order of their addresses.
    pub compilations: Vec<&'static Compilation>,
    pub calls_inlined: u64,
    pub times: Times,
}

impl Journal {
    pub(super) fn add(&mut self, compilation: &'static Compilation, inlined: u32, times: Times) {
        self.compilations.push(compilation);
        self.calls_inlined += u64::from(inlined);
        self.times.import += times.import;
        self.times.optimise += times.optimise;
        self.times.generate += times.generate;
    }
}
