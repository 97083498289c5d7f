//! Writes the tables in `compiler/data` from the reference assemblies of a .NET SDK.
//!
//! ```text
//! cargo run -p minics-il --example dotnet_facts -- SDK/packs/Microsoft.NETCore.App.Ref/VERSION/ref/net10.0 compiler/data
//! ```

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::Path;
use std::{env, fs};

use minics_il::{
    Access, Assembly, AssemblyRef, MethodDefId, MethodFlags, MethodSig, ParamFlags, ParamId, Primitive, Token,
    TypeDefId, TypeSig,
};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, references, output] = &env::args().collect::<Vec<String>>()[..] else {
        return Err("usage: dotnet_facts REFERENCE_FOLDER OUTPUT_FOLDER".into());
    };
    let mut files = Vec::new();
    for entry in fs::read_dir(references)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "dll") {
            files.push(fs::read(path)?);
        }
    }
    let assemblies = files.iter().map(|bytes| Assembly::parse(bytes)).collect::<Result<Vec<_>, _>>()?;
    let tokens = key_tokens(&assemblies);

    let [mut identities, mut namespaces, mut types, mut members] = [const { BTreeSet::<String>::new() }; 4];
    for assembly in &assemblies {
        let identity = assembly.identity();
        for id in assembly.ids() {
            let Some((namespace, name)) = visible_name(assembly, id) else { continue };
            let token = tokens.get(identity.public_key).ok_or("no reference gives an assembly's key token")?;
            identities.insert(format!("{}\t{}\t{token}", identity.name, identity.major));
            namespaces.extend(namespace.match_indices('.').map(|(end, _)| namespace[..end].to_owned()));
            namespaces.insert(namespace.to_owned());
            if assembly.enclosing_type(id).is_none() {
                types.insert(format!("{name}\t{namespace}\t{}", identity.name));
            }
            members.insert(format!("{name}\t{namespace}\t{}", Vec::from_iter(member_names(assembly, id)).join(" ")));
        }
    }
    for (name, lines) in
        [("assemblies", identities), ("namespaces", namespaces), ("types", types), ("members", members)]
    {
        let text: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
        fs::write(Path::new(output).join(name).with_extension("tsv"), text)?;
    }
    Ok(())
}

/// The token of each public key, as the assemblies' references to each other give it.
fn key_tokens<'a>(assemblies: &[Assembly<'a>]) -> BTreeMap<&'a [u8], String> {
    let references = assemblies.iter().flat_map(|assembly| assembly.ids().map(|id| assembly.assembly_ref(id)));
    let token = |reference: AssemblyRef<'_>| {
        let target = assemblies.iter().find(|assembly| assembly.name() == reference.name)?;
        let digits = format!("{:016x}", u64::from_be_bytes(reference.public_key_or_token.try_into().ok()?));
        Some((target.identity().public_key, digits))
    };
    references.filter_map(token).collect()
}

fn is_visible(access: Access) -> bool {
    matches!(access, Access::Public | Access::Family | Access::FamilyOrAssembly)
}

/// The namespace, and the name with those of the enclosing types, as in `Outer+Inner`.
fn visible_name<'a>(assembly: &Assembly<'a>, id: TypeDefId) -> Option<(&'a str, String)> {
    let row = Some(assembly.type_def(id)).filter(|row| is_visible(row.flags.access()))?;
    match assembly.enclosing_type(id) {
        Some(outer) => {
            visible_name(assembly, outer).map(|(namespace, outer)| (namespace, format!("{outer}+{}", row.name)))
        }
        None => Some((row.namespace, row.name.to_owned())),
    }
}

/// As `dotnet::overloads` in the compiler describes it. `None` if a parameter is a pointer.
fn shape(assembly: &Assembly<'_>, method: MethodDefId) -> Option<String> {
    let signature = MethodSig::decode(assembly.method_def(method).signature).ok()?;
    let is_open_ended = |&id: &ParamId| {
        assembly.param(id).flags.contains(ParamFlags::OPTIONAL)
            || assembly.find_attribute(id, "System", "ParamArrayAttribute").is_some()
            || assembly.find_attribute(id, "System.Runtime.CompilerServices", "ParamCollectionAttribute").is_some()
    };
    let first_optional =
        assembly.params_of(method).find(is_open_ended).map(|id| usize::from(assembly.param(id).sequence) - 1);
    let letters: String = signature.parameters.iter().map(letter).collect::<Option<_>>()?;
    Some(first_optional.map_or(letters.clone(), |count| format!("{}+", &letters[..count])))
}

