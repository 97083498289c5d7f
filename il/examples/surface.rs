//! Holds the public surface of a class library against .NET's reference assemblies.
//!
//! ```text
//! cargo run -p minics-il --example surface -- check|lacking|list LIBRARY.dll REFERENCE_FOLDER
//! ```
//!
//! `check` lists what the library has and .NET lacks or declares otherwise, and each of the
//! library's interfaces that a type implements only in .NET, where a type test would give another
//! answer; and each `ToString` or `Equals` that only .NET overrides. It fails if there is any.
//! `lacking` lists what .NET has and the library lacks, for the types that both have. `list` lists
//! what the library has.

#![allow(clippy::disallowed_macros, clippy::disallowed_methods, reason = "not library code")]

use std::collections::BTreeMap;
use std::error::Error;
use std::process::ExitCode;
use std::{env, fs};

use minics_il::{
    Access, Assembly, FieldFlags, GenericParamFlags, Handle, MethodDefId, MethodFlags, ParamFlags,
    Result, Token, TypeDefId, TypeFlags, TypeSig,
};

/// By the name of each visible type.
type Surface = BTreeMap<String, Members>;

/// What a reference to a member names, and what else its users depend on. The key `type` is the
/// type itself.
type Members = BTreeMap<String, String>;

/// A type, a member and its details.
type Row<'a> = [&'a str; 3];

/// Ends the details of an override. A call names the method that it overrides, so the other side
/// need not have one.
const OVERRIDE: &str = " override";

/// Starts the key of an interface that a type implements.
const IMPLEMENTS: &str = "implements ";

/// What .NET's library declares, though its reference assemblies leave it out.
const UNLISTED: [(&str, &str); 1] = [("System.Collections.DictionaryEntry", "String ToString()")];

/// Attributes that change what a use of a declaration means.
const MEANINGFUL: [&str; 9] = [
    "CallerArgumentExpressionAttribute",
    "ConditionalAttribute",
    "ExtensionAttribute",
    "FlagsAttribute",
    "InterpolatedStringHandlerAttribute",
    "IsByRefLikeAttribute",
    "OverloadResolutionPriorityAttribute",
    "ParamArrayAttribute",
    "ParamCollectionAttribute",
];

fn main() -> std::result::Result<ExitCode, Box<dyn Error>> {
    const USAGE: &str = "usage: surface check|lacking|list LIBRARY.dll REFERENCE_FOLDER";
    let [_, mode, library, folder] = &env::args().collect::<Vec<String>>()[..] else {
        return Err(USAGE.into());
    };
    let ours = surface(&Assembly::parse(&fs::read(library)?)?, |_| true)?;
    let mut theirs = Surface::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "dll") {
            theirs.extend(surface(&Assembly::parse(&fs::read(path)?)?, |name| {
                ours.contains_key(name)
            })?);
        }
    }
    let lines = match mode.as_str() {
        "check" => differences(&ours, &theirs),
        "lacking" => lacking(&ours, &theirs).map(line).collect(),
        "list" => rows(&ours).map(line).collect(),
        _ => return Err(USAGE.into()),
    };
    lines.iter().for_each(|line| println!("{line}"));
    Ok(if mode == "check" && !lines.is_empty() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn differences(ours: &Surface, theirs: &Surface) -> Vec<String> {
    let mut lines = Vec::new();
    for (class, members) in ours {
        let Some(others) = theirs.get(class) else {
            lines.push(format!("{class}: not in .NET"));
            continue;
        };
        lines.extend(members.iter().filter_map(|(member, details)| match others.get(member) {
            None if !details.ends_with(OVERRIDE) && !UNLISTED.contains(&(class, member)) => {
                Some(format!("{class}: {member}: not in .NET"))
            }
            Some(other) if other != details => {
                Some(format!("{class}: {member}: is `{details}`, and in .NET `{other}`"))
            }
            _ => None,
        }));
        let is_needed = |member: &str| {
            is_known_interface(ours, member) || is_left_to_object(ours, class, member)
        };
        let missing =
            others.keys().filter(|&member| is_needed(member) && !members.contains_key(member));
        lines.extend(missing.map(|member| format!("{class}: {member}: only in .NET")));
    }
    lines
}

/// Whether a member is an interface that the library has, so that a program can test for it.
fn is_known_interface(ours: &Surface, member: &str) -> bool {
    let definition =
        member.strip_prefix(IMPLEMENTS).and_then(|interface| interface.split('<').next());
    definition.is_some_and(|definition| ours.contains_key(definition))
}

/// Whether a type gets a method from `Object` or `ValueType`, and so would have another meaning of
/// it in silence.
fn is_left_to_object(ours: &Surface, class: &str, member: &str) -> bool {
    let base_of =
        |class: &&str| ours.get(*class)?["type"].split(": ").nth(1)?.split([' ', '<']).next();
    let mut bases =
        std::iter::successors(Some(class), base_of).filter(|&base| base != "System.Object");
    let declares = |base: &str| ours.get(base).is_some_and(|members| members.contains_key(member));
    match member {
        "String ToString()" => !bases.any(|base| base != "System.ValueType" && declares(base)),
        "Boolean Equals(Object)" => !bases.any(declares),
        _ => false,
    }
}

fn lacking<'a>(ours: &Surface, theirs: &'a Surface) -> impl Iterator<Item = Row<'a>> {
    rows(theirs).filter(|&[class, member, details]| {
        !ours[class].contains_key(member) && !details.ends_with(OVERRIDE)
    })
}

