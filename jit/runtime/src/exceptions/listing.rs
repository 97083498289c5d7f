//! A trace as text, in .NET's form, with recursion folded.

use std::fmt::Write;

use indexmap::IndexSet;
use minics_il::{MethodSig, Token, TypeSig};
use rustc_hash::FxBuildHasher;

use super::folding::{Group, fold};
use super::trace;
use crate::code::Location;
use crate::loader::{Method, Module, Type};
use crate::process::Runtime;

/// The class library's own machinery means nothing to the reader of a trace.
pub fn is_hidden(method: Method) -> bool {
    let (namespace, name) = ("System.Diagnostics", "StackTraceHiddenAttribute");
    let owner = method.owner();
    owner.module().is_core()
        && matches!(owner.namespace(), "Minics" | "System.Runtime.ExceptionServices")
        || owner.has_attribute(namespace, name)
        || method.module().assembly().find_attribute(method.token(), namespace, name).is_some()
}

/// The lines of a trace, with no final newline.
pub fn describe(runtime: &Runtime, addresses: impl IntoIterator<Item = usize>) -> String {
    describe_with(runtime, addresses, true)
}

pub fn describe_with(
    runtime: &Runtime,
    addresses: impl IntoIterator<Item = usize>,
    has_positions: bool,
) -> String {
    let mut distinct = IndexSet::<(Method, u32), FxBuildHasher>::default();
    let mut hidden = Vec::new();
    let number = |Location { method, il_offset, .. }| {
        let (index, is_new) = distinct.insert_full((method, il_offset));
        if is_new {
            hidden.push(is_hidden(method));
        }
        (!hidden[index]).then_some(index as u32)
    };
    let groups = fold(trace::locations(runtime, addresses).filter_map(number));

    let mut lines = Vec::new();
    for group in groups {
        match group {
            Group::Omitted(count) => lines.push(format!("   ... {count} more frames ...")),
            Group::Cycle(cycle, repeats) => {
                for (method, il_offset) in cycle.iter().map(|&frame| distinct[frame as usize]) {
                    lines.push(format!(
                        "   at {}{}",
                        method_name(method),
                        position(method, il_offset).filter(|_| has_positions).unwrap_or_default()
                    ));
                }
                if repeats > 1 {
                    let frames = if cycle.len() == 1 {
                        "the frame".into()
                    } else {
                        format!("the {} frames", cycle.len())
                    };
                    lines.push(format!("   ... {frames} above, {} more times ...", repeats - 1));
                }
            }
        }
    }
    lines.join("\n")
}

fn position(method: Method, il_offset: u32) -> Option<String> {
    let pdb = method.module().pdb()?;
    let span = pdb.location(method.row_id(), il_offset)?;
    Some(format!(" in {}:line {}", pdb.path(span.document), span.line))
}

/// As in `Shop.Cart`1.Add[U](T item, Int32 count)`. The body of an iterator or an async method
/// takes its name.
fn method_name(method: Method) -> String {
    let kickoff = method.module().pdb().and_then(|pdb| pdb.kickoff(method.row_id()));
    let method = kickoff.and_then(|id| method.module().method(id).ok()).unwrap_or(method);
    let assembly = method.module().assembly();
    let mut text = format!("{}.{}", type_name(method.owner()), method.name());
    let parameter_names = |owner: Token| -> Vec<&str> {
        assembly.generic_params_of(owner).map(|id| assembly.generic_param(id).name).collect()
    };
    let of_method = parameter_names(method.token());
    let of_type =
        method.owner().definition().map_or_else(Vec::new, |(_, id)| parameter_names(id.token()));
    if !of_method.is_empty() {
        let _ = write!(text, "[{}]", of_method.join(","));
    }
    let signature = MethodSig::decode(assembly.method_def(method.row_id()).signature);
    let parameters = signature.map_or_else(|_| Vec::new(), |signature| signature.parameters);
    let parameters = parameters.iter().zip(1..).map(|(ty, sequence)| {
        let mut rows = assembly.params_of(method.row_id()).map(|id| assembly.param(id));
        let name = rows.find(|row| row.sequence == sequence).map_or("", |row| row.name);
        format!("{} {name}", short_name(method.module(), ty, [&of_type, &of_method]))
            .trim_end()
            .to_owned()
    });
    format!("{text}({})", parameters.collect::<Vec<_>>().join(", "))
}

fn type_name(ty: Type) -> String {
    match (ty.enclosing(), ty.namespace()) {
        (Some(enclosing), _) => format!("{}.{}", type_name(enclosing), ty.name()),
        (None, "") => ty.name().into(),
        (None, namespace) => format!("{namespace}.{}", ty.name()),
    }
}

fn short_name(module: Module, ty: &TypeSig, parameters: [&[&str]; 2]) -> String {
    let inner = |ty| short_name(module, ty, parameters);
    let parameter = |owner: usize, index: &u32| {
        parameters[owner].get(*index as usize).copied().unwrap_or("?").into()
    };
    match ty {
        TypeSig::Primitive(primitive) => primitive.name().into(),
        TypeSig::Named { token, .. } => module.assembly().type_name(*token).name.into(),
        TypeSig::TypeParam(index) => parameter(0, index),
        TypeSig::MethodParam(index) => parameter(1, index),
        TypeSig::SzArray(element) => inner(element) + "[]",
        TypeSig::Array { element, rank } => {
            format!("{}[{}]", inner(element), ",".repeat((*rank).clamp(1, 32) as usize - 1))
        }
        TypeSig::ByRef(target) => inner(target) + "&",
        TypeSig::Pointer(target) => inner(target) + "*",
        TypeSig::FunctionPointer(_) => "IntPtr".into(),
        TypeSig::Modified { inner: ty, .. } | TypeSig::Pinned(ty) => inner(ty),
    }
}
