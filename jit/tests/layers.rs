//! The top-level modules of each crate under `jit/` import each other in no circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

/// For each top-level module, those that it names.
type Imports = BTreeMap<String, BTreeSet<String>>;

fn is_word(token: Option<&TokenTree>, word: &str) -> bool {
    matches!(token, Some(TokenTree::Ident(name)) if name == word)
}

fn is_mark(token: Option<&TokenTree>, mark: char) -> bool {
    matches!(token, Some(TokenTree::Punct(punct)) if punct.as_char() == mark)
}

/// The first name of each path in a tree of a `use`. A glob is `*`.
fn first_names(tree: &TokenTree, names: &mut BTreeSet<String>) {
    let TokenTree::Group(group) = tree else {
        names.insert(tree.to_string());
        return;
    };
    let tokens: Vec<TokenTree> = group.stream().into_iter().collect();
    for path in tokens.split(|token| is_mark(Some(token), ',')) {
        if let Some(first) = path.first() {
            first_names(first, names);
        }
    }
}

/// The items of the crate's root that code names, `depth` modules below the root.
fn root_names(code: TokenStream, depth: usize, names: &mut BTreeSet<String>) {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    let before = |index: usize, distance| index.checked_sub(distance).map(|at| &tokens[at]);
    let mut supers = 0;
    for (index, token) in tokens.iter().enumerate() {
        if let TokenTree::Group(group) = token {
            let is_module = is_word(before(index, 2), "mod");
            root_names(group.stream(), depth + usize::from(is_module), names);
        }
        let is_super = is_word(Some(token), "super");
        if is_super {
            supers = if is_word(before(index, 3), "super") { supers + 1 } else { 1 };
        }
        let is_root = is_word(Some(token), "crate") || is_super && supers == depth;
        if is_root && is_mark(tokens.get(index + 1), ':') {
            first_names(&tokens[index + 3], names);
        }
    }
}

fn words(code: impl IntoIterator<Item = TokenTree>, found: &mut Vec<String>) {
    for token in code {
        match token {
            TokenTree::Group(group) => words(group.stream(), found),
            TokenTree::Ident(name) => found.push(name.to_string()),
            TokenTree::Punct(punct) if punct.as_char() == '*' => found.push("*".into()),
            _ => {}
        }
    }
}

/// The names that the root imports from its modules, each with the module.
fn exports(root: TokenStream, modules: &Imports) -> Vec<(String, String)> {
    let tokens: Vec<TokenTree> = root.into_iter().collect();
    let mut exports = Vec::new();
    for item in tokens.split(|token| is_mark(Some(token), ';')) {
        let Some(start) = item.iter().position(|token| is_word(Some(token), "use")) else {
            continue;
        };
        let mut names = Vec::new();
        words(item[start + 1..].iter().cloned(), &mut names);
        names.retain(|name| name != "crate" && name != "self");
        if let [module, rest @ ..] = &names[..]
            && modules.contains_key(module)
        {
            exports.extend(rest.iter().map(|name| (name.clone(), module.clone())));
        }
    }
    exports
}

/// `files` are the path and text of each file below `src`.
fn imports(files: &[(PathBuf, String)]) -> Imports {
    let mut named = Imports::new();
    let mut root = TokenStream::new();
    for (path, text) in files {
        let code = text.parse().unwrap();
        let module = path.with_extension("");
        let parts: Vec<_> = module.iter().filter(|&part| part != "mod").collect();
        if parts == ["lib"] {
            root = code;
        } else {
            root_names(code, parts.len(), named.entry(parts[0].display().to_string()).or_default());
        }
    }
    let exports = exports(root, &named);
    let globbed = exports.iter().filter(|(name, _)| name == "*").map(|(_, module)| module);
    let defines = |module: &String, name: &str| {
        let of_module =
            files.iter().filter(|(path, _)| path.with_extension("").starts_with(module));
        let kinds = ["struct", "enum", "trait", "type", "fn", "const", "static"];
        let mut lines = of_module.flat_map(|(_, text)| text.lines());
        lines.any(|line| {
            let words: Vec<&str> = line.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
            matches!(words[..], ["pub", kind, item, ..] if kinds.contains(&kind) && item == name)
        })
    };
    let homes = |name: &String| -> Vec<String> {
        if named.contains_key(name) {
            return vec![name.clone()];
        }
        let exact = exports.iter().filter(|(export, _)| name == "*" || export == name);
        let by_glob = globbed.clone().filter(|module| defines(module, name));
        exact.map(|(_, module)| module).chain(by_glob).cloned().collect()
    };
    let others = |(module, names): (&String, &BTreeSet<String>)| {
        (module.clone(), names.iter().flat_map(homes).filter(|home| home != module).collect())
    };
    named.iter().map(others).collect()
}

/// Leaves the modules that are in a circle or between two, with their imports of each other.
fn circles(mut imports: Imports) -> Imports {
    loop {
        let previous = imports.clone();
        imports.retain(|module, used| {
            used.retain(|other| previous.contains_key(other));
            !used.is_empty() && previous.values().any(|used| used.contains(module))
        });
        if imports == previous {
            return imports;
        }
    }
}

fn read_files(source: &Path, folder: &Path, files: &mut Vec<(PathBuf, String)>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            read_files(source, &path, files);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            files.push((path.strip_prefix(source).unwrap().to_owned(), text));
        }
    }
}

#[test]
fn no_crate_has_an_import_circle() {
    let jit = Path::new(env!("CARGO_MANIFEST_DIR"));
    let inner = fs::read_dir(jit).unwrap().map(|entry| entry.unwrap().file_name());
    let mut checked = 0;
    for folder in inner.chain([".".into()]) {
        let source = jit.join(&folder).join("src");
        if source.join("lib.rs").is_file() {
            let mut files = Vec::new();
            read_files(&source, &source, &mut files);
            assert_eq!(circles(imports(&files)), Imports::new(), "in {}", source.display());
            checked += 1;
        }
    }
    assert!(checked >= 2);
}

#[test]
fn a_circle_is_seen_however_it_is_spelt() {
    let has_circle = |root: &str, in_b: &str| {
        let files =
            [("lib.rs", root), ("a.rs", "use crate::b::B;\npub struct A;"), ("b/c.rs", in_b)];
        !circles(imports(&files.map(|(path, text)| (path.into(), text.into())))).is_empty()
    };
    assert!(has_circle("", "use crate::{b, a::A};"));
    assert!(has_circle("", "fn f() { super::super::a::g() }"));
    assert!(has_circle("mod a; pub use a::{x::Y, A};", "use crate::A;"));
    assert!(has_circle("mod a; pub use a::*;", "use crate::A;"));
    assert!(!has_circle("", "use super::a; // crate::a"));
    assert!(!has_circle("", "mod tests { use super::super::a; }"));
}
