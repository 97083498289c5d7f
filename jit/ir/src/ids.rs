//! The numbers by which the parts of a function refer to each other.

use smallvec::SmallVec;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident, $prefix:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(pub u32);

        impl $name {
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(out, "{}{}", $prefix, self.0)
            }
        }
    };
}

id!(
    /// An instruction, and the value that it gives.
    Value,
    "v"
);
id!(Block, "b");
id!(Slot, "slot");
id!(Clause, "clause");

pub type Values = SmallVec<[Value; 4]>;
