//! Writes random programs for the interpreter, as the importer would: with every variable in a
//! slot. They have branches, loops with one entrance or two, handlers, arrays, objects and calls.

use super::variants::Named;
use crate::Condition;
use crate::print::mnemonic;
use crate::random::Random;

const VARIABLES: u32 = 6;
const DEEPEST: u32 = 3;
/// The weight of a loop's body against that of what is around it.
const ITERATIONS: f32 = 20.0;
const ARRAYS: [&str; 2] = ["v0", "v1"];

/// `Main` has this many statements at its top level, and may call `Helper`.
pub fn random_program(seed: u64, statements: u32) -> String {
    let mut random = Random::new(seed);
    let main = Generator::new(&mut random, "Helper").function(statements, 0);
    let helper = Generator::new(&mut random, "Unknown").function(2, DEEPEST - 1);
    format!("{main}function Helper\n{helper}")
}

struct Generator<'a> {
    random: &'a mut Random,
    callee: &'a str,
    text: String,
    values: u32,
    blocks: u32,
    slots: u32,
    weight: f32,
    /// The slots of the counters of the loops around this point.
    counters: Vec<u32>,
    /// The landing pad for what throws here.
    pad: Option<String>,
}

impl<'a> Generator<'a> {
    fn new(random: &'a mut Random, callee: &'a str) -> Generator<'a> {
        Generator {
            random,
            callee,
            text: String::new(),
            values: 3,
            blocks: 1,
            slots: VARIABLES,
            weight: 1.0,
            counters: Vec::new(),
            pad: None,
        }
    }

    fn function(mut self, statements: u32, depth: u32) -> String {
        self.line("b0(v0: i64, v1: i64, v2: i32):");
        self.assign(0, "v2");
        self.assign(1, "7");
        for _ in 0..statements {
            self.statement(depth);
        }
        let mut total = "0".to_owned();
        for variable in 0..VARIABLES - 1 {
            let value = self.read(variable);
            total = self.value(&format!("multiply.i32 {total}, 31"));
            total = self.value(&format!("add.i32 {total}, {value}"));
        }
        self.line(&format!("return {total}"));
        let slots: String = (0..self.slots).map(|slot| format!("slot{slot} = 4\n")).collect();
        format!("returns i32\ntrusts_types\nclause0 = catch(Object)\n{slots}{}", self.text)
    }

    fn line(&mut self, line: &str) {
        self.text += line;
        self.text.push('\n');
    }

    fn name(&mut self) -> String {
        self.values += 1;
        format!("v{}", self.values - 1)
    }

    fn value(&mut self, instruction: &str) -> String {
        let name = self.name();
        self.line(&format!("{name} = {instruction}"));
        name
    }

    fn labels<const COUNT: usize>(&mut self) -> [String; COUNT] {
        std::array::from_fn(|_| {
            self.blocks += 1;
            format!("b{}", self.blocks - 1)
        })
    }

    /// Ends the block, and starts another.
    fn end(&mut self, terminator: &str, next: &str) {
        self.line(terminator);
        self.line(&format!("{next} weight {}:", self.weight));
    }

    /// Follows an instruction that may throw.
    fn protect(&mut self) {
        if let Some(pad) = self.pad.clone() {
            let [next] = self.labels();
            self.end(&format!("unwind(clause0) {next}, {pad}(payload(0))"), &next);
        }
    }

    fn read(&mut self, slot: u32) -> String {
        self.value(&format!("load.i32 slot{slot} frame"))
    }

    fn assign(&mut self, slot: u32, value: &str) {
        self.line(&format!("store.i32 slot{slot}, {value} frame"));
    }

    fn assign_any(&mut self, value: &str) {
        let variable = self.random.below(VARIABLES);
        self.assign(variable, value);
    }

    fn index(&mut self) -> String {
        match self.counters.last() {
            Some(&counter) if self.random.below(6) > 0 => {
                let counter = self.read(counter);
                let offset = self.random.pick(&[0, 0, 0, 0, 0, 1, 2, -1]);
                self.value(&format!("add.i32 {counter}, {offset}"))
            }
            _ => {
                let any = self.expression(1);
                let operation =
                    self.random.pick(&["and", "and", "and", "remainder_unsigned", "remainder"]);
                self.value(&format!("{operation}.i32 {any}, 23"))
            }
        }
    }

    fn element(&mut self) -> String {
        let array = self.random.pick(&ARRAYS);
        let index = self.index();
        let length = self.value(&format!("length {array}"));
        self.line(&format!("check_bounds {index}, {length}"));
        self.protect();
        let wide = self.value(&format!("zero_extend {index}"));
        self.value(&format!("element_address(16, element(4)) {array}, {wide}"))
    }

    fn call(&mut self, callee: &str, arguments: &str) -> String {
        let call = self.value(&format!("call.open({callee}) {arguments} -> i32"));
        let result = self.value(&format!("result.i32(0) {call}"));
        self.protect();
        result
    }

    fn expression(&mut self, depth: u32) -> String {
        match self.random.below(if depth == 0 { 4 } else { 10 }) {
            0 => self.random.pick(&[0, 1, 2, 5, -1, 40, i32::MAX, i32::MIN]).to_string(),
            1 if !self.counters.is_empty() => self.read(self.counters[0]),
            1..=3 => {
                let variable = self.random.below(VARIABLES);
                self.read(variable)
            }
            4 | 5 => {
                let address = self.element();
                self.value(&format!("load.i32 {address}"))
            }
            6 => {
                let left = self.expression(depth - 1);
                let operation = self.random.pick(&[
                    "divide",
                    "remainder",
                    "divide_unsigned",
                    "remainder_unsigned",
                    "multiply",
                    "shift_left",
                    "shift_right",
                    "shift_right_unsigned",
                ]);
                let right = self.random.pick(&[1, 2, 3, 7, 8, 10, 641]);
                self.value(&format!("{operation}.i32 {left}, {right}"))
            }
            7 => self.condition(depth - 1),
            _ => {
                let left = self.expression(depth - 1);
                let right = self.expression(depth - 1);
                let operation =
                    self.random.pick(&["add", "add", "subtract", "and", "or", "xor", "multiply"]);
                self.value(&format!("{operation}.i32 {left}, {right}"))
            }
        }
    }

    fn condition(&mut self, depth: u32) -> String {
        let left = self.expression(depth);
        let right = self.expression(0);
        let condition = mnemonic(self.random.pick(Condition::VARIANTS));
        self.value(&format!("compare.{condition} {left}, {right}"))
    }

    fn statements(&mut self, depth: u32) {
        for _ in 0..=self.random.below(2) {
            self.statement(depth + 1);
        }
    }

    fn statement(&mut self, depth: u32) {
        match self.random.below(if depth >= DEEPEST { 7 } else { 15 }) {
            0..=2 => {
                let value = self.expression(2);
                self.assign_any(&value);
            }
            3 | 4 => {
                let value = self.expression(2);
                let address = self.element();
                self.line(&format!("store.i32 {address}, {value}"));
            }
            5 => {
                let variable = self.random.below(VARIABLES);
                let total = self.read(variable);
                let term = self.expression(1);
                let sum = self.value(&format!("add.i32 {total}, {term}"));
                self.assign(variable, &sum);
            }
            6 => {
                let argument = self.expression(1);
                let result = match self.random.below(2) {
                    0 => self.call("Unknown", &argument),
                    _ if self.callee == "Unknown" => argument,
                    _ => self.call(self.callee, &format!("v1, v0, {argument}")),
                };
                self.assign_any(&result);
            }
            7..=9 => self.branch(depth),
            10..=12 => self.counted_loop(depth),
            13 => self.handler(depth),
            _ => self.object(depth),
        }
    }

    fn branch(&mut self, depth: u32) {
        let [taken, otherwise, join] = self.labels();
        let condition = self.condition(1);
        self.weight /= 2.0;
        self.end(&format!("branch {condition}, {taken}, {otherwise}"), &taken);
        self.statements(depth);
        self.end(&format!("jump {join}"), &otherwise);
        if self.random.below(2) == 0 {
            self.statements(depth);
        }
        self.weight *= 2.0;
        self.end(&format!("jump {join}"), &join);
    }

    fn counted_loop(&mut self, depth: u32) {
        let [header, body, exit] = self.labels();
        let counter = self.slots;
        self.slots += 1;
        let is_falling = self.random.below(3) == 0;
        let first = if is_falling {
            self.random.pick(&["28", "30"])
        } else {
            self.random.pick(&["0", "0", "1"])
        };
        self.assign(counter, first);
        let mut entrance = format!("jump {header}");
        if self.random.below(8) == 0 {
            entrance = format!("branch {}, {header}, {body}", self.condition(0));
        }
        self.weight *= ITERATIONS;
        self.end(&entrance, &header);
        let current = self.read(counter);
        let bound = match self.random.below(4) {
            _ if is_falling => "0".to_owned(),
            0 => self.random.pick(&["3", "26"]).to_owned(),
            choice => self.value(&format!("length {}", ARRAYS[usize::from(choice > 1)])),
        };
        let condition = if is_falling {
            "greater_or_equal"
        } else {
            self.random.pick(&["less", "less", "less", "less_or_equal"])
        };
        let test = self.value(&format!("compare.{condition} {current}, {bound}"));
        self.end(&format!("branch {test}, {body}, {exit}"), &body);
        self.counters.push(counter);
        let inner =
            if self.counters.len() > 1 || self.random.below(2) == 0 { DEEPEST } else { depth };
        self.statements(inner);
        self.counters.pop();
        let current = self.read(counter);
        let step = if is_falling { -1 } else { self.random.pick(&[1, 1, 1, 3]) };
        let next = self.value(&format!("add.i32 {current}, {step}"));
        self.assign(counter, &next);
        self.weight /= ITERATIONS;
        self.end(&format!("jump {header}"), &exit);
    }

    fn handler(&mut self, depth: u32) {
        let [body, pad, after] = self.labels();
        self.end(&format!("jump {body}"), &body);
        let outer = self.pad.replace(pad.clone());
        self.statements(depth);
        self.statements(depth);
        self.pad = outer;
        let exception = self.name();
        self.end(&format!("jump {after}"), &format!("{pad}({exception}: i64)"));
        let caught = self.value(&format!("truncate {exception}"));
        self.assign_any(&caught);
        self.end(&format!("jump {after}"), &after);
    }

    /// An object whose fields are written, one of them narrowly, and read after other statements.
    fn object(&mut self, depth: u32) {
        let object = self.value("new(Pair)");
        self.protect();
        let value = self.expression(1);
        self.line(&format!("store.u8 {object}+8, {value} field(Pair)"));
        self.statements(depth);
        let load = self.random.pick(&["load.u8", "load.i8"]);
        let offset = self.random.pick(&[8, 8, 16]);
        let field = self.value(&format!("{load} {object}+{offset} field(Pair)"));
        self.assign_any(&field);
    }
}
