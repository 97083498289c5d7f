//! Where the values of arguments and fields go.
//!
//! A value that is only handed on, to another method's argument or to a field, is read if that
//! place is. So the places form a graph, and those that are read are the ones from which a real use
//! can be reached. Whatever the scan cannot follow, such as a value left on the stack across a
//! branch, counts as a real use: it never reports a value that is read, though it may miss one that
//! is not.

use std::collections::{HashMap, HashSet};

use minics_il::{
    FieldId, Flow, Instruction, MethodDefId, MethodFlags, MethodSig, OpCode, Operand, Result,
    TypeFlags,
};

use crate::library::Library;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Place {
    /// The receiver is the first.
    Argument(MethodDefId, u16),
    Field(FieldId),
    /// What a property's getter returns.
    Result(MethodDefId),
}

#[derive(Default)]
pub struct Uses {
    /// For each place, those whose values are handed to it.
    sources: HashMap<Place, Vec<Place>>,
    used: Vec<Place>,
    /// The results of public getters.
    exposed: Vec<Place>,
    effective: HashSet<Place>,
    read: HashSet<Place>,
    returning: HashSet<MethodDefId>,
}

impl Uses {
    pub fn find(library: Library<'_>) -> Result<Uses> {
        let mut uses = Uses::default();
        for method in library.0.ids() {
            uses.scan(library, method)?;
        }
        uses.effective = uses.reaching(uses.used.clone());
        uses.read = uses.reaching([&uses.used[..], &uses.exposed].concat());
        Ok(uses)
    }

    /// Whether the library itself uses the value.
    pub fn has_effect(&self, place: Place) -> bool {
        self.effective.contains(&place)
    }

    /// Whether the library uses the value, or gives it back through a public property.
    pub fn is_read(&self, place: Place) -> bool {
        self.read.contains(&place)
    }

    /// False for a method with no body, and for one that always throws, which ignores nothing
    /// silently.
    pub fn can_return(&self, method: MethodDefId) -> bool {
        self.returning.contains(&method)
    }

    fn reaching(&self, mut pending: Vec<Place>) -> HashSet<Place> {
        let mut reached = HashSet::new();
        while let Some(place) = pending.pop() {
            if reached.insert(place) {
                pending.extend(self.sources.get(&place).into_iter().flatten());
            }
        }
        reached
    }

    fn scan(&mut self, library: Library<'_>, method: MethodDefId) -> Result<()> {
        let Some(body) = library.0.method_body(method)? else { return Ok(()) };
        let code = body
            .instructions()
            .map(|next| Ok(next?.widened()))
            .collect::<Result<Vec<Instruction>>>()?;
        if code.iter().any(|instruction| instruction.opcode == OpCode::Ret) {
            self.returning.insert(method);
        } else {
            // Its callers ignore nothing silently either.
            let count = argument_count(&library.0.method_signature(method)?);
            self.used.extend((0..count).map(|number| Place::Argument(method, number)));
        }
        if is_getter(library, method) {
            if library.is_visible_method(method) {
                self.exposed.push(Place::Result(method));
            } else if is_overridable(library, method) || implements_interface(library, method) {
                self.used.push(Place::Result(method));
            }
        }
        let joins: HashSet<u32> = code.iter().flat_map(Instruction::targets).copied().collect();
        // The top of the evaluation stack: where each value came from, if that is known.
        let mut stack: Vec<Option<Place>> = Vec::new();
        for instruction in &code {
            if joins.contains(&instruction.offset) {
                self.used.extend(stack.drain(..).flatten());
            }
            self.step(library, method, instruction, &mut stack)?;
            if !matches!(instruction.opcode.flow(), Flow::Next | Flow::Call | Flow::Prefix) {
                self.used.extend(stack.drain(..).flatten());
            }
        }
        Ok(())
    }

    fn step(
        &mut self,
        library: Library<'_>,
        method: MethodDefId,
        instruction: &Instruction,
        stack: &mut Vec<Option<Place>>,
    ) -> Result<()> {
        let field = || library.field(instruction.token()).map(Place::Field);
        match (instruction.opcode, &instruction.operand) {
            (OpCode::Ldarg | OpCode::Ldarga, &Operand::Variable(number)) => {
                stack.push(Some(Place::Argument(method, number)));
            }
            (OpCode::Ldsfld | OpCode::Ldsflda, _) => stack.push(field()),
            (OpCode::Ldfld | OpCode::Ldflda, _) => {
                self.hand(stack.pop().flatten(), None);
                stack.push(field());
            }
            (OpCode::Stsfld, _) => self.hand(stack.pop().flatten(), field()),
            (OpCode::Stfld, _) => {
                self.hand(stack.pop().flatten(), field());
                self.hand(stack.pop().flatten(), None);
            }
            (OpCode::Pop, _) => {
                stack.pop();
            }
            (OpCode::Ret, _) if is_getter(library, method) => {
                self.hand(stack.pop().flatten(), Some(Place::Result(method)));
            }
            (OpCode::Call | OpCode::Callvirt | OpCode::Newobj, _) => {
                self.call(library, instruction, stack)?
            }
            (opcode, _) if opcode.flow() == Flow::Call => {
                self.used.extend(stack.drain(..).flatten())
            }
            (opcode, _) => {
                let (pops, pushes) = opcode.stack_effect();
                for _ in 0..pops {
                    self.hand(stack.pop().flatten(), None);
                }
                stack.extend((0..pushes).map(|_| None));
            }
        }
        Ok(())
    }

    fn call(
        &mut self,
        library: Library<'_>,
        instruction: &Instruction,
        stack: &mut Vec<Option<Place>>,
    ) -> Result<()> {
        let Some(callee) = library.method(instruction.token()) else {
            self.used.extend(stack.drain(..).flatten());
            return Ok(());
        };
        let signature = library.0.method_signature(callee)?;
        let is_new = instruction.opcode == OpCode::Newobj;
        let is_known = library.0.method_body(callee)?.is_some() && !is_overridable(library, callee);
        for number in (u16::from(is_new)..argument_count(&signature)).rev() {
            let is_receiver = signature.has_this && number == 0;
            let target = (is_known && !is_receiver).then_some(Place::Argument(callee, number));
            self.hand(stack.pop().flatten(), target);
        }
        if is_new || !signature.returns.is_void() {
            stack.push(is_getter(library, callee).then_some(Place::Result(callee)));
        }
        Ok(())
    }

    /// A value with no place to go is used.
    fn hand(&mut self, source: Option<Place>, target: Option<Place>) {
        match target {
            Some(target) => self.sources.entry(target).or_default().extend(source),
            None => self.used.extend(source),
        }
    }
}

fn argument_count(signature: &MethodSig) -> u16 {
    signature.parameters.len() as u16 + u16::from(signature.has_this)
}

fn is_getter(library: Library<'_>, method: MethodDefId) -> bool {
    let name = library.0.method_def(method).name;
    name.starts_with("get_") && name != "get_Item" && name != "get_Current"
}

fn is_overridable(library: Library<'_>, method: MethodDefId) -> bool {
    let flags = library.0.method_def(method).flags;
    let is_sealed =
        library.0.type_def(library.0.method_owner(method)).flags.contains(TypeFlags::SEALED);
    flags.contains(MethodFlags::VIRTUAL) && !flags.contains(MethodFlags::FINAL) && !is_sealed
}

fn implements_interface(library: Library<'_>, method: MethodDefId) -> bool {
    library.0.method_def(method).flags.contains(MethodFlags::VIRTUAL)
}
