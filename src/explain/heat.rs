//! The share of the run's time that each line took.

use minics_jit::{LineTime, Remark, SourceRange};

/// With fewer samples the shares would be mostly chance, and counts alone order the report.
const FEWEST_SAMPLES: u32 = 40;

pub struct Heat<'a> {
    /// The busiest first.
    lines: &'a [LineTime],
    total: u32,
}

impl<'a> Heat<'a> {
    pub fn new(lines: &'a [LineTime]) -> Self {
        let total = lines.iter().map(|line| line.samples).sum();
        Heat { lines: if total < FEWEST_SAMPLES { &[] } else { lines }, total }
    }

    pub fn is_known(&self) -> bool {
        !self.lines.is_empty()
    }

    /// Each line with its percentage, the busiest first.
    pub fn lines(&self) -> impl Iterator<Item = (&'a LineTime, u32)> {
        self.lines.iter().map(|line| (line, self.percent(line.samples)))
    }

    pub fn of_method(&self, name: &str) -> u32 {
        self.of(|line| line.method == name)
    }

    pub fn of_line(&self, file: &str, number: u32) -> u32 {
        self.of(|line| {
            line.source.as_ref().is_some_and(|source| source.line == number && source.file == file)
        })
    }

    /// That of the statement which holds the site.
    pub fn of_site(&self, site: &Remark) -> u32 {
        let holds = |(outer, inner): (&SourceRange, &SourceRange)| {
            (outer.line..=outer.end_line).contains(&inner.line)
        };
        self.of(|line| {
            line.method == site.caller
                && line.source.as_ref().zip(site.source.as_ref()).is_some_and(holds)
        })
    }

    fn of(&self, is_counted: impl Fn(&LineTime) -> bool) -> u32 {
        self.percent(
            self.lines.iter().filter(|line| is_counted(line)).map(|line| line.samples).sum(),
        )
    }

    fn percent(&self, samples: u32) -> u32 {
        (200 * samples / self.total.max(1)).div_ceil(2)
    }
}
