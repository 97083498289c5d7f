//! What the passes may ask about the program.

use crate::{Fault, FieldId, LiteralId, MethodId, TypeId, Unit};

/// A read-only view of a program's types and methods, which any thread may ask. No answer ever
/// changes, except that types become initialised.
pub trait Program: Sync {
    fn abi(&self) -> &Abi;

    /// `System.Object`.
    fn object_type(&self) -> TypeId;

    /// Whether a variable of this type can hold no object of another type.
    fn is_exact(&self, ty: TypeId) -> bool;

    /// Whether an object of the one type is an instance of the other.
    fn is_assignable(&self, from: TypeId, to: TypeId) -> bool;

    fn cast_test(&self, ty: TypeId) -> CastTest;

    /// The element type of an array.
    fn element(&self, ty: TypeId) -> Option<TypeId>;

    fn array_of(&self, element: TypeId) -> TypeId;

    /// The `T` of `Nullable<T>`.
    fn nullable_argument(&self, ty: TypeId) -> Option<TypeId>;

    /// The size of an object or a box.
    fn object_size(&self, ty: TypeId) -> ObjectSize;

    /// The size of a variable.
    fn value_size(&self, ty: TypeId) -> u32;

    /// Where the object references are in a variable, in ascending order.
    fn reference_offsets(&self, ty: TypeId) -> &[u32];

    /// Whether an object of this class may refer to another of it, as the nodes of a queue do.
    fn is_linked(&self, ty: TypeId) -> bool;

    fn has_finalizer(&self, ty: TypeId) -> bool;

    /// Whether its static constructor, if it has one, has finished.
    fn is_initialized(&self, ty: TypeId) -> bool;

    fn literal_length(&self, literal: LiteralId) -> u32;

    /// The length of the array or string in a `static readonly` field of an initialised type.
    fn static_length(&self, field: FieldId) -> Option<u32>;

    fn dispatch(&self, method: MethodId) -> Dispatch;

    fn is_interface_method(&self, method: MethodId) -> bool;

    /// What a receiver of an exact type runs for a virtual method.
    fn implementation(&self, receiver: TypeId, method: MethodId) -> Option<Unit>;

    /// What every possible receiver runs for a virtual method, if that is one unit.
    fn sole_implementation(&self, method: MethodId) -> Option<Unit>;

    fn callee(&self, unit: Unit) -> Callee;

    /// What throws the exception for a fault.
    fn thrower(&self, fault: Fault) -> Unit;

    /// What runs the static constructor of the type whose vtable it is given.
    fn initializer(&self) -> Unit;

    fn name(&self, entity: Entity) -> String;
}

/// Something that has a name.
#[derive(Clone, Copy, Debug)]
pub enum Entity {
    Type(TypeId),
    Method(MethodId),
    Field(FieldId),
    /// Its name is its text.
    Literal(LiteralId),
}

/// The bytes of an object, with its header.
#[derive(Clone, Copy, Debug)]
pub struct ObjectSize {
    pub fixed: u32,
    /// What each element of an array or a string adds, before the sum is rounded up to words.
    pub per_element: u32,
}

/// How code tests whether a non-null object is an instance of a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CastTest {
    Always,
    /// The object's vtable is the type's.
    Exact,
    /// The 32 bits at this offset in the object's vtable are the type's vtable.
    Display {
        offset: i32,
    },
    /// The object's table has [`Abi::cast_yes`] for this selector.
    Table(u32),
}

/// Where a virtual call finds its code. If that is zero or absent, it asks
/// [`crate::Routine::Resolve`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dispatch {
    /// Nothing can override the method.
    Direct(Unit),
    /// At this offset in the vtable.
    Slot(i32),
    /// In the type's table, under this selector.
    Table(u32),
}

/// What the inliner knows of a unit before it imports it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Callee {
    /// None for a thunk, whose code stands for no IL.
    pub il_size: Option<usize>,
    pub is_in_library: bool,
    pub is_marked_no_inlining: bool,
    pub is_marked_aggressive: bool,
    pub only_throws: bool,
    pub has_filter: bool,
}

/// The numbers that compiled code and the runtime agree on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Abi {
    /// In a string or an array: its 32-bit length.
    pub length: i32,
    pub table: TableLayout,
    /// In an array's vtable: the 32-bit vtable of its elements.
    pub element: i32,
    /// What the table holds for a cast that succeeds.
    pub cast_yes: i64,
    /// The state of a type whose static constructor has finished.
    pub initialized: i64,
    /// The write barrier is `card_table[(slot as u32) >> card_shift] = 1`.
    pub card_shift: u32,
    /// In the thread: the next free byte of its allocation buffer, which is zeroed up to the limit.
    pub allocation_cursor: i32,
    pub allocation_limit: i32,
    /// In the thread: what [`crate::Routine::PreservingCall`] leaves.
    pub result: i32,
    pub float_result: i32,
    /// How many integer arguments that routine passes on.
    pub preserved_arguments: usize,
    /// In a site: the key and the code of each entry that is tried in line.
    pub site_entries: [SiteEntry; 2],
}

/// A type's table, in which a selector's entry is at its number modulo the table's length.
#[derive(Clone, Copy, Debug, Default)]
pub struct TableLayout {
    /// In a vtable: a word that has the address of the entries in its high half, and the offset of
    /// the last in its low half.
    pub word: i32,
    pub entry_size: u32,
    /// In an entry: the 32-bit selector that it is for. It is written after the value.
    pub selector: i32,
    pub value: i32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct SiteEntry {
    pub key: i32,
    pub code: i32,
}
