//! The reports of `minics explain`. They put the JIT's own remarks into words, and decide nothing
//! themselves.

mod heat;
mod html;
mod human;
mod json;
mod wording;

use minics_jit::{Remark, Report};

use self::heat::Heat;
use crate::arguments::ExplainFormat;
use crate::filter::MethodFilter;
use crate::program::Program;

pub struct View {
    pub format: ExplainFormat,
    pub filter: MethodFilter,
    /// Every site rather than the hottest. Only the human format leaves any out.
    pub all: bool,
    pub color: bool,
}

impl View {
    pub fn render(&self, report: &Report, program: &Program) -> String {
        let remarks: Vec<&Remark> =
            report.remarks.iter().filter(|remark| self.filter.keeps(&remark.caller)).collect();
        let heat = Heat::new(&report.time);
        match self.format {
            ExplainFormat::Human => human::render(&remarks, &heat, program, self),
            ExplainFormat::Json => {
                remarks.iter().map(|remark| json::render(remark, &heat)).collect()
            }
            ExplainFormat::Html => {
                let listings: Vec<_> = report
                    .listings
                    .iter()
                    .filter(|listing| self.filter.keeps(&listing.method))
                    .collect();
                html::render(&remarks, &heat, &listings, program)
            }
        }
    }
}