fn rows(surface: &Surface) -> impl Iterator<Item = Row<'_>> {
    surface.iter().flat_map(|(class, members)| {
        members.iter().map(move |(member, details)| [class, member, details].map(String::as_str))
    })
}

fn line(row: Row<'_>) -> String {
    row.join("\t")
}

fn surface(assembly: &Assembly<'_>, is_wanted: impl Fn(&str) -> bool) -> Result<Surface> {
    let types = assembly
        .ids()
        .filter(|&id| is_visible_type(assembly, id))
        .map(|id| (name(assembly, id.token()), id));
    types
        .filter(|(name, _)| is_wanted(name))
        .map(|(name, id)| Ok((name, members(assembly, id)?)))
        .collect()
}

fn is_visible(access: Access) -> bool {
    matches!(access, Access::Public | Access::Family | Access::FamilyOrAssembly)
}

fn is_visible_type(assembly: &Assembly<'_>, id: TypeDefId) -> bool {
    let mut around = std::iter::successors(Some(id), |&id| assembly.enclosing_type(id));
    around.all(|id| is_visible(assembly.type_def(id).flags.access()))
}

fn members(assembly: &Assembly<'_>, id: TypeDefId) -> Result<Members> {
    let row = assembly.type_def(id);
    let base =
        if row.extends.is_nil() { String::new() } else { spell_token(assembly, row.extends)? };
    let kind =
        flag_names(row.flags & (TypeFlags::INTERFACE | TypeFlags::ABSTRACT | TypeFlags::SEALED));
    let details = format!(
        "{kind}{}: {base}{}",
        type_parameters(assembly, id.token()),
        attributes(assembly, id.token())
    );
    let mut members = Members::from([("type".to_owned(), details)]);
    for interface in assembly.interfaces_of(id) {
        let definition = match interface
            .id()
            .map(|id| TypeSig::decode(assembly.type_spec(id).signature))
            .transpose()?
        {
            Some(TypeSig::Named { token, .. }) => token,
            _ => interface,
        };
        if definition.id().is_none_or(|id| is_visible_type(assembly, id)) {
            members.insert(
                format!("{IMPLEMENTS}{}", spell_token(assembly, interface)?),
                String::new(),
            );
        }
    }
    for field in
        assembly.fields_of(id).filter(|&field| is_visible(assembly.field(field).flags.access()))
    {
        let row = assembly.field(field);
        if !row.flags.contains(FieldFlags::RT_SPECIAL_NAME) {
            let flags = flag_names(row.flags & (FieldFlags::STATIC | FieldFlags::INIT_ONLY));
            let value =
                assembly.constant_of(field).map(|value| format!("= {value:?}")).unwrap_or_default();
            members.insert(
                format!("{} {}", spell(assembly, &assembly.field_type(field)?), row.name),
                flags + &value,
            );
        }
    }
    for method in assembly
        .methods_of(id)
        .filter(|&method| is_visible(assembly.method_def(method).flags.access()))
    {
        let signature = assembly.method_signature(method)?;
        let (name, returns) =
            (assembly.method_def(method).name, spell(assembly, &signature.returns));
        let arity = if signature.generic_arity > 0 {
            format!("`{}", signature.generic_arity)
        } else {
            String::new()
        };
        let key =
            format!("{returns} {name}{arity}({})", spell_all(assembly, &signature.parameters));
        members.insert(key, method_details(assembly, method, base == "System.ValueType"));
    }
    Ok(members)
}

