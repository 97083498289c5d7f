//! Where fields go.
//!
//! The class library's classes keep their declared order, since code relies on their offsets. Other
//! classes put their widest fields first, which leaves the least padding. A struct keeps its order
//! unless its layout is automatic, as a tuple's is, or it holds a reference. Then, as on .NET, its
//! scalars come first, widest first, and its size is a power of two or a multiple of eight.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::mem::ManuallyDrop;
use std::sync::LazyLock;

use minics_il::{FieldFlags, FieldId, TypeFlags, TypeSig};
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::error::{LoadError, LoadErrorKind, LoadResult};
use super::known::KnownType;
use super::{Type, TypeKind, expansion};
use crate::abi;

const MAXIMUM_SIZE: u64 = 16 << 20;

pub struct Layout {
    /// For a class: where its fields end, from the start of the object.
    pub size: u32,
    pub alignment: u32,
    pub references: Vec<u32>,
    /// The instance fields that the type itself declares, in row order.
    pub offsets: Vec<(FieldId, u32)>,
    /// Whether it holds an inline array, past whose end a `ref` may point.
    pub has_inline_array: bool,
    has_ref: bool,
    pub error: Option<LoadError>,
}

impl Layout {
    fn scalar(size: u32) -> Layout {
        Layout {
            size,
            alignment: size,
            references: Vec::new(),
            offsets: Vec::new(),
            has_inline_array: false,
            has_ref: false,
            error: None,
        }
    }

    fn failed(error: LoadError) -> Layout {
        Layout { error: Some(error), ..Layout::scalar(8) }
    }
}

thread_local! {
    /// The types that this thread is in the middle of laying out. Another thread's are no sign of a
    /// cycle. It owns memory only while it holds some.
    static UNFINISHED: RefCell<ManuallyDrop<FxHashSet<Type>>> =
        const { RefCell::new(ManuallyDrop::new(FxHashSet::with_hasher(FxBuildHasher))) };
}

pub fn of(ty: Type) -> &'static Layout {
    static CYCLE: LazyLock<Layout> = LazyLock::new(|| {
        Layout::failed(LoadError::bad_image("A type contains itself or derives from itself."))
    });
    if let Some(layout) = ty.0.layout.get() {
        return layout;
    }
    let layout = match ty.kind() {
        TypeKind::Primitive(primitive) => Layout::scalar(primitive.size()),
        TypeKind::Void => Layout::scalar(1),
        // No value of a missing struct is ever read or written, so any size will do.
        _ if ty.why_missing().is_some() => Layout::scalar(8),
        TypeKind::Struct | TypeKind::Class => {
            if !UNFINISHED.with_borrow_mut(|unfinished| unfinished.insert(ty)) {
                return &CYCLE;
            }
            let layout = place_fields(ty).unwrap_or_else(Layout::failed);
            UNFINISHED.with_borrow_mut(|unfinished| {
                unfinished.remove(&ty);
                if unfinished.is_empty() {
                    unfinished.shrink_to_fit();
                }
            });
            layout
        }
        _ => Layout::scalar(8),
    };
    ty.0.layout.offer(layout)
}

struct Member {
    id: FieldId,
    is_struct: bool,
    size: u64,
    alignment: u64,
    references: &'static [u32],
    has_inline_array: bool,
    /// Whether it is or holds a `ref`.
    has_ref: bool,
}

/// The type of a reference field is not loaded: it may expand without end.
fn member(owner: Type, id: FieldId) -> LoadResult<Member> {
    match owner.module().assembly().field_type(id)?.unmodified() {
        TypeSig::Named { is_value_type: false, .. }
        | TypeSig::SzArray(_)
        | TypeSig::Array { .. } => Ok(Member {
            id,
            is_struct: false,
            size: 8,
            alignment: 8,
            references: &[0],
            has_inline_array: false,
            has_ref: false,
        }),
        signature => {
            let ty = owner.context().signature(signature)?;
            let ty = if ty.is_value_type() { ty.checked()? } else { ty };
            Ok(Member {
                id,
                is_struct: ty.kind() == TypeKind::Struct,
                size: ty.size().into(),
                alignment: ty.alignment().into(),
                references: ty.reference_offsets(),
                has_inline_array: ty.is_value_type() && ty.layout().has_inline_array,
                has_ref: matches!(ty.kind(), TypeKind::ByRef(_))
                    || ty.is_value_type() && ty.layout().has_ref,
            })
        }
    }
}

