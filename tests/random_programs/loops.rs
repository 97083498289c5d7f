//! Random loops of the kinds that are vectorised and unrolled, and calls that try their edges.
//!
//! Each runs over ranges that end on either side of a vector's length or of its array's, with
//! operands that overlap by a little, by a lot or not at all.

use crate::random::Random;

const KERNELS: usize = 4;
const CALLS: usize = 9;
/// The element types of one loop are from one row, so that many loops have only narrow ones.
const FAMILIES: &[&[&str]] = &[
    &["byte"],
    &["byte", "sbyte"],
    &["byte", "short"],
    &["ushort", "short", "byte"],
    &["int"],
    &["int", "uint", "byte", "short"],
    &["int", "long"],
    &["long", "ulong", "uint"],
    &["float"],
    &["float", "int", "byte"],
    &["double"],
    &["double", "float", "int", "short"],
];
const ENDS: &[i32] = &[0, 1, 8, 9, 31, 32, 33, 34, 64, 65, 97, 130, 200, 257, 299, 300, 301, 330];
const DISTANCES: &[i32] = &[0, 0, 1, 2, 3, 7, 8, 31, 32, 63, 64, 65, 255, 256, 300];
const CONSTANTS: &[i32] =
    &[1, 2, 3, 7, 9, 10, 16, 97, 127, 128, 255, 256, 1000, 32767, 65535, -1, -128];

/// Elements have a mixture of small, extreme and arbitrary values.
pub const SHARED: &str = "static class Data
{
    static ulong state;
    static readonly double[] odd = { 0, -0.0, double.NaN, double.PositiveInfinity, 2147483648.0, -3e10, 0.5, 2.5 };
    public static void Seed(int seed) { state = (ulong)seed; }
    public static long Whole()
    {
        state = state * 6364136223846793005 + 1442695040888963407;
        long bits = (long)(state ^ state >> 29);
        switch (state >> 61)
        {
            case 0: return (bits & 1) - (1L << (8 << (int)(state >> 40 & 3)) - 1) - 1;
            case 1: case 2: return bits;
            default: return (bits & 255) - 20;
        }
    }
    public static double Real() { long bits = Whole(); return (state >> 32 & 127) == 0 ? odd[bits & 7] : (short)bits / 8.0; }
}
";

#[derive(Clone, Copy, PartialEq)]
enum Holder {
    Array,
    Span,
    /// The second operand is the first one's bytes, as another type.
    CastSpan,
    Rectangle,
    Jagged,
}

struct Kernel<'a> {
    random: &'a mut Random,
    holder: Holder,
    /// Of the operands `a`, `b` and `c`.
    elements: [&'static str; 3],
    /// The types that it computes in.
    types: Vec<&'static str>,
    /// What is added to the counter, besides constants, in the indices that are being written.
    offsets: Vec<&'static str>,
    totals: Vec<(&'static str, &'static str)>,
}

/// Some methods with a loop each, and `Loops`, which calls them.
pub fn methods(random: &mut Random) -> String {
    let mut text = String::new();
    let mut calls = String::new();
    for number in 0..KERNELS {
        let mut kernel = Kernel::new(random);
        text += &kernel.method(number);
        calls += &kernel.calls(number);
    }
    format!("{text}static void Loops() {{\n{calls}}}\n")
}

fn is_real(ty: &str) -> bool {
    matches!(ty, "float" | "double")
}

