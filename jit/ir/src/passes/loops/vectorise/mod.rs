//! Puts a copy of a simple counted loop in front of it that works on 16 bytes of each array at a
//! time.
//!
//! The loop must be one block, whose loads and stores are all of elements of one size that move
//! with the counter. Its other variables must be integer sums, or the like: floats would round
//! differently if added in another order. So iterations depend on each other only through memory,
//! and the guard checks that no store comes near another access. `guard` explains the rest of it.

mod build;
mod plan;

pub use self::plan::Plan;
use super::counted::Counted;
use super::survey::Survey;
use crate::Function;
use crate::decision::{Decision, Vectorising};
use crate::graph::Loop;
use crate::passes::context::Context;

pub fn run(function: &mut Function, context: &mut Context) {
    let flow = context.flow(function);
    let survey = Survey::new(function, &flow);
    for &body in &survey.hot {
        match plan(function, &survey, body) {
            Ok((counted, plan)) => {
                let decision = Vectorising::Vectorised { lanes: plan.lanes() };
                survey.record(function, body, Decision::Vectorising(decision));
                build::build(function, &counted, &plan);
            }
            Err(refusal) if function.log.is_wanted => {
                if !function.log.unrolled.contains(&survey.location(function, body)) {
                    survey.record(function, body, Decision::Vectorising(refusal));
                }
            }
            Err(_) => {}
        }
    }
}

fn plan<'a>(
    function: &Function,
    survey: &'a Survey,
    body: &'a Loop,
) -> Result<(Counted<'a>, Plan), Vectorising> {
    let counted = Counted::new(function, survey, body, plan::LARGEST_BODY);
    let counted = counted.map_err(Vectorising::Uncounted)?;
    let plan = Plan::new(function, &counted)?;
    Ok((counted, plan))
}