fn place_fields(ty: Type) -> LoadResult<Layout> {
    let mut layout = Layout::scalar(1);
    let mut start = 0;
    if ty.kind() == TypeKind::Class {
        start = abi::HEADER_SIZE.into();
        if let Some(base) = ty.try_base()? {
            let inherited = of(base.checked()?);
            start = inherited.size.into();
            layout.references.clone_from(&inherited.references);
            layout.has_inline_array = inherited.has_inline_array;
        }
    }
    let Some((module, id)) = ty.definition() else {
        return Ok(Layout { size: start as u32, ..layout });
    };
    let assembly = module.assembly();
    let fields = assembly
        .fields_of(id)
        .filter(|&field| !assembly.field(field).flags.contains(FieldFlags::STATIC));
    let mut members = fields.map(|field| member(ty, field)).collect::<LoadResult<Vec<_>>>()?;
    let is_automatic = is_automatic_struct(ty, &members);
    if is_automatic {
        members.sort_by_key(|member| {
            (member.is_struct, Reverse(if member.is_struct { 0 } else { member.size }))
        });
    } else if ty.kind() == TypeKind::Class && !module.is_core() {
        members.sort_by_key(|member| Reverse(member.alignment));
    }

    let refuse = |why: &str| {
        LoadError::new(LoadErrorKind::TypeLoad, format!("Could not load type '{ty}': {why}."))
    };
    let too_large = || {
        LoadError::unsupported(&format!(
            "a type of more than {} MB, as '{ty}' is",
            MAXIMUM_SIZE >> 20
        ))
    };
    if let Some(why) = fault_in_definition(ty) {
        return Err(refuse(why));
    }
    let stated = assembly.layout_of(id).unwrap_or_default();
    let copies = if members.len() == 1 && ty.is_value_type() {
        ty.inline_array_length().unwrap_or(1)
    } else {
        1
    };
    let mut end = start;
    for member in &members {
        let may_pack = stated.packing != 0 && member.references.is_empty();
        let alignment =
            if may_pack { member.alignment.min(stated.packing.into()) } else { member.alignment };
        let offset = match assembly.field_offset(member.id) {
            Some(offset) if ty.flags().contains(TypeFlags::EXPLICIT_LAYOUT) => {
                start + u64::from(offset)
            }
            _ => end.next_multiple_of(alignment),
        };
        let stride = if copies > 1 { member.size.next_multiple_of(alignment) } else { member.size };
        end = end.max(offset + stride * u64::from(copies));
        if end > MAXIMUM_SIZE {
            return Err(too_large());
        }
        let starts = (0..u64::from(copies)).map(|copy| (offset + copy * member.size) as u32);
        layout.references.extend(
            starts.flat_map(|start| member.references.iter().map(move |inner| start + inner)),
        );
        layout.offsets.push((member.id, offset as u32));
        layout.alignment = layout.alignment.max(alignment as u32);
        layout.has_inline_array |= member.has_inline_array || copies > 1;
        layout.has_ref |= member.has_ref;
    }
    layout.references.sort_unstable();
    layout.references.dedup();
    if ty.flags().contains(TypeFlags::EXPLICIT_LAYOUT) && !keeps_references_apart(&layout, &members)
    {
        return Err(refuse(
            "a reference in it is misaligned, or overlaps a field that is not a reference",
        ));
    }
    layout.offsets.sort_unstable();

    if ty.is(KnownType::Int128) || ty.is(KnownType::UInt128) {
        layout.alignment = 16;
    }
    if is_automatic {
        layout.alignment = layout.alignment.max(end.next_power_of_two().min(8) as u32);
    }
    let is_sequential =
        ty.flags().contains(TypeFlags::SEQUENTIAL_LAYOUT) && layout.references.is_empty();
    let has_stated_size =
        stated.size != 0 && (is_sequential || ty.flags().contains(TypeFlags::EXPLICIT_LAYOUT));
    end = end.max(if has_stated_size { start + u64::from(stated.size) } else { 1 });
    // A stated size is not rounded, unless references in an array of the type would then be out of
    // line.
    if ty.is_value_type() && !(has_stated_size && layout.references.is_empty()) {
        end = end.next_multiple_of(layout.alignment.into());
    }
    if end > MAXIMUM_SIZE { Err(too_large()) } else { Ok(Layout { size: end as u32, ..layout }) }
}

