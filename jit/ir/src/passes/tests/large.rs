//! The limits that keep the passes linear, on functions that reach them.

use std::fmt::Write;

use super::{OPTIMISING, Step, run_steps};
use crate::testing::{TestProgram, interpret};
use crate::{Function, Op};

/// Runs a pass, and checks that the function does what it did.
fn after(pass: &str, text: &str) -> Function {
    let program = TestProgram::new(text);
    let original = program.main();
    let mut function = original.clone();
    run_steps(program, OPTIMISING, &mut function, [Step { name: pass, is_broken: false }]);
    for argument in [0, 1, 150] {
        assert_eq!(
            interpret(program, &function, argument),
            interpret(program, &original, argument)
        );
    }
    function
}

#[test]
fn variables_past_the_widest_join_stay_in_memory() {
    const ARMS: u32 = 300;
    let targets: Vec<String> = (0..ARMS).map(|arm| format!("b{}", arm + 2)).collect();
    let mut text = format!("b0(v0: i64, v1: i64, v2: i32):\nswitch v2, {}\n", targets.join(", "));
    let mut join = "b1:\n".to_owned();
    for arm in 0..ARMS {
        writeln!(text, "slot{arm} = 4\nb{}:\nstore.i32 slot{arm}, 7\njump b1", arm + 2).unwrap();
        writeln!(join, "v{0} = load.i32 slot{arm}\ncall.plain(Use) v{0}", arm + 3).unwrap();
    }
    let function = after("clean-up", &format!("{text}{join}return\n"));
    let loads = function.placed().filter(|&(_, value)| matches!(function[value].op, Op::Load(_)));
    assert_eq!(loads.count(), 200);
}

/// Each loop passes a variable to the next one in, and only the innermost changes it.
#[test]
fn a_change_deep_in_a_nest_reaches_the_outermost_loop() {
    const DEPTH: u32 = 40;
    let mut text = "b0(v0: i64, v1: i64, v2: i32):\njump b1(v2, v2)\n".to_owned();
    for level in 1..=DEPTH {
        let [changed, fixed, test] = [0, 1, 2].map(|index| 3 * level + index);
        let outer = if level == 1 { DEPTH + 2 } else { level - 1 };
        writeln!(
            text,
            "b{level}(v{changed}: i32, v{fixed}: i32):\nv{test} = compare.less v{changed}, 3"
        )
        .unwrap();
        writeln!(text, "branch v{test}, b{}(v{changed}, v2), b{outer}(v{changed}, v2)", level + 1)
            .unwrap();
    }
    writeln!(
        text,
        "b{}(v200: i32, v201: i32):\nv202 = add.i32 v200, 1\njump b{DEPTH}(v202, v2)",
        DEPTH + 1
    )
    .unwrap();
    writeln!(text, "b{}(v203: i32, v204: i32):\nreturn v203, v4", DEPTH + 2).unwrap();
    let function = after("tidy", &text);
    assert!(function.to_string().contains("return v3, v2"));
}
