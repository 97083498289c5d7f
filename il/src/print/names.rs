//! Types and members as ILDasm spells them.

use std::borrow::Cow;

use crate::error::{Result, bail};
use crate::tables::*;
use crate::{Assembly, ConstantValue, MemberSig, MethodSig, Token, TypeSig};

/// Spells names as one type or method sees them, so that its type parameters have their names.
#[derive(Clone, Copy)]
pub(crate) struct Names<'n> {
    assembly: &'n Assembly<'n>,
    type_owner: Token,
    method_owner: Token,
}

impl Assembly<'_> {
    /// A type, a field or a method as a listing spells it, for a message. The assembly must be
    /// valid.
    pub fn display_token(&self, token: Token) -> String {
        Names::new(self).token(token).unwrap_or_else(|_| format!("{token:?}"))
    }
}

impl<'n> Names<'n> {
    pub fn new(assembly: &'n Assembly<'n>) -> Self {
        Names { assembly, type_owner: Token::NIL, method_owner: Token::NIL }
    }

    pub fn in_type(assembly: &'n Assembly<'n>, id: TypeDefId) -> Self {
        Names { type_owner: id.token(), ..Names::new(assembly) }
    }

    pub fn in_method(assembly: &'n Assembly<'n>, id: MethodDefId) -> Self {
        Names { method_owner: id.token(), ..Names::in_type(assembly, assembly.method_owner(id)) }
    }

    /// A `TypeDef` or a `TypeRef`: `[System.Runtime]System.Outer/Inner`.
    pub fn definition(&self, token: Token) -> String {
        let assembly = self.assembly;
        let name = assembly.type_name(token);
        let scope = match token.handle() {
            Handle::TypeDef(id) => assembly.enclosing_type(id).map_or(Token::NIL, TypeDefId::token),
            Handle::TypeRef(id) => assembly.type_ref(id).scope,
            _ => Token::NIL,
        };
        let scope = match scope.handle() {
            Handle::TypeDef(_) | Handle::TypeRef(_) => self.definition(scope) + "/",
            Handle::AssemblyRef(id) => format!("[{}]", identifier(assembly.assembly_ref(id).name)),
            _ => String::new(),
        };
        let dot = if name.namespace.is_empty() { "" } else { "." };
        format!("{scope}{}{dot}{}", identifier(name.namespace), identifier(name.name))
    }

    /// `Namespace.Type::Method`, to say where a fault is.
    pub fn short_method(&self, id: MethodDefId) -> String {
        format!(
            "{}::{}",
            self.definition(self.assembly.method_owner(id).token()),
            identifier(self.assembly.method_def(id).name)
        )
    }

    pub fn ty(&self, ty: &TypeSig) -> String {
        match ty {
            TypeSig::Primitive(primitive) => primitive.keyword().to_owned(),
            TypeSig::Named { token, is_value_type, arguments } => {
                let kind = if *is_value_type { "valuetype" } else { "class" };
                format!("{kind} {}{}", self.definition(*token), self.arguments(arguments))
            }
            TypeSig::TypeParam(number) => format!("!{}", self.parameter(self.type_owner, *number)),
            TypeSig::MethodParam(number) => {
                format!("!!{}", self.parameter(self.method_owner, *number))
            }
            TypeSig::SzArray(element) => self.ty(element) + "[]",
            TypeSig::Array { element, rank } => {
                format!("{}[{}]", self.ty(element), vec!["0..."; *rank as usize].join(","))
            }
            TypeSig::ByRef(target) => self.ty(target) + "&",
            TypeSig::Pointer(target) => self.ty(target) + "*",
            TypeSig::FunctionPointer(method) => format!("method {}", self.method(method, "*")),
            TypeSig::Modified { required, modifier, inner } => {
                format!(
                    "{} {}({})",
                    self.ty(inner),
                    if *required { "modreq" } else { "modopt" },
                    self.definition(*modifier)
                )
            }
            TypeSig::Pinned(inner) => self.ty(inner) + " pinned",
        }
    }

    fn parameter(&self, owner: Token, number: u32) -> String {
        let row = self.assembly.generic_params_of(owner).nth(number as usize);
        row.map_or_else(
            || number.to_string(),
            |id| identifier(self.assembly.generic_param(id).name).into_owned(),
        )
    }

    fn list(&self, types: &[TypeSig]) -> String {
        types.iter().map(|ty| self.ty(ty)).collect::<Vec<_>>().join(", ")
    }

    fn arguments(&self, types: &[TypeSig]) -> String {
        if types.is_empty() { String::new() } else { format!("<{}>", self.list(types)) }
    }

    pub fn method(&self, signature: &MethodSig, name: &str) -> String {
        let instance = if signature.has_this { "instance " } else { "" };
        format!(
            "{instance}{} {name}({})",
            self.ty(&signature.returns),
            self.list(&signature.parameters)
        )
    }

    /// The operand of an instruction.
    pub fn token(&self, token: Token) -> Result<String> {
        let assembly = self.assembly;
        match token.handle() {
            Handle::TypeDef(_) | Handle::TypeRef(_) => Ok(self.definition(token)),
            Handle::TypeSpec(id) => {
                Ok(self.ty(&TypeSig::decode(assembly.type_spec(id).signature)?))
            }
            Handle::StandAloneSig(id) => {
                Ok(self.method(&MethodSig::decode(assembly.stand_alone_sig(id).signature)?, ""))
            }
            Handle::MethodSpec(id) => {
                let row = assembly.method_spec(id);
                self.member(row.method, &TypeSig::decode_instantiation(row.instantiation)?)
            }
            _ => self.member(token, &[]),
        }
    }

    fn member(&self, token: Token, arguments: &[TypeSig]) -> Result<String> {
        let Some(MemberRef { parent, name, signature }) = self.assembly.as_member_ref(token) else {
            bail!("{token:?} is not a type, a field or a method");
        };
        let owner = if parent.table() == Some(Table::ModuleRef) {
            String::new()
        } else {
            self.token(parent)?
        };
        let name = format!("{owner}::{}{}", identifier(name), self.arguments(arguments));
        // The type parameters in a member's signature are its own, not those of the code that names
        // it.
        let outside = Names::new(self.assembly);
        Ok(match MemberSig::decode(signature)? {
            MemberSig::Field(ty) => format!("{} {name}", outside.ty(&ty)),
            MemberSig::Method(method) => outside.method(&method, &name),
        })
    }
}

/// Quotes a name that is not a plain word, so that no name can pass for something else.
pub(super) fn identifier(name: &str) -> Cow<'_, str> {
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || "_.`".contains(c));
    if is_plain { name.into() } else { format!("'{}'", name.escape_debug()).into() }
}

pub(super) fn string(units: &[u16]) -> String {
    let escape = |decoded: std::result::Result<char, std::char::DecodeUtf16Error>| match decoded {
        Ok('\'') => "'".to_owned(),
        Ok(c) => c.escape_debug().to_string(),
        Err(lone) => format!("\\u{{{:x}}}", lone.unpaired_surrogate()),
    };
    format!("\"{}\"", char::decode_utf16(units.iter().copied()).map(escape).collect::<String>())
}

pub(super) fn constant(value: &ConstantValue) -> String {
    match value {
        ConstantValue::Null => "nullref".to_owned(),
        ConstantValue::Bool(value) => value.to_string(),
        ConstantValue::R4(value) => format!("{value:?}"),
        ConstantValue::R8(value) => format!("{value:?}"),
        ConstantValue::String(units) => string(units),
        integer => integer.as_integer().unwrap_or_default().to_string(),
    }
}
