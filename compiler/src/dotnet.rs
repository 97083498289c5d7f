//! The names in .NET 10's own library: they tell what minics lacks from what does not exist, and say which
//! reference assembly holds each type.
//!
//! The tables are lines of tab-separated fields, sorted, and are searched in place. `il/examples/dotnet_facts.rs`
//! generates them. A type is named as in metadata (``List`1``), and a nested one as `Outer+Inner`.

/// Name, major version, public key token.
const ASSEMBLIES: &str = include_str!("../data/assemblies.tsv");
const NAMESPACES: &str = include_str!("../data/namespaces.tsv");
/// Name, namespace, assembly.
const TYPES: &str = include_str!("../data/types.tsv");
/// Type, namespace, and the members that it declares. A star marks an extension method, and the shapes of a method's
/// overloads follow its name, each after a colon. `:=` follows a property that has a setter, and a caret marks an
/// interface of the type.
const MEMBERS: &str = include_str!("../data/members.tsv");

pub(crate) struct AssemblyIdentity {
    pub major_version: u16,
    pub key_token: [u8; 8],
}

pub(crate) fn assembly_identity(name: &str) -> Option<AssemblyIdentity> {
    let (version, token) = after(ASSEMBLIES, &format!("{name}\t")).next()?.split_once('\t')?;
    let key_token = u64::from_str_radix(token, 16).ok()?.to_be_bytes();
    Some(AssemblyIdentity { major_version: version.parse().ok()?, key_token })
}

pub(crate) fn has_namespace(namespace: &str) -> bool {
    after(NAMESPACES, namespace).next() == Some("")
}

/// The reference assembly of a type that is not nested, or `None` if .NET has no such type.
pub(crate) fn assembly_of(namespace: &str, name: &str) -> Option<&'static str> {
    after(TYPES, &format!("{name}\t{namespace}\t")).next()
}

/// Whether the type itself declares a public or protected member, or a nested type, of this name.
pub(crate) fn has_member(namespace: &str, name: &str, member: &str) -> bool {
    members(namespace, name).any(|found| name_in(found.trim_start_matches('*')) == member)
}

pub(crate) fn has_extensions(namespace: &str, name: &str) -> bool {
    members(namespace, name).any(|found| found.starts_with('*'))
}

fn members(namespace: &str, name: &str) -> impl Iterator<Item = &'static str> + use<> {
    let line = after(MEMBERS, &format!("{name}\t{namespace}\t")).next();
    line.into_iter().flat_map(|members| members.split(' '))
}

pub(crate) fn has_setter(namespace: &str, name: &str, property: &str) -> bool {
    overloads(namespace, name, property).any(|shape| shape == "=")
}

/// Whether the type itself implements an interface of this name.
pub(crate) fn implements(namespace: &str, name: &str, interface: &str) -> bool {
    has_member(namespace, name, &format!("^{interface}"))
}

/// The shape of each overload of a method that takes no pointer. It has a letter for each required parameter: one for
/// each primitive type, `t` for a type parameter and `x` for any other. A `+` stands for optional ones and `params`.
pub(crate) fn overloads(namespace: &str, name: &str, method: &str) -> impl Iterator<Item = &'static str> {
    let found = members(namespace, name).filter(move |found| name_in(found.trim_start_matches('*')) == method);
    found.flat_map(|found| found.split(':').skip(1))
}

fn name_in(entry: &str) -> &str {
    entry.split(':').next().unwrap_or(entry)
}

/// The namespace and the name of each class with an extension method of this name. This reads the whole table.
pub(crate) fn extension_classes(method: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    MEMBERS.lines().filter(|line| line.contains('*')).filter_map(move |line| {
        let (name, rest) = line.split_once('\t')?;
        let (namespace, members) = rest.split_once('\t')?;
        members
            .split(' ')
            .any(|found| found.strip_prefix('*').map(name_in) == Some(method))
            .then_some((namespace, name))
    })
}

/// The rest of each line that starts with `prefix`.
fn after(table: &'static str, prefix: &str) -> impl Iterator<Item = &'static str> {
    let bytes = table.as_bytes();
    let (mut low, mut high) = (0, bytes.len());
    while low < high {
        let middle = low.midpoint(high);
        let start = bytes[..middle].iter().rposition(|&byte| byte == b'\n').map_or(0, |newline| newline + 1);
        let line = table[start..].split('\n').next().unwrap_or_default();
        if line < prefix { low = start + line.len() + 1 } else { high = start }
    }
    table[low..].lines().map_while(move |line| line.strip_prefix(prefix))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_every_line() {
        for line in TYPES.lines() {
            let [name, namespace, assembly] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
            assert_eq!(assembly_of(namespace, name), Some(assembly));
            assert!(has_namespace(namespace) && assembly_identity(assembly).is_some(), "{line}");
        }
    }

    #[test]
    fn a_prefix_of_a_name_is_not_the_name() {
        assert!(!has_namespace("System.Collection"));
        assert_eq!(assembly_of("System", "Consol"), None);
        assert!(has_member("System", "Console", "WriteLine") && !has_member("System", "Console", "WriteLin"));
        assert!(extension_classes("Select").any(|class| class == ("System.Linq", "Enumerable")));
    }
}
