//! A program and a profile that a test declares in its text.
//!
//!     declare Circle base Shape sealed size 32 Shape.Area Circle.Area
//!     declare Shape.Area interface
//!     receiver Circle Circle.Area 90
//!     b0: ...
//!     function Circle.Area
//!     b0: ...
//!
//! `declare` gives a name attributes, some of which take the next word as their value; a type
//! overrides a method by having it as an attribute. `receiver` adds a type, a target and a count to
//! the profile of every site. The lines before the first `function` are those of `Main`. Any other
//! name stands for a class of 24 bytes, or for a method that cannot be inlined.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Mutex;

use super::parser::parse;
use crate::*;

const MAIN: &str = "Main";
const DEFAULT_SIZE: u32 = 24;
const DEFAULT_IL_SIZE: u32 = 20;

pub struct TestProgram {
    abi: Abi,
    names: Mutex<Vec<String>>,
    attributes: HashMap<String, Vec<String>>,
    receivers: Vec<Vec<String>>,
    /// Every line of IR.
    lines: Vec<String>,
    /// The lines of each function.
    functions: HashMap<String, std::ops::Range<usize>>,
}

impl TestProgram {
    /// Lines that start with `;` are comments.
    pub fn new(text: &str) -> &'static TestProgram {
        let mut program = TestProgram {
            abi: abi(),
            names: Mutex::default(),
            attributes: HashMap::new(),
            receivers: Vec::new(),
            lines: Vec::new(),
            functions: HashMap::new(),
        };
        let mut current = MAIN;
        for line in
            text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with(';'))
        {
            let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
            let words = || rest.split_whitespace().map(str::to_owned).collect::<Vec<_>>();
            match first {
                "declare" => {
                    let mut words = words();
                    program.attributes.insert(words.remove(0), words);
                }
                "receiver" => program.receivers.push(words()),
                "function" => current = rest,
                _ => {
                    let start = program.lines.len();
                    program.lines.push(line.to_owned());
                    program.functions.entry(current.to_owned()).or_insert(start..start).end += 1;
                }
            }
        }
        Box::leak(Box::new(program))
    }

    pub fn main(&'static self) -> Function {
        self.import(Unit::direct(MethodId(self.intern(MAIN))))
    }

    pub fn import(&'static self, unit: Unit) -> Function {
        let lines = self.functions[&self.name_of(unit.method.0)].clone();
        let mut function = parse(self, unit.method, lines.start, &self.lines[lines]);
        function.log.is_wanted = true;
        function
    }

    pub fn defines(&self, method: MethodId) -> bool {
        self.functions.contains_key(&self.name_of(method.0))
    }

    /// The text of the instruction at a location.
    pub fn line(&self, location: Location) -> &str {
        &self.lines[location.il_offset as usize]
    }

    /// The number of a name. Types, methods, fields and literals share them.
    pub fn intern(&self, name: &str) -> u32 {
        let mut names = self.names.lock().unwrap();
        let index = names.iter().position(|known| known == name).unwrap_or_else(|| {
            names.push(name.to_owned());
            names.len() - 1
        });
        index as u32
    }

    fn name_of(&self, id: u32) -> String {
        self.names.lock().unwrap()[id as usize].clone()
    }

    /// The words after one of a name's attributes, if it has it.
    fn after(&self, id: u32, attribute: &str) -> Option<&[String]> {
        let words = self.attributes.get(&self.name_of(id))?;
        Some(&words[words.iter().position(|word| word == attribute)? + 1..])
    }

    fn has(&self, id: u32, attribute: &str) -> bool {
        self.after(id, attribute).is_some()
    }

    fn number(&self, id: u32, attribute: &str) -> Option<u32> {
        Some(self.after(id, attribute)?[0].parse().unwrap())
    }

    fn link(&self, id: u32, attribute: &str) -> Option<u32> {
        Some(self.intern(&self.after(id, attribute)?[0]))
    }

    fn unit(&self, name: &str) -> Unit {
        Unit::direct(MethodId(self.intern(name)))
    }
}

fn abi() -> Abi {
    Abi {
        length: 8,
        element: 28,
        cast_yes: 1,
        initialized: 2,
        card_shift: 9,
        allocation_cursor: 40,
        allocation_limit: 48,
        site_entries: [SiteEntry { key: 8, code: 16 }, SiteEntry { key: 24, code: 32 }],
        ..Abi::default()
    }
}

impl Program for TestProgram {
    fn abi(&self) -> &Abi {
        &self.abi
    }

    fn object_type(&self) -> TypeId {
        TypeId(self.intern("Object"))
    }

    fn is_exact(&self, ty: TypeId) -> bool {
        self.has(ty.0, "sealed")
    }

