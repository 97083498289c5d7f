//! The flag columns of the tables (ECMA-335 II.23.1).

use bitflags::bitflags;

/// Who may use a member or a type. The numbers are those of the field and method flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Private = 1,
    FamilyAndAssembly = 2,
    Assembly = 3,
    Family = 4,
    FamilyOrAssembly = 5,
    Public = 6,
}

impl Access {
    fn of_member(flags: u16) -> Access {
        match flags & 7 {
            2 => Access::FamilyAndAssembly,
            3 => Access::Assembly,
            4 => Access::Family,
            5 => Access::FamilyOrAssembly,
            6 => Access::Public,
            _ => Access::Private,
        }
    }
}

macro_rules! flags {
    ($($(#[$doc:meta])* $name:ident: $bits:ty { $($flag:ident = $value:literal),* $(,)? })*) => {$(
        bitflags! {
            $(#[$doc])*
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
            pub struct $name: $bits { $(const $flag = $value;)* }
        }

        impl<'a> crate::schema::Cell<'a> for $name {
            fn decode(raw: u32, _: crate::schema::Column, _: &crate::read::Heaps<'a>) -> Self {
                $name::from_bits_retain(raw as $bits)
            }

            fn encode(self, _: crate::schema::Column, _: &mut crate::write::HeapBuilder) -> u32 {
                self.bits().into()
            }
        }
    )*};
}

flags! {
    /// The low three bits are [`TypeFlags::access`] and [`TypeFlags::is_nested`].
    TypeFlags: u32 {
        SEQUENTIAL_LAYOUT = 0x8, EXPLICIT_LAYOUT = 0x10, INTERFACE = 0x20, ABSTRACT = 0x80, SEALED = 0x100,
        SPECIAL_NAME = 0x400, RT_SPECIAL_NAME = 0x800, SERIALIZABLE = 0x2000, BEFORE_FIELD_INIT = 0x10_0000,
        FORWARDER = 0x20_0000,
    }
    /// The low three bits are [`FieldFlags::access`].
    FieldFlags: u16 {
        STATIC = 0x10, INIT_ONLY = 0x20, LITERAL = 0x40, NOT_SERIALIZED = 0x80, HAS_RVA = 0x100, SPECIAL_NAME = 0x200,
        RT_SPECIAL_NAME = 0x400, HAS_DEFAULT = 0x8000,
    }
    /// The low three bits are [`MethodFlags::access`].
    MethodFlags: u16 {
        STATIC = 0x10, FINAL = 0x20, VIRTUAL = 0x40, HIDE_BY_SIG = 0x80, NEW_SLOT = 0x100, STRICT = 0x200,
        ABSTRACT = 0x400, SPECIAL_NAME = 0x800, RT_SPECIAL_NAME = 0x1000, PINVOKE = 0x2000,
    }
    MethodImplFlags: u16 {
        RUNTIME = 0x3, NO_INLINING = 0x8, SYNCHRONIZED = 0x20, NO_OPTIMIZATION = 0x40, PRESERVE_SIG = 0x80,
        AGGRESSIVE_INLINING = 0x100, AGGRESSIVE_OPTIMIZATION = 0x200, INTERNAL_CALL = 0x1000,
    }
    ParamFlags: u16 { IN = 0x1, OUT = 0x2, OPTIONAL = 0x10, HAS_DEFAULT = 0x1000 }
    GenericParamFlags: u16 {
        COVARIANT = 0x1, CONTRAVARIANT = 0x2, REFERENCE_TYPE = 0x4, VALUE_TYPE = 0x8, DEFAULT_CONSTRUCTOR = 0x10,
        ALLOW_BY_REF_LIKE = 0x20,
    }
    /// What an accessor does for its property or event.
    Semantics: u16 { SETTER = 0x1, GETTER = 0x2, OTHER = 0x4, ADDER = 0x8, REMOVER = 0x10, RAISER = 0x20 }
}

impl TypeFlags {
    pub fn with_access(access: Access, nested: bool) -> Self {
        Self::from_bits_retain(match (access, nested) {
            (Access::Public, false) => 1,
            (_, false) => 0,
            (Access::Public, true) => 2,
            (Access::Private, true) => 3,
            (Access::Family, true) => 4,
            (Access::Assembly, true) => 5,
            (Access::FamilyAndAssembly, true) => 6,
            (Access::FamilyOrAssembly, true) => 7,
        })
    }

    pub fn access(self) -> Access {
        match self.bits() & 7 {
            1 | 2 => Access::Public,
            3 => Access::Private,
            4 => Access::Family,
            6 => Access::FamilyAndAssembly,
            7 => Access::FamilyOrAssembly,
            _ => Access::Assembly,
        }
    }

    pub fn is_nested(self) -> bool {
        self.bits() & 7 >= 2
    }
}

impl FieldFlags {
    pub fn with_access(access: Access) -> Self {
        Self::from_bits_retain(access as u16)
    }

    pub fn access(self) -> Access {
        Access::of_member(self.bits())
    }
}

impl MethodFlags {
    pub fn with_access(access: Access) -> Self {
        Self::from_bits_retain(access as u16)
    }

    pub fn access(self) -> Access {
        Access::of_member(self.bits())
    }
}