fn is_automatic_struct(ty: Type, members: &[Member]) -> bool {
    let is_sequential = ty.flags().contains(TypeFlags::SEQUENTIAL_LAYOUT);
    let has_references =
        !ty.module().is_core() && members.iter().any(|member| !member.references.is_empty());
    ty.kind() == TypeKind::Struct
        && !ty.flags().contains(TypeFlags::EXPLICIT_LAYOUT)
        && (!is_sequential || has_references)
}

/// Why .NET refuses a type whatever its fields are.
fn fault_in_definition(ty: Type) -> Option<&'static str> {
    let is_laid_out =
        |ty: Type| ty.flags().intersects(TypeFlags::SEQUENTIAL_LAYOUT | TypeFlags::EXPLICIT_LAYOUT);
    let has_automatic_base = |base: Type| base.base().is_some() && !is_laid_out(base);
    if ty.module().is_core() {
        None
    } else if ty.flags().contains(TypeFlags::EXPLICIT_LAYOUT) && !ty.arguments().is_empty() {
        Some("a generic type cannot have an explicit layout")
    } else if ty.kind() == TypeKind::Class
        && is_laid_out(ty)
        && ty.base().is_some_and(has_automatic_base)
    {
        Some("it has a stated layout, and its base has none")
    } else if expansion::is_endless(ty) {
        Some("its generic definition is recursive")
    } else {
        None
    }
}

fn keeps_references_apart(layout: &Layout, members: &[Member]) -> bool {
    let mut placed = members.iter().zip(&layout.offsets);
    if placed.any(|(member, &(_, offset))| member.has_ref && !offset.is_multiple_of(8)) {
        return false;
    }
    layout.references.iter().all(|&reference| {
        let agrees = |(member, &(_, offset)): (&Member, &(FieldId, u32))| {
            let overlaps =
                offset < reference + 8 && u64::from(reference) < u64::from(offset) + member.size;
            !overlaps || member.references.iter().any(|inner| offset + inner == reference)
        };
        reference.is_multiple_of(8) && members.iter().zip(&layout.offsets).all(agrees)
    })
}

impl Type {
    fn layout(self) -> &'static Layout {
        of(self)
    }

    /// Fails if it cannot be laid out.
    pub(super) fn checked(self) -> LoadResult<Type> {
        if let Some(element) = self.element() {
            return element.checked().map(|_| self);
        }
        self.layout().error.clone().map_or(Ok(self), Err)
    }

    /// The size of a variable of this type.
    pub fn size(self) -> u32 {
        if self.is_value_type() { self.layout().size } else { 8 }
    }

    pub fn alignment(self) -> u32 {
        if self.is_value_type() { self.layout().alignment } else { 8 }
    }

    /// Where the object references are in a variable of this type.
    pub fn reference_offsets(self) -> &'static [u32] {
        match self.kind() {
            TypeKind::Struct => &self.layout().references,
            _ if self.is_reference() => &[0],
            _ => &[],
        }
    }

    pub fn has_references(self) -> bool {
        !self.reference_offsets().is_empty()
    }

    /// The size of an object or a box, with its header.
    pub fn instance_size(self) -> u32 {
        let header = if self.is_value_type() { abi::HEADER_SIZE } else { 0 };
        // The collector must see that a `ref` just past an inline array is still into this object.
        let spare = u32::from(self.layout().has_inline_array);
        (header + self.layout().size + spare).next_multiple_of(8).max(abi::MINIMUM_OBJECT_SIZE)
    }

    /// For an array or a string: the bytes that it has at any length, and those that each element
    /// adds.
    pub fn size_by_length(self) -> (u32, u32) {
        (self.shape().base_size, self.shape().element_size)
    }

    /// Where an array's elements start.
    pub fn array_data_offset(self) -> u32 {
        let dimensions =
            if let TypeKind::Array { rank: Some(rank), .. } = self.kind() { rank } else { 0 };
        abi::ARRAY_DATA as u32 + (4 * dimensions).next_multiple_of(8)
    }
}
