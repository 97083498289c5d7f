//! Puts a vector loop in front of a counted loop, to take all but its last iterations.
//!
//! | module | job |
//! | --- | --- |
//! | `flatten` | turns the body's branches into selects, which leaves expressions |
//! | `totals` | shows that each variable is a counter or a total, such as a sum or a maximum |
//! | `accesses` | finds how far apart the stores must be from all else |
//! | `lower` | chooses lanes, and writes the vector operations |
//! | `build` | writes the guard and the call |
//!
//! Each turn of the vector loop does its loads, then tests whether any of its iterations would
//! leave the loop or throw, and only then stores. If one would, it stops, and the scalar loop takes
//! those iterations again. So the scalar loop alone has any effect but stores and totals.

mod accesses;
mod build;
mod expressions;
mod flatten;
mod intervals;
mod lower;
mod paths;
mod totals;

use self::accesses::Separation;
use self::expressions::Expressions;
use self::flatten::Flat;
use self::lower::Lowered;
use self::totals::Total;
use super::counted::Counted;
use super::survey::Survey;
use crate::Function;
use crate::decision::{Decision, Unrolling, Vectorising};
use crate::graph::Loop;
use crate::passes::context::{Context, Settings};
use crate::vector::VECTOR_SIZE;

const LARGEST_BODY: u32 = 240;
/// The sizes to try for the widest lane, in bytes.
const LANE_SIZES: [u8; 4] = [1, 2, 4, 8];
/// A loop that usually ends sooner than this, or than two vectors, would not repay the call.
const FEWEST_ITERATIONS: u32 = 12;
/// How many times fewer instructions the vector loop must run.
const LEAST_GAIN: f32 = 1.5;

struct Plan<'a> {
    counted: Counted<'a>,
    flat: Flat,
    totals: Vec<Total>,
    separations: Vec<Separation>,
    lowered: Lowered,
}

pub fn run(function: &mut Function, context: &mut Context) {
    let flow = context.flow(function);
    let survey = Survey::new(function, &flow);
    for &body in &survey.hot {
        match plan(function, &survey, body, &context.settings) {
            Ok(plan) => {
                let decision = Vectorising::Vectorised { lanes: plan.lowered.code.lanes };
                survey.record(function, body, Decision::Vectorising(decision));
                survey.record(function, body, Decision::Unrolling(Unrolling::Vectorised));
                build::build(function, plan);
                context.vectorised.push(body.header);
            }
            Err(refusal) => survey.record(function, body, Decision::Vectorising(refusal)),
        }
    }
}

/// It adds values to the function, but places none in a block.
fn plan<'a>(
    function: &mut Function,
    survey: &'a Survey,
    body: &'a Loop,
    settings: &Settings,
) -> Result<Plan<'a>, Vectorising> {
    if !settings.has_vectors {
        return Err(Vectorising::NoVectors);
    }
    let counted = Counted::new(function, survey, body, LARGEST_BODY, settings)?;
    if counted.step.abs() != 1 {
        return Err(Vectorising::Step { step: counted.step });
    }
    let mut expressions = Expressions::new(function, body.header);
    let flat = flatten::flatten(&mut expressions, &counted)?;
    let totals = totals::find(&mut expressions, &counted, &flat.nexts)?;
    let separations = flat.accesses.separations(expressions.function, counted.step < 0)?;
    let mut lowered = Err(Vectorising::NoVectorForm);
    for widest in LANE_SIZES {
        let least = FEWEST_ITERATIONS.max(2 * VECTOR_SIZE / u32::from(widest));
        lowered = counted
            .runs_at_least(least)
            .map_err(Vectorising::from)
            .and_then(|()| lower::lower(&expressions, &counted, &flat, &totals, widest));
        if lowered.is_ok() {
            break;
        }
    }
    let lowered = lowered?;
    let scalar_cost = cost_of_iteration(function, body) * lowered.code.lanes as f32;
    if lowered.cost as f32 * LEAST_GAIN > scalar_cost {
        return Err(Vectorising::NoGain);
    }
    Ok(Plan { counted, flat, totals, separations, lowered })
}

fn cost_of_iteration(function: &Function, body: &Loop) -> f32 {
    let work = body.blocks.iter().map(|&it| function[it].weight * function.block_cost(it) as f32);
    work.sum::<f32>() / function[body.header].weight
}