fn method_details(assembly: &Assembly<'_>, id: MethodDefId, in_struct: bool) -> String {
    let flags = assembly.method_def(id).flags;
    let is_override = flags.contains(MethodFlags::VIRTUAL)
        && !flags.intersects(MethodFlags::NEW_SLOT | MethodFlags::STATIC);
    let mut shown = flags & MethodFlags::STATIC;
    shown.set(
        MethodFlags::VIRTUAL,
        flags.contains(MethodFlags::VIRTUAL) && !flags.contains(MethodFlags::FINAL) && !is_override,
    );
    let parameters =
        assembly.params_of(id).filter(|&param| assembly.param(param).sequence > 0).map(|param| {
            let row = assembly.param(param);
            let default = assembly
                .constant_of(param)
                .map(|value| format!(" = {value:?}"))
                .unwrap_or_default();
            let flags = flag_names(row.flags & (ParamFlags::OUT | ParamFlags::OPTIONAL));
            format!("{flags}{}{default}{}", row.name, attributes(assembly, param.token()))
        });
    format!(
        "{}{}{}({}){}{}",
        if flags.access() == Access::Public { "" } else { "protected " },
        flag_names(shown),
        type_parameters(assembly, id.token()),
        parameters.collect::<Vec<_>>().join(", "),
        attributes(assembly, id.token()),
        // A struct's own override is called directly.
        if is_override && !in_struct { OVERRIDE } else { "" },
    )
}

fn flag_names<F: bitflags::Flags>(flags: F) -> String {
    flags.iter_names().map(|(name, _)| name.to_lowercase() + " ").collect()
}

/// Leaves out `allows ref struct`: a library that does not allow one refuses the program, which is
/// safe.
fn type_parameters(assembly: &Assembly<'_>, owner: Token) -> String {
    let flags = assembly
        .generic_params_of(owner)
        .map(|id| assembly.generic_param(id).flags - GenericParamFlags::ALLOW_BY_REF_LIKE);
    flags.map(|flags| format!("<{}>", flag_names(flags).trim_end())).collect()
}

fn attributes(assembly: &Assembly<'_>, owner: Token) -> String {
    let present: Vec<&str> = assembly
        .attributes_of(owner)
        .map(|id| assembly.type_name(assembly.attribute_type(id)).name)
        .collect();
    // A class is marked for its extension methods, which are compared themselves.
    let counts = |name: &&str| {
        present.contains(name)
            && (*name != "ExtensionAttribute" || owner.id::<TypeDefId>().is_none())
    };
    MEANINGFUL
        .into_iter()
        .filter(counts)
        .map(|name| format!(" [{}]", name.trim_end_matches("Attribute")))
        .collect()
}

/// The full name of a `TypeDef` or a `TypeRef`, without its assembly.
fn name(assembly: &Assembly<'_>, token: Token) -> String {
    let outer = match token.handle() {
        Handle::TypeDef(id) => assembly.enclosing_type(id).map(TypeDefId::token),
        Handle::TypeRef(id) => {
            Some(assembly.type_ref(id).scope).filter(|scope| scope.table() == token.table())
        }
        _ => None,
    };
    let own = assembly.type_name(token);
    format!(
        "{}.{}",
        outer.map_or_else(|| own.namespace.to_owned(), |outer| name(assembly, outer)),
        own.name
    )
}

fn spell_token(assembly: &Assembly<'_>, token: Token) -> Result<String> {
    Ok(match token.id() {
        Some(id) => spell(assembly, &TypeSig::decode(assembly.type_spec(id).signature)?),
        None => name(assembly, token),
    })
}

fn spell_all(assembly: &Assembly<'_>, types: &[TypeSig]) -> String {
    types.iter().map(|ty| spell(assembly, ty)).collect::<Vec<_>>().join(", ")
}

fn spell(assembly: &Assembly<'_>, ty: &TypeSig) -> String {
    match ty {
        TypeSig::Primitive(primitive) => primitive.name().to_owned(),
        TypeSig::Named { token, arguments, .. } if arguments.is_empty() => name(assembly, *token),
        TypeSig::Named { token, arguments, .. } => {
            format!("{}<{}>", name(assembly, *token), spell_all(assembly, arguments))
        }
        TypeSig::TypeParam(number) => format!("!{number}"),
        TypeSig::MethodParam(number) => format!("!!{number}"),
        TypeSig::SzArray(element) => spell(assembly, element) + "[]",
        TypeSig::Array { element, rank } => {
            format!("{}[{}]", spell(assembly, element), ",".repeat(*rank as usize - 1))
        }
        TypeSig::ByRef(target) => spell(assembly, target) + "&",
        TypeSig::Pointer(target) | TypeSig::Pinned(target) => spell(assembly, target) + "*",
        TypeSig::FunctionPointer(_) => "delegate*".to_owned(),
        TypeSig::Modified { modifier, inner, .. } => {
            format!("{} mod({})", spell(assembly, inner), assembly.type_name(*modifier).name)
        }
    }
}
