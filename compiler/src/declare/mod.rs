//! Turns the declarations in source into symbols, and resolves the names of namespaces and types.

mod attributes;
mod bases;
mod checks;
mod constructors;
mod delegates;
mod entry_point;
mod events;
mod extensions;
mod fields;
mod inheritance;
mod lookup;
mod members;
mod methods;
mod modifiers;
mod operators;
mod partial;
mod properties;
mod records;
mod satisfaction;
mod scope;
mod signatures;
mod sources;
mod suggestions;
#[cfg(test)]
mod tests;
mod type_names;
mod type_parameters;
mod types;

use minics_il::Assembly;
use minics_syntax::SyntaxTree;

pub(crate) use bases::resolve_bases;
pub(crate) use extensions::{extension_members, suggest_extension_using};
pub(crate) use lookup::{Found, NamespaceOrType, lookup_in_level, lookup_simple_name};
pub(crate) use records::{is_copy_constructor, is_record_class};
pub(crate) use satisfaction::method_constraint_error;
pub(crate) use scope::Scope;
pub(crate) use signatures::{declare_local_function, ref_kind};
pub(crate) use sources::{ConstantValue, Declarations, InitialValue, MethodSource};
pub(crate) use suggestions::{
    add_using, dotnet_name, library_lacks, library_lacks_member, may_search, namespace_with_type, nearest_name,
    visible_type_names,
};
pub(crate) use type_names::{
    is_unbound, is_var, resolve_attribute_type, resolve_name, resolve_namespace_or_type, resolve_type,
    resolve_type_or_void,
};

use crate::diagnostics::Diagnostics;
use crate::import::Importer;
use crate::symbols::{Symbol, Symbols};
use crate::{Options, OutputKind};

/// Declares types, then their bases and constraints, then their members, since each step names the one before.
/// Expressions are left for the binder, in `symbols.declarations.sources`.
pub(crate) fn declare<'a>(
    tree: &'a SyntaxTree<'a>,
    references: &'a [Assembly<'a>],
    options: &Options,
    diagnostics: &mut Diagnostics,
) -> Symbols<'a> {
    let mut symbols =
        Symbols::new(Importer::new(references), Declarations::new(tree, options.kind == OutputKind::CoreLibrary));
    let files = types::declare_types(&mut symbols, diagnostics);
    let top_level = entry_point::find_top_level(&symbols, &files, diagnostics);
    if options.kind != OutputKind::CoreLibrary {
        scope::add_implicit_usings(&mut symbols);
    }
    let types = symbols.defined_types();
    for &def in &types {
        resolve_bases(&symbols, def);
    }
    for &def in &types {
        type_parameters::resolve_type_constraints(&symbols, def, diagnostics);
    }

    let mut declarer = members::Declarer::new(&symbols, diagnostics);
    for &def in &types {
        declarer.declare_members(def);
    }
    for (unit, &file) in tree.units.iter().zip(&files) {
        let targets = [("assembly", Symbol::Assembly), ("module", Symbol::Assembly)];
        attributes::apply(&mut declarer, &Scope::new(file, None, scope::Place::Body), &unit.attributes, &targets);
    }
    let entry_point = entry_point::declare(&mut declarer, top_level, options.kind == OutputKind::Program);
    let members::Declarer { sources, explicit, .. } = declarer;
    (symbols.declarations.sources, symbols.declarations.entry_point) = (sources, entry_point);

    inheritance::link(&symbols, &explicit, diagnostics);
    symbols.declarations.is_complete.set(true);
    scope::check_usings(&symbols, diagnostics);
    checks::check(&symbols, diagnostics);
    diagnostics.append(symbols.declarations.on_demand.take());
    symbols
}
