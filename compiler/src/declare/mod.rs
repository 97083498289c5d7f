//! Turns the declarations in source into symbols, and resolves the names of namespaces and types.

mod bases;
mod extensions;
mod lookup;
mod satisfaction;
mod scope;
mod sources;
mod suggestions;
mod type_names;

pub(crate) use bases::resolve_bases;
pub(crate) use extensions::{extension_members, suggest_extension_using};
pub(crate) use lookup::{Found, NamespaceOrType, lookup_in_level, lookup_in_namespace, lookup_in_type, lookup_simple_name};
pub(crate) use satisfaction::{check_type, constraint_error, method_constraint_error};
pub(crate) use scope::Scope;
pub(crate) use sources::{ConstantValue, Declarations, FieldInitializer, InitialValue, MethodSource};
pub(crate) use suggestions::{library_lacks, nearest_name, suggest_using, visible_type_names};
pub(crate) use type_names::{
    check_tuple_name, is_unbound, is_var, predefined_type, resolve_attribute_type, resolve_name, resolve_namespace_or_type,
    resolve_type, resolve_type_arguments, resolve_type_or_void,
};
