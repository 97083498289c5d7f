//! The types that an async function can return.

use crate::symbols::{COMPILER_SERVICES, Symbol, Symbols, TASKS, Type};

/// What an async function that returns a `ty` must produce, `void` for nothing. `None` unless `ty`
/// is task-like.
pub(super) fn async_result(symbols: &Symbols, ty: Type) -> Option<Type> {
    let def = symbols.definition(ty)?;
    let is_task = ["Task", "ValueTask"].iter().any(|name| symbols.is_def(def, TASKS, name))
        || symbols.has_attribute(
            Symbol::Type(def),
            COMPILER_SERVICES,
            "AsyncMethodBuilderAttribute",
        );
    is_task.then(|| {
        symbols
            .type_arguments(ty)
            .last()
            .copied()
            .filter(|_| symbols[def].arity == 1)
            .unwrap_or(Type::VOID)
    })
}

/// `T` of `Task<T>` or of another task-like type.
pub(super) fn task_result(symbols: &Symbols, ty: Type) -> Option<Type> {
    async_result(symbols, ty).filter(|&result| result != Type::VOID)
}
