//! What a call goes to, and what it gives back.

use crate::{MethodId, Routine, Symbol, Ty, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Direct(Unit),
    /// A virtual or interface method; the first argument is the receiver, which is not null.
    Virtual(MethodId),
    /// The first argument is the code to call.
    Indirect,
    /// A native or a routine, which has the C calling convention and never throws.
    Native(Symbol),
    /// One of the unwinder's entry points, which never return.
    Raise(Routine),
}

impl Target {
    pub fn routine(routine: Routine) -> Target {
        Target::Native(Symbol::Routine(routine))
    }

    pub fn virtual_method(self) -> Option<MethodId> {
        if let Target::Virtual(method) = self { Some(method) } else { None }
    }
}

/// What has been settled about a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binding {
    /// The optimiser has yet to look at it.
    Open,
    /// It stays a plain call: direct, or through the receiver's table.
    Plain,
    /// It goes through its site, which records the receiver.
    Profiled,
    /// It tries the first entries of its site in line.
    Cached,
}

/// The most scalars that a struct may have and still be passed and returned in registers.
pub const REGISTER_STRUCT_LIMIT: usize = 4;

/// The types that a call gives back, padded with `Void`.
pub type Returns = [Ty; REGISTER_STRUCT_LIMIT];

pub const NO_RETURNS: Returns = [Ty::Void; REGISTER_STRUCT_LIMIT];

pub fn returns_one(ty: Ty) -> Returns {
    [ty, Ty::Void, Ty::Void, Ty::Void]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    pub target: Target,
    pub binding: Binding,
    pub returns: Returns,
}

impl Call {
    /// The types of its results.
    pub fn result_types(self) -> impl Iterator<Item = Ty> {
        self.returns.into_iter().take_while(|&ty| ty != Ty::Void)
    }
}
