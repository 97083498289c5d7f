//! The time spent in each phase.

use std::time::{Duration, Instant};

#[derive(Default)]
pub(crate) struct Clock {
    /// In the order in which the phases first ran.
    pub times: Vec<(&'static str, Duration)>,
}

impl Clock {
    pub fn time<T>(&mut self, phase: &'static str, run: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = run();
        match self.times.iter_mut().find(|(known, _)| *known == phase) {
            Some((_, total)) => *total += start.elapsed(),
            None => self.times.push((phase, start.elapsed())),
        }
        result
    }
}
