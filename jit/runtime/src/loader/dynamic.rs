//! Methods whose IL the class library writes while the program runs.
//!
//! Such a method has no metadata. A token in its body holds the loader's own number for a type, a
//! method or a field, or the index of one of the body's literals. The JIT treats it as it does any
//! static method of its owner, and it lasts as long as the process.

use std::fmt;

use minics_il::{MethodBody, Table, Token};

use super::error::{LoadError, LoadResult};
use super::tokens::Member;
use super::{Field, Loader, Method, Signature, Type, leak};

/// All that there is to know of a dynamic method.
pub struct DynamicMethod {
    pub name: String,
    pub signature: Signature,
    pub locals: Vec<Type>,
    pub code: Vec<u8>,
    pub literals: Vec<Vec<u16>>,
}

handle! { Dynamic(DynamicMethod) }

impl Dynamic {
    pub(super) fn new(method: DynamicMethod) -> Dynamic {
        Dynamic(leak(method))
    }

    pub(super) fn body(self) -> MethodBody<'static> {
        MethodBody {
            code: &self.0.code,
            max_stack: u16::MAX,
            init_locals: true,
            locals: Token::NIL,
            regions: Vec::new(),
        }
    }

    pub(super) fn literal(self, token: Token) -> LoadResult<Vec<u16>> {
        let literal = self.0.literals.get(token.row() as usize);
        literal.cloned().ok_or_else(|| misused(token, "a string"))
    }
}

impl fmt::Display for Dynamic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.name)
    }
}

fn misused(token: Token, expected: &str) -> LoadError {
    LoadError::bad_image(format!("{token:?} does not name {expected}"))
}

impl Member {
    /// What names it in the body of any dynamic method.
    pub fn dynamic_token(self) -> Token {
        match self {
            Member::Type(ty) => Token::new(Table::TypeDef, ty.id()),
            Member::Method(method) => Token::new(Table::MethodDef, method.id()),
            Member::Field(field) => Token::new(Table::Field, field.id()),
        }
    }
}

impl Loader {
    pub(super) fn dynamic_member(&self, token: Token) -> LoadResult<Member> {
        match token.table() {
            Some(Table::TypeDef) => Ok(Member::Type(self.type_by_id(token.row()))),
            Some(Table::MethodDef) => Ok(Member::Method(self.method_by_id(token.row()))),
            Some(Table::Field) => Ok(Member::Field(self.field_by_id(token.row()))),
            _ => Err(misused(token, "a member")),
        }
    }

    pub(super) fn dynamic_type(&self, token: Token) -> LoadResult<Type> {
        match self.dynamic_member(token)? {
            Member::Type(ty) => Ok(ty),
            _ => Err(misused(token, "a type")),
        }
    }

    pub(super) fn dynamic_method(&self, token: Token) -> LoadResult<Method> {
        match self.dynamic_member(token)? {
            Member::Method(method) => Ok(method),
            _ => Err(misused(token, "a method")),
        }
    }

    pub(super) fn dynamic_field(&self, token: Token) -> LoadResult<Field> {
        match self.dynamic_member(token)? {
            Member::Field(field) => Ok(field),
            _ => Err(misused(token, "a field")),
        }
    }
}
