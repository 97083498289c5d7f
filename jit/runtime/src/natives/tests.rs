//! The natives and the intrinsics against the class library's `extern` methods.

use super::passing::Kind;
use super::{all, find};
use crate::loader::{Implementation, Method, Primitive, Type, TypeKind, tests};

/// How many integers the C convention passes in registers.
const INTEGER_REGISTERS: usize = 6;

fn extern_methods() -> Vec<Method> {
    let methods = tests::load("").core().type_definitions().flat_map(Type::methods);
    methods.filter(|method| method.implementation() == Implementation::Internal).collect()
}

fn kind_of(ty: Type) -> Option<Kind> {
    let size = ty.size() as usize;
    Some(match ty.kind() {
        TypeKind::Void => Kind::Void,
        TypeKind::Primitive(Primitive::Boolean) => Kind::Boolean(size),
        TypeKind::Primitive(Primitive::F32 | Primitive::F64) => Kind::Float(size),
        TypeKind::Primitive(_) => Kind::Integer(size),
        TypeKind::ByRef(target) => Kind::Ref(target.size() as usize),
        _ if ty == ty.loader().string() => Kind::String(size),
        _ if ty.is_reference() => Kind::Object(size),
        _ => return None,
    })
}

fn agrees(rust: Kind, ty: Type) -> bool {
    match (rust, kind_of(ty)) {
        (Kind::Object(_), Some(Kind::String(_))) => true,
        (rust, declared) => Some(rust) == declared,
    }
}

/// The parameters as C# declares them. None if a span would not be passed as its two parts are: a
/// structure goes wholly in registers or wholly on the stack.
fn flattened(parameters: &[Kind]) -> Option<Vec<Kind>> {
    let mut flat = Vec::new();
    for &kind in parameters {
        let Kind::Span(size) = kind else {
            flat.push(kind);
            continue;
        };
        let integers = flat.iter().filter(|kind| !matches!(kind, Kind::Float(_))).count();
        if integers == INTEGER_REGISTERS - 1 {
            return None;
        }
        flat.extend([Kind::Ref(size), Kind::Integer(4)]);
    }
    Some(flat)
}

#[test]
fn every_extern_method_has_a_native_or_an_intrinsic() {
    let mut odd = extern_methods();
    odd.retain(|&method| find(method).is_some() == method.intrinsic().is_some());
    assert_eq!(odd, []);
}

#[test]
fn every_native_has_one_extern_method_and_an_address() {
    let names: Vec<String> = extern_methods().into_iter().map(Method::qualified_name).collect();
    for native in all() {
        assert_eq!(names.iter().filter(|&name| name == native.name).count(), 1, "{}", native.name);
        assert_eq!(all().filter(|other| other.name == native.name).count(), 1, "{}", native.name);
        assert_ne!((native.address)(), 0, "{}", native.name);
    }
}

#[test]
fn every_native_has_the_signature_of_its_declaration() {
    let mut differences = Vec::new();
    for method in extern_methods() {
        let Some(native) = find(method) else { continue };
        let declared = method.signature().unwrap();
        let parameters_agree = flattened(native.parameters).is_some_and(|flat| {
            flat.len() == declared.parameters.len()
                && flat.iter().zip(&declared.parameters).all(|(&kind, &ty)| agrees(kind, ty))
        });
        if declared.has_this || !parameters_agree || !agrees(native.returns, declared.returns) {
            let (parameters, returns) = (native.parameters, native.returns);
            differences.push(format!("{method}: {declared:?}, but {parameters:?} -> {returns:?}"));
        }
    }
    assert!(differences.is_empty(), "{differences:#?}");
}