    fn is_assignable(&self, from: TypeId, to: TypeId) -> bool {
        let mut ancestors = std::iter::successors(Some(from.0), |&ty| self.link(ty, "base"));
        to == self.object_type() || ancestors.any(|ty| ty == to.0)
    }

    fn cast_test(&self, ty: TypeId) -> CastTest {
        match ty {
            _ if ty == self.object_type() => CastTest::Always,
            _ if self.is_exact(ty) => CastTest::Exact,
            _ if self.has(ty.0, "interface") => CastTest::Table(3),
            _ => CastTest::Display { offset: 64 },
        }
    }

    fn element(&self, ty: TypeId) -> Option<TypeId> {
        Some(TypeId(self.intern(self.name_of(ty.0).strip_suffix("[]")?)))
    }

    fn array_of(&self, element: TypeId) -> TypeId {
        TypeId(self.intern(&format!("{}[]", self.name_of(element.0))))
    }

    fn nullable_argument(&self, ty: TypeId) -> Option<TypeId> {
        self.link(ty.0, "nullable").map(TypeId)
    }

    fn object_size(&self, ty: TypeId) -> ObjectSize {
        match self.element(ty) {
            Some(element) => ObjectSize { fixed: 16, per_element: self.value_size(element) },
            None => ObjectSize {
                fixed: self.number(ty.0, "size").unwrap_or(DEFAULT_SIZE),
                per_element: 0,
            },
        }
    }

    fn value_size(&self, ty: TypeId) -> u32 {
        self.number(ty.0, "value_size").unwrap_or(8)
    }

    fn reference_offsets(&self, ty: TypeId) -> &[u32] {
        let words = self.after(ty.0, "references").unwrap_or_default();
        words.iter().map_while(|word| word.parse().ok()).collect::<Vec<u32>>().leak()
    }

    fn is_linked(&self, ty: TypeId) -> bool {
        self.has(ty.0, "linked")
    }

    fn has_finalizer(&self, ty: TypeId) -> bool {
        self.has(ty.0, "finalizer")
    }

    fn is_initialized(&self, ty: TypeId) -> bool {
        self.has(ty.0, "initialized")
    }

    fn literal_length(&self, literal: LiteralId) -> u32 {
        self.name_of(literal.0).len() as u32
    }

    fn static_length(&self, field: FieldId) -> Option<u32> {
        self.number(field.0, "length")
    }

    fn dispatch(&self, method: MethodId) -> Dispatch {
        if self.is_interface_method(method) { Dispatch::Table(5) } else { Dispatch::Slot(96) }
    }

    fn is_interface_method(&self, method: MethodId) -> bool {
        self.has(method.0, "interface")
    }

    fn implementation(&self, receiver: TypeId, method: MethodId) -> Option<Unit> {
        Some(self.unit(&self.after(receiver.0, &self.name_of(method.0))?[0]))
    }

    fn sole_implementation(&self, method: MethodId) -> Option<Unit> {
        Some(self.unit(&self.after(method.0, "only")?[0]))
    }

    fn callee(&self, unit: Unit) -> Callee {
        let method = unit.method.0;
        Callee {
            il_size: Some(self.number(method, "il_size").unwrap_or(DEFAULT_IL_SIZE) as usize),
            is_in_library: self.has(method, "library"),
            is_marked_no_inlining: !self.defines(unit.method),
            is_marked_aggressive: self.has(method, "aggressive"),
            only_throws: self.has(method, "only_throws"),
            has_filter: self.has(method, "has_filter"),
        }
    }

    fn thrower(&self, fault: Fault) -> Unit {
        self.unit(&format!("Throw{fault:?}"))
    }

    fn initializer(&self) -> Unit {
        self.unit("RunStaticConstructor")
    }

    fn name(&self, entity: Entity) -> String {
        self.name_of(match entity {
            Entity::Type(ty) => ty.0,
            Entity::Method(method) => method.0,
            Entity::Field(field) => field.0,
            Entity::Literal(literal) => literal.0,
        })
    }
}

impl Profile for TestProgram {
    fn calls(&self, unit: Unit) -> u64 {
        self.number(unit.method.0, "calls").unwrap_or(0).into()
    }

    /// A test gives its blocks their weights itself.
    fn blocks(&self, _: MethodId) -> Rc<[u64]> {
        Rc::default()
    }

    /// A receiver whose type is `delegate` has none.
    fn site(&self, _: Position) -> Rc<SiteProfile> {
        let mut site = SiteProfile::default();
        for words in &self.receivers {
            let ty =
                if words[0] == "delegate" { None } else { Some(TypeId(self.intern(&words[0]))) };
            let count = words[2].parse().unwrap();
            site.receivers.push(Receiver { ty, target: Some(self.unit(&words[1])), count });
            site.total += count;
        }
        Rc::new(site)
    }
}
