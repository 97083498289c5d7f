//! A random function must do the same after each pass as before.

use super::{OPTIMISED, OPTIMISING, Step, run_steps};
use crate::decision::Decision;
use crate::testing::{TestProgram, interpret, random_program};

const PROGRAMS: u64 = 300;
const STATEMENTS: u32 = 4;
const ARGUMENTS: [i64; 3] = [0, 12, -3];

fn all_passes(count: usize) -> impl Iterator<Item = Step<'static>> {
    OPTIMISED[..count].iter().map(|pass| Step { name: pass.name, is_broken: false })
}

#[test]
fn passes_keep_what_a_function_does() {
    let mut vectorised = 0;
    let mut unrolled = 0;
    for seed in 0..PROGRAMS {
        let program = TestProgram::new(&random_program(seed, STATEMENTS));
        let original = program.main();
        let expected = ARGUMENTS.map(|argument| interpret(program, &original, argument));
        let after = |count: usize| {
            let mut function = original.clone();
            run_steps(program, OPTIMISING, &mut function, all_passes(count));
            function
        };
        let is_right = |function: &_| {
            ARGUMENTS.map(|argument| interpret(program, function, argument)) == expected
        };
        let optimised = after(OPTIMISED.len());
        if !is_right(&optimised) {
            let right = (1..).take_while(|&count| is_right(&after(count))).count();
            panic!(
                "seed {seed}: {} turns\n{}into\n{}",
                OPTIMISED[right].name,
                after(right),
                after(right + 1)
            );
        }
        for record in &optimised.log.records {
            match record.decision {
                Decision::Vectorising(decision) if decision.succeeded() => vectorised += 1,
                Decision::Unrolling(decision) if decision.succeeded() => unrolled += 1,
                _ => {}
            }
        }
    }
    assert!(vectorised > 0 && unrolled > 0, "the programs do not reach the last passes");
}

#[test]
fn the_log_changes_no_code() {
    for seed in 0..PROGRAMS / 10 {
        let program = TestProgram::new(&random_program(seed, STATEMENTS));
        let mut logged = program.main();
        let mut unlogged = logged.clone();
        unlogged.log.is_wanted = false;
        run_steps(program, OPTIMISING, &mut logged, all_passes(OPTIMISED.len()));
        run_steps(program, OPTIMISING, &mut unlogged, all_passes(OPTIMISED.len()));
        assert_eq!(logged.to_string(), unlogged.to_string());
        assert!(unlogged.log.records.is_empty() && unlogged.log.reasons.is_empty());
    }
}