fn letter(ty: &TypeSig) -> Option<char> {
    use Primitive::{Bool, Char, I1, I2, I4, I8, Object, R4, R8, String, U1, U2, U4, U8};
    Some(match ty {
        TypeSig::Primitive(primitive) => {
            let mut letters = [Bool, Char, I1, U1, I2, U2, I4, U4, I8, U8, R4, R8, String, Object]
                .into_iter()
                .zip("zcabhwiulqfdso".chars());
            letters.find(|known| known.0 == *primitive).map_or('x', |known| known.1)
        }
        TypeSig::ByRef(inner) | TypeSig::Modified { inner, .. } => letter(inner)?,
        TypeSig::TypeParam(_) | TypeSig::MethodParam(_) => 't',
        TypeSig::Pointer(_) => return None,
        _ => 'x',
    })
}

fn interface_name<'a>(assembly: &Assembly<'a>, interface: Token) -> Option<&'a str> {
    let definition = match interface.id().map(|id| TypeSig::decode(assembly.type_spec(id).signature)) {
        Some(Ok(TypeSig::Named { token, .. })) => token,
        Some(_) => return None,
        None => interface,
    };
    Some(assembly.type_name(definition).name)
}

/// As `dotnet::MEMBERS` in the compiler describes them.
fn member_names(assembly: &Assembly<'_>, id: TypeDefId) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    let fields = assembly.fields_of(id).map(|field| assembly.field(field));
    names.extend(fields.filter(|field| is_visible(field.flags.access())).map(|field| field.name.to_owned()));
    let mut methods: BTreeMap<String, String> = BTreeMap::new();
    for method in assembly.methods_of(id) {
        let row = assembly.method_def(method);
        let is_accessor =
            row.flags.contains(MethodFlags::SPECIAL_NAME) && !row.name.starts_with("op_") && row.name != ".ctor";
        if is_visible(row.flags.access()) && !is_accessor {
            let extension = assembly.find_attribute(method, "System.Runtime.CompilerServices", "ExtensionAttribute");
            let shapes =
                methods.entry(format!("{}{}", if extension.is_some() { "*" } else { "" }, row.name)).or_default();
            shapes.extend(
                shape(assembly, method).filter(|_| !row.name.starts_with("op_")).map(|shape| format!(":{shape}")),
            );
        }
    }
    names.extend(methods.into_iter().map(|(name, shapes)| name + &shapes));
    let properties = assembly.properties_of(id).map(|property| (property.token(), assembly.property(property).name));
    let events = assembly.events_of(id).map(|event| (event.token(), assembly.event(event).name));
    let has_visible_accessor = |owner: Token| {
        assembly.accessors_of(owner).any(|accessor| is_visible(assembly.method_def(accessor.method).flags.access()))
    };
    let is_settable = |owner: Token| {
        let mut accessors = assembly.accessors_of(owner).map(|accessor| assembly.method_def(accessor.method));
        accessors.any(|row| is_visible(row.flags.access()) && row.name.starts_with("set_"))
    };
    let visible = properties.chain(events).filter(|&(owner, _)| has_visible_accessor(owner));
    names.extend(visible.map(|(owner, name)| format!("{name}{}", if is_settable(owner) { ":=" } else { "" })));
    let interfaces = assembly.interfaces_of(id).filter_map(|interface| interface_name(assembly, interface));
    names.extend(interfaces.map(|name| format!("^{name}")));
    let nested = assembly.nested_types_of(id).map(|nested| assembly.type_def(nested));
    let nested = nested.filter(|row| is_visible(row.flags.access()));
    names.extend(nested.filter_map(|row| row.name.split('`').next()).map(str::to_owned));
    names.remove("value__");
    names
}
