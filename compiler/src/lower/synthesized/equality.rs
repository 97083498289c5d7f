//! Equality and hashing field by field, as records and anonymous types have them.

use crate::lower::build::{Builder, int};
use crate::lowered::{Binary, Conversion, Expr};
use crate::symbols::{FieldRef, GENERIC_COLLECTIONS, Type};

/// The multiplier that makes a record's hash code the one that .NET gives it.
const HASH_FACTOR: i32 = -1_521_134_295;

pub(super) fn own_fields(b: &Builder, ty: Type) -> Vec<FieldRef> {
    let fields =
        b.symbols.definition(ty).into_iter().flat_map(|def| b.symbols.instance_fields(def));
    fields.map(|def| FieldRef { owner: ty, def }).collect()
}

fn with_comparer(b: &mut Builder, name: &str, arguments: Vec<Expr>) -> Expr {
    let comparer = b.library_type(GENERIC_COLLECTIONS, "EqualityComparer", &[arguments[0].ty]);
    let default = b.invoke_static(comparer, "get_Default", Vec::new());
    b.invoke(default, name, arguments)
}

/// One condition for each field that the type itself declares.
pub(super) fn fields_equal(b: &mut Builder, left: &Expr, right: &Expr) -> Vec<Expr> {
    let fields = own_fields(b, left.ty);
    let compare = |field| {
        let (left, right) = (b.field(left.clone(), field), b.field(right.clone(), field));
        if is_compared_by_bits(b, left.ty) {
            left.equal(right)
        } else {
            with_comparer(b, "Equals", vec![left, right])
        }
    };
    fields.into_iter().map(compare).collect()
}

fn is_compared_by_bits(b: &Builder, ty: Type) -> bool {
    ty.is_integral() || ty == Type::BOOLEAN || b.symbols.is_enum(ty)
}

pub(super) fn hash(b: &mut Builder, value: Expr) -> Expr {
    if value.ty == Type::INT32 { value } else { with_comparer(b, "GetHashCode", vec![value]) }
}

/// Folds the hash codes of the type's own fields into `seed`.
pub(super) fn hash_fields(b: &mut Builder, this: &Expr, seed: Option<Expr>) -> Expr {
    let mut hashes: Vec<Expr> = seed.into_iter().collect();
    for field in own_fields(b, this.ty) {
        let value = b.field(this.clone(), field);
        hashes.push(hash(b, value));
    }
    let combine =
        |sum: Expr, next| sum.binary(Binary::Multiply, int(HASH_FACTOR)).binary(Binary::Add, next);
    hashes.into_iter().reduce(combine).unwrap_or_else(|| int(0))
}

/// `value as T`, for a class.
pub(super) fn as_class(value: &Expr, ty: Type) -> Expr {
    value.clone().convert(Conversion::IsInstance(ty), ty)
}