/// The type that C# does arithmetic on such elements in.
fn promoted(ty: &'static str) -> &'static str {
    if ty.ends_with("byte") || ty.ends_with("short") { "int" } else { ty }
}

/// C# leaves the conversion of a float to a narrow integer unspecified.
fn convert(text: &str, from: &str, to: &'static str) -> String {
    if is_real(from) && promoted(to) != to {
        return format!("(({to})(int){text})");
    }
    format!("(({to}){text})")
}

fn observe(text: &str, ty: &str) -> String {
    if is_real(ty) { format!("Sum.Real({text});") } else { format!("Sum.Add((long){text});") }
}

impl<'a> Kernel<'a> {
    fn new(random: &'a mut Random) -> Kernel<'a> {
        use Holder::*;
        let family = random.pick(FAMILIES);
        let first = random.pick(family);
        let elements = [first, random.pick(family), first];
        let holder = match random.pick(&[Array, Array, Span, Span, CastSpan, Rectangle, Jagged]) {
            CastSpan if elements.into_iter().any(is_real) => Span,
            holder => holder,
        };
        let types = elements.map(promoted).to_vec();
        let offsets = vec!["i", "i", "i", "i", "i", "i + w", "i - w", "j"];
        Kernel { random, holder, elements, types, offsets, totals: Vec::new() }
    }

    fn method(&mut self, number: usize) -> String {
        let [a, b, c] = self.elements.map(|ty| match self.holder {
            Holder::Array => format!("{ty}[]"),
            Holder::Span | Holder::CastSpan => format!("Span<{ty}>"),
            Holder::Rectangle => format!("{ty}[,]"),
            Holder::Jagged => format!("{ty}[][]"),
        });
        let (start, header) = self.random.pick(&[
            ("from", "i < to; i++, j++"),
            ("from", "i < to; i++, j++"),
            ("from", "i <= to; i++, j++"),
            ("from", "i + 2 < to; i++, j++"),
            ("from", "i < to; i += 2, j += 2"),
            ("to - 1", "i >= from; i--, j--"),
            ("to - 1", "i > from; i--, j--"),
            ("to", "i-- > from; j--"),
            ("to - 1", "i >= from; i -= 3, j++"),
        ]);
        let statements: String = (0..=self.random.below(2)).map(|_| self.statement(2)).collect();
        let mut text = format!("for (; {header}) {{\n{statements}}}\n");
        if self.random.below(6) == 0 {
            text = format!("try {{ {text}}} catch (IndexOutOfRangeException) {{ Sum.Add(7); }}\n");
        }
        let mut declarations = String::new();
        for (number, (ty, _)) in self.totals.iter().enumerate() {
            declarations += &format!("{ty} t{number} = ({ty})(k * {});\n", number * 1000 + 1);
            text += &observe(&format!("t{number}"), ty);
        }
        // Where it is inlined, its bounds are constants.
        let attribute = if self.random.below(4) > 0 {
            "[MethodImpl(MethodImplOptions.NoInlining)]"
        } else {
            ""
        };
        format!(
            "{attribute} static void K{number}({a} a, {b} b, {c} c, int from, int to, int w, int k) {{\n\
             int i = {start}, j = i + 1;\n{declarations}{text}Sum.Add(i * 1000 + j);\n}}\n"
        )
    }

    fn calls(&mut self, number: usize) -> String {
        let mut text = format!("Data.Seed({});\n", self.random.below(1000));
        let mut sums = String::new();
        for (name, ty) in ["a", "b", "c"].into_iter().zip(self.elements) {
            let (array, element, rows) = match self.holder {
                Holder::Rectangle => (format!("new {ty}[2, 300]"), "[i / 300, i % 300]", 2),
                Holder::Jagged => {
                    (format!("new[] {{ new {ty}[300], new {ty}[300] }}"), "[i / 300][i % 300]", 2)
                }
                Holder::Array => (format!("new {ty}[300]"), "[i]", 1),
                _ => (format!("new {ty}[600]"), "[i]", 2),
            };
            let each = format!("for (int i = 0; i < {}; i++)", rows * 300);
            let source = if is_real(ty) { "Real" } else { "Whole" };
            text += &format!(
                "var {name} = {array};\n{each} {name}{element} = ({ty})Data.{source}();\n"
            );
            sums += &format!("{each} {}\n", observe(&format!("{name}{element}"), ty));
        }
        for _ in 0..CALLS {
            let operands = self.operands();
            let from = self.random.pick(&[0, 0, 1, 1, 2, 5, 40, 70, 70, -1]);
            let to = self.random.pick(ENDS);
            let w = self.random.pick(&[0, 0, 1, 1, 2, 5, 8, 40, 70, -1, i32::MAX]);
            let k = self.random.pick(CONSTANTS);
            text += &format!(
                "try {{ K{number}({operands}, {from}, {to}, {w}, {k}); }} \
                 catch (Exception e) {{ Sum.Add(e.GetType().Name.Length); }}\n"
            );
        }
        format!("{{\n{text}{sums}}}\n")
    }

    fn operands(&mut self) -> String {
        let mut names = ["a", "b", self.random.pick(&["a", "c", "c"])];
        if self.elements[1] == self.elements[0] {
            names[1] = self.random.pick(&["a", "b", "b"]);
        }
        if !matches!(self.holder, Holder::Span | Holder::CastSpan) {
            if self.random.below(30) == 0 {
                names[2] = "null";
            }
            return names.join(", ");
        }
        let mut spans =
            names.map(|name| format!("{name}.AsSpan({}, 300)", self.random.pick(DISTANCES)));
        if self.holder == Holder::CastSpan {
            let [from, to, _] = self.elements;
            let start = self.random.pick(DISTANCES);
            spans[1] = format!("MemoryMarshal.Cast<{from}, {to}>(a.AsSpan({start}))");
        }
        spans.join(", ")
    }

    fn statement(&mut self, depth: u32) -> String {
        match self.random.below(if depth == 0 { 8 } else { 14 }) {
            0..=4 => {
                let index = self.index();
                self.store(&index)
            }
            5..=7 => self.total(),
            8 | 9 => format!("if ({}) {{ {}}}\n", self.condition(1), self.statement(depth - 1)),
            10 => {
                let [first, second] = [(); 2].map(|()| self.store("i"));
                format!("if ({}) {first}else {second}", self.condition(1))
            }
            11 => {
                let (element, ty) = self.element();
                let jump = self.random.pick(&["break;", "continue;", "return;"]);
                format!("if ({element} == ({ty})k && {}) {jump}\n", self.condition(0))
            }
            12 => format!("if (k > 9) {{ {}}}\n", self.statement(depth - 1)),
            _ if self.offsets.contains(&"i + d") => self.total(),
            _ => {
                self.offsets.extend(["i + d"; 8]);
                let body = self.statement(0);
                self.offsets.retain(|&offset| offset != "i + d");
                format!("for (int d = -1; d <= {}; d++) {body}", self.random.below(3))
            }
        }
    }

    fn store(&mut self, index: &str) -> String {
        let operand = self.random.pick(&[0, 0, 0, 1, 2]);
        let ty = self.random.pick(&self.types);
        let value = convert(&self.expression(ty, 3), ty, self.elements[operand]);
        format!("{} = {value};\n", self.element_at(operand, index))
    }

    fn total(&mut self) -> String {
        if self.totals.is_empty() || self.random.below(3) > 0 {
            let ty = self.random.pick(&self.types);
            let kinds: &[&str] = match is_real(ty) {
                true => &["Min", "Max", "Max", "+"],
                false => &["+", "+", "+", "-", "^", "|", "&", "Min", "Max", "<", ">"],
            };
            let kind = self.random.pick(kinds);
            let is_long = kind == "+" && ty == "int" && self.random.below(2) == 0;
            self.totals.push((if is_long { "long" } else { ty }, kind));
        }
        let (ty, kind) = self.totals[self.totals.len() - 1];
        let total = format!("t{}", self.totals.len() - 1);
        let term_type = if self.types.contains(&ty) { ty } else { "int" };
        let depth = self.random.below(3) as u32;
        let term = self.expression(term_type, depth);
        match kind {
            "Min" | "Max" => format!("{total} = Math.{kind}({total}, {term});\n"),
            "<" | ">" => format!("{{ {ty} x = {term}; if (x {kind} {total}) {total} = x; }}\n"),
            "+" if self.random.below(3) == 0 => format!("if ({}) {total}++;\n", self.condition(1)),
            _ => format!("{total} {kind}= {term};\n"),
        }
    }

    fn index(&mut self) -> String {
        let offset = self.random.pick(&self.offsets);
        format!("{offset}{}", self.random.pick(&["", "", "", "", "", " + 1", " - 1", " - 70"]))
    }

    fn element_at(&mut self, operand: usize, index: &str) -> String {
        let name = ["a", "b", "c"][operand];
        match self.holder {
            Holder::Rectangle => format!("{name}[{}, {index}]", self.random.pick(&["0", "k & 1"])),
            Holder::Jagged => format!("{name}[{}][{index}]", self.random.pick(&["0", "k & 1"])),
            _ => format!("{name}[{index}]"),
        }
    }

    fn element(&mut self) -> (String, &'static str) {
        let operand = self.random.pick(&[0, 1, 1, 2, 2]);
        let index = if self.random.below(16) == 0 { "w".to_owned() } else { self.index() };
        (self.element_at(operand, &index), self.elements[operand])
    }

    fn constant(&mut self, ty: &str) -> String {
        format!("unchecked(({ty})({}))", self.random.pick(CONSTANTS))
    }

    fn operand(&mut self, ty: &'static str, depth: u32) -> String {
        if self.random.below(3) == 0 { self.constant(ty) } else { self.expression(ty, depth) }
    }

    fn condition(&mut self, depth: u32) -> String {
        let ty = self.random.pick(&self.types);
        match self.random.below(8) {
            0 if depth > 0 => {
                let [left, right] = [(); 2].map(|()| self.condition(0));
                format!("({left} {} {right})", self.random.pick(&["&&", "||", "&"]))
            }
            1 if ty == "int" => {
                let [low, width] = [(); 2].map(|()| self.random.pick(CONSTANTS));
                format!("((uint)({} - {low}) <= {})", self.expression(ty, 0), width.abs())
            }
            _ => {
                let operator = self.random.pick(&["<", "<=", ">", ">=", "==", "!="]);
                format!("({} {operator} {})", self.expression(ty, depth), self.operand(ty, 0))
            }
        }
    }

    fn leaf(&mut self, ty: &'static str) -> String {
        let (text, actual) = match self.random.below(12) {
            0 => ("k".to_owned(), "int"),
            1 => ("i".to_owned(), "int"),
            _ => self.element(),
        };
        convert(&text, actual, ty)
    }

    fn expression(&mut self, ty: &'static str, depth: u32) -> String {
        if depth == 0 || self.random.below(4) == 0 {
            return self.leaf(ty);
        }
        let left = self.expression(ty, depth - 1);
        let text = match self.random.below(12) {
            0..=2 => {
                let operator = self.random.pick(&["+", "+", "-", "*"]);
                format!("{left} {operator} {}", self.operand(ty, depth - 1))
            }
            3 | 4 => {
                let function = self.random.pick(&["Min", "Max"]);
                format!("Math.{function}({left}, {})", self.operand(ty, depth - 1))
            }
            5 => format!("{} ? {left} : {}", self.condition(0), self.operand(ty, depth - 1)),
            6 => {
                let other = self.random.pick(&self.elements);
                convert(&convert(&left, ty, other), other, ty)
            }
            _ if is_real(ty) => self.real_operation(&left, ty, depth - 1),
            _ => self.integer_operation(&left, ty, depth - 1),
        };
        format!("(({ty})({text}))")
    }

    fn real_operation(&mut self, left: &str, ty: &'static str, depth: u32) -> String {
        let class = if ty == "float" { "MathF" } else { "Math" };
        match self.random.pick(&["/", "-", "Sqrt", "Abs", "Floor", "Ceiling", "Round", "CopySign"])
        {
            "/" => format!("{left} / {}", self.operand(ty, depth)),
            "-" => format!("-{left}"),
            "CopySign" => format!("{class}.CopySign({left}, k)"),
            function => format!("{class}.{function}({left})"),
        }
    }

    fn integer_operation(&mut self, left: &str, ty: &'static str, depth: u32) -> String {
        match self.random.pick(&["&", "|", "^", "~", "/", "/", "%", "<<", ">>", ">>", ">>>", "Abs"])
        {
            "Abs" if !ty.starts_with('u') => format!("Math.Abs({left})"),
            "~" | "Abs" => format!("~{left}"),
            operator @ ("/" | "%") => {
                format!("{left} {operator} {}", self.random.pick(CONSTANTS).abs())
            }
            operator @ ("<<" | ">>" | ">>>") => {
                let count = self.random.pick(&["1", "2", "4", "8", "15", "17", "31", "40", "k"]);
                format!("{left} {operator} {count}")
            }
            operator => format!("{left} {operator} {}", self.operand(ty, depth)),
        }
    }
}
