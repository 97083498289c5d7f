//! Turns the declarations in source into symbols.

use crate::symbols::{Symbols, TypeDefId};

pub(crate) struct Declarations<'a>(std::marker::PhantomData<&'a ()>);

pub(crate) fn resolve_bases(_: &Symbols, _: TypeDefId) {}
