//! The search for a virtual call's code: the site's cache, then the receiver's table, then the
//! resolver. And the recompilation counter.

use super::writer::Writer;
use crate::{
    Binary, Binding, Block, Call, Condition, Counter, Dispatch, Edge, Fault, MethodId, Op,
    Position, Routine, Symbol, Target, Terminator, Ty, Value, Width,
};

/// Leaves a call that is direct, native or through an address.
pub fn call(writer: &mut Writer, value: Value, call: Call) {
    writer.newest_object = None;
    let position = writer.function.locations[writer.location as usize].position();
    match call.target {
        Target::Virtual(method) => {
            let code = virtual_code(writer, writer.argument(value, 0), method, call, position);
            writer.function[value].arguments.insert(0, code);
            let indirect = Call { target: Target::Indirect, ..call };
            writer.function[value].op = Op::Call(indirect);
        }
        Target::Indirect if call.binding == Binding::Profiled => {
            let site = writer.function.symbol(Symbol::DelegateSite(position));
            let code = writer.ask(Routine::Dispatch, &[site, writer.argument(value, 0)]);
            writer.function[value].arguments[0] = code;
        }
        _ => {}
    }
    writer.keep(value);
}

pub fn pure_call(writer: &mut Writer, value: Value, function: Symbol) {
    let arguments = writer.function[value].arguments.clone();
    writer.ask_for(value, function, &arguments);
}

fn virtual_code(
    writer: &mut Writer,
    receiver: Value,
    method: MethodId,
    call: Call,
    position: Position,
) -> Value {
    if matches!(call.binding, Binding::Open | Binding::Plain) {
        return through_table(writer, receiver, method);
    }
    let site = writer.function.symbol(Symbol::VirtualSite(position, method));
    let vtable = writer.vtable_of(receiver);
    let key = writer.widen(vtable);
    if call.binding == Binding::Cached && writer.has_fast_paths() {
        through_cache(writer, site, key)
    } else {
        writer.ask(Routine::Dispatch, &[site, key])
    }
}

fn giving(target: Block, value: Value) -> Edge {
    Edge { target, arguments: [value][..].into() }
}

/// An entry's code is written before its key, and is read after it.
fn through_cache(writer: &mut Writer, site: Value, key: Value) -> Value {
    let found = writer.join_block();
    for entry in writer.abi.site_entries {
        let cached = writer.load(Width::I64, site, entry.key);
        let code = writer.load(Width::I64, site, entry.code);
        let hits = writer.compare(Condition::Equal, key, cached);
        writer.leave_usually(hits, giving(found, code));
    }
    let code = writer.ask(Routine::Dispatch, &[site, key]);
    writer.arrive(found, &[code]);
    writer.function.add_parameter(found, Ty::I64)
}

/// What the table of an object's type holds for a selector. It leaves for `absent` if that is
/// nothing.
pub fn table_entry(writer: &mut Writer, object: Value, selector: u32, absent: Block) -> Value {
    let layout = writer.abi.table;
    let vtable = writer.vtable_of(object);
    let vtable = writer.widen(vtable);
    let word = writer.load(Width::I64, vtable, layout.word);
    let entries = writer.binary_with(Binary::ShiftRightUnsigned, word, 32);
    let offset = writer.binary_with(Binary::And, word, (selector * layout.entry_size).into());
    let entry = writer.binary(Binary::Add, entries, offset);
    let holder = writer.load(Width::I32, entry, layout.selector);
    let is_another = writer.compare_with(Condition::NotEqual, holder, selector.into());
    writer.leave_if(is_another, Edge::to(absent));
    writer.load(Width::I64, entry, layout.value)
}

fn through_table(writer: &mut Writer, receiver: Value, method: MethodId) -> Value {
    let dispatch = writer.function.program.dispatch(method);
    if let Dispatch::Direct(unit) = dispatch {
        return writer.function.symbol(Symbol::Entry(unit));
    }
    if matches!(dispatch, Dispatch::Table(_)) && writer.settings.counts_table_lookups {
        writer.emit(Op::Count(Counter::TableLookups), Ty::I64, &[]);
    }
    if !writer.has_fast_paths() {
        return resolve(writer, receiver, method);
    }
    let unresolved = writer.cold_block();
    let found = writer.join_block();
    match dispatch {
        Dispatch::Table(selector) => {
            let code = table_entry(writer, receiver, selector, unresolved);
            writer.close(Terminator::jump(giving(found, code)));
        }
        Dispatch::Slot(offset) => {
            let vtable = writer.vtable_of(receiver);
            let vtable = writer.widen(vtable);
            let code = writer.load(Width::I64, vtable, offset);
            writer.close(Terminator::branch(code, giving(found, code), Edge::to(unresolved)));
        }
        Dispatch::Direct(_) => unreachable!("it needs no search"),
    }
    writer.switch_to(unresolved);
    let code = resolve(writer, receiver, method);
    writer.arrive(found, &[code]);
    writer.function.add_parameter(found, Ty::I64)
}

fn resolve(writer: &mut Writer, receiver: Value, method: MethodId) -> Value {
    let handle = writer.function.symbol(Symbol::MethodHandle(method));
    let code = writer.ask(Routine::Resolve, &[receiver, handle]);
    writer.raise_if_zero(code, Fault::Unresolved, &[]);
    code
}

pub fn count_down(writer: &mut Writer, amount: u16) {
    let done = writer.join_block();
    let counter = writer.function.symbol(Symbol::RecompilationCounter);
    let before = writer.load(Width::I64, counter, 0);
    let after = writer.binary_with(Binary::Add, before, -i64::from(amount));
    writer.store(Width::I64, counter, 0, after);
    let has_some_left = writer.compare_with(Condition::Greater, after, 0);
    writer.leave_or_turn_cold(has_some_left, Edge::to(done));

    let compilation = writer.function.symbol(Symbol::Compilation);
    writer.call(Target::routine(Routine::RecompilationCounterTripped), &[compilation]);
    writer.arrive(done, &[]);
}
