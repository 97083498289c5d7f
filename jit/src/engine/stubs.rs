//! Stubs: addresses that lead to a unit's best code, and compile it at the first call.

use minics_runtime::{Backend, Entry, Method};

use super::{Engine, Unit, Variant, natives};

const JUMP: [u8; 5] = [0xE9, 0, 0, 0, 0];

impl Engine {
    /// A stub is a jump, which leads to the next instruction until its unit is compiled:
    ///
    /// ```text
    /// jmp code; mov rax, unit; jmp first_call
    /// ```
    pub(super) fn make_stub(&self, unit: Unit) -> usize {
        let add = |parts: &[&[u8]]| {
            self.arena
                .add_stub(&parts.concat())
                .unwrap_or_else(|error| Engine::give_up(&error.to_string()))
        };
        let far_jump = || {
            add(&[
                &[0x49, 0xBB],
                &(natives::first_call as *const () as usize).to_le_bytes(),
                &[0x41, 0xFF, 0xE3],
            ])
        };
        let stub = add(&[&JUMP, &[0x48, 0xB8], &unit.handle().to_le_bytes(), &JUMP]);
        self.arena.aim(stub + 16, *self.first_call.get_or_init(far_jump));
        if let Some(compilation) = unit.current() {
            self.arena.aim(stub + 1, compilation.start());
        }
        self.stubs.borrow_mut().insert(stub, unit);
        stub
    }

    /// Sends every way of calling the unit to an address.
    pub(super) fn redirect(&self, unit: Unit, start: usize) {
        for &displacement in
            unit.callers.borrow().iter().chain(&unit.stub.get().map(|stub| stub + 1))
        {
            self.arena.aim(displacement, start);
        }
        match unit.variant {
            Variant::Direct => unit.method.set_entry(Entry::Direct, start),
            Variant::Boxed => unit.method.set_entry(Entry::Boxed, start),
            _ => {}
        }
    }

    /// Has the unit's next call ask for code, as its first did.
    pub(super) fn intercept(&self, unit: Unit) {
        self.redirect(unit, unit.stub() + JUMP.len());
    }
}

impl Backend for Engine {
    fn stub(&self, method: Method, entry: Entry) -> usize {
        Unit::of(method, if entry == Entry::Boxed { Variant::Boxed } else { Variant::Direct })
            .address()
    }
}
