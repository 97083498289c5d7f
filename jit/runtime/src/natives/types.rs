//! `Minics.Types`: what the class library needs to know about types.

use std::sync::atomic::Ordering::Release;

use minics_il::{FieldFlags, FieldId};

use super::TypeHandle;
use crate::heap::object::Object;
use crate::loader::{Entry, Field, Type, TypeKind};
use crate::process::Runtime;
use crate::process::initializers::Turn;
use crate::process::thread::on_service_stack;

fn field(ty: TypeHandle, index: i32) -> Option<Field> {
    on_service_stack(|| ty.get().instance_fields()).ok()?.get(index as usize).copied()
}

fn enum_member(ty: Type, index: i32) -> Option<FieldId> {
    let (module, id) = ty.definition()?;
    let fields = module.assembly().fields_of(id);
    // The one field that is not a member holds the value, and compilers put it first.
    let value = fields
        .clone()
        .position(|id| !module.assembly().field(id).flags.contains(FieldFlags::STATIC))?;
    fields.clone().nth(index as usize + usize::from(index as usize >= value))
}

natives! {
    "Types.MakeObject" => fn make_object(ty: TypeHandle) -> Object {
        let address = Runtime::current().type_object(ty.get());
        ty.get().runtime_data().type_object.store(address, Release);
        // SAFETY: a type object is an object.
        unsafe { Object::at(address) }
    }
    "Types.Traits" => fn traits(ty: TypeHandle) -> u32 {
        let ty = ty.get();
        let in_the_order_of_type_traits = [
            ty.is_value_type(),
            ty.is_enum(),
            ty.is_interface(),
            ty.element().is_some(),
            ty.is_abstract(),
            ty.is_sealed(),
            ty.nullable_argument().is_some(),
            !ty.arguments().is_empty() && on_service_stack(|| ty.with_arguments(&[])) == Ok(ty),
            ty.is_parameter(),
            ty.is_enum() && ty.has_attribute("System", "FlagsAttribute"),
            ty.has_references(),
            ty.inline_array_length().is_some(),
            ty.is_by_ref_like(),
            ty.is_open(),
        ];
        in_the_order_of_type_traits.into_iter().enumerate().map(|(bit, holds)| u32::from(holds) << bit).sum()
    }
    "Types.Visibility" => fn visibility(ty: TypeHandle) -> u32 {
        ty.get().flags().bits() & 7
    }
    "Types.Name" => fn name(ty: TypeHandle) -> Option<Object> {
        Runtime::current().new_string(ty.get().name())
    }
    "Types.Namespace" => fn namespace(ty: TypeHandle) -> Option<Object> {
        Runtime::current().new_string(ty.get().namespace())
    }
    "Types.AssemblyName" => fn assembly_name(ty: TypeHandle) -> Option<Object> {
        Runtime::current().new_string(ty.get().module().name())
    }
    "Types.Enclosing" => fn enclosing(ty: TypeHandle) -> TypeHandle {
        TypeHandle::of(|| ty.get().enclosing())
    }
    "Types.Base" => fn base(ty: TypeHandle) -> TypeHandle {
        TypeHandle::of(|| ty.get().base())
    }
    "Types.Element" => fn element(ty: TypeHandle) -> TypeHandle {
        if ty.get().element().is_some() {
            return TypeHandle(ty.get().runtime_data().element as usize);
        }
        TypeHandle::of(|| match ty.get().kind() {
            TypeKind::Primitive(underlying) if ty.get().is_enum() => Some(Runtime::current().loader().primitive(underlying)),
            _ => None,
        })
    }
    "Types.Rank" => fn rank(ty: TypeHandle) -> u32 {
        if let TypeKind::Array { rank, .. } = ty.get().kind() { rank.unwrap_or(1) } else { 0 }
    }
    "Types.Size" => fn size(ty: TypeHandle) -> u32 {
        ty.get().size()
    }
    "Types.Argument" => fn argument(ty: TypeHandle, index: i32) -> TypeHandle {
        TypeHandle::of(|| ty.get().arguments().get(index as usize).copied())
    }
    "Types.Definition" => fn definition(ty: TypeHandle) -> TypeHandle {
        TypeHandle::of(|| ty.get().with_arguments(&[]).ok())
    }
    "Types.Interface" => fn interface(ty: TypeHandle, index: i32) -> TypeHandle {
        TypeHandle::of(|| ty.get().interfaces_as_reflected().get_index(index as usize).copied())
    }
    "Types.ArrayOf" => fn array_of(element: TypeHandle, rank: u32) -> TypeHandle {
        TypeHandle::of(|| Some(element.get().array_of_rank(Some(rank).filter(|&rank| rank > 1))))
    }
    "Types.Instantiate" => fn instantiate(sample: TypeHandle, arguments: *const TypeHandle, count: u32) -> TypeHandle {
        // SAFETY: the caller passes that many handles.
        let arguments = unsafe { std::slice::from_raw_parts(arguments, count as usize) };
        let arguments: Vec<Type> = arguments.iter().map(|argument| argument.get()).collect();
        TypeHandle::of(|| sample.get().with_arguments(&arguments).ok().filter(|ty| ty.meets_constraints()))
    }
    "Types.IsAssignable" => fn is_assignable(from: TypeHandle, target: TypeHandle) -> bool {
        Runtime::is_instance(from.get(), target.get())
    }
    "Types.FieldType" => fn field_type(ty: TypeHandle, index: i32) -> TypeHandle {
        TypeHandle::of(|| field(ty, index).map(Field::ty))
    }
    "Types.FieldOffset" => fn field_offset(ty: TypeHandle, index: i32) -> u32 {
        field(ty, index).map_or(0, Field::offset)
    }
    "Types.EnumName" => fn enum_name(ty: TypeHandle, index: i32) -> Option<Object> {
        Runtime::current().new_string(ty.get().module().assembly().field(enum_member(ty.get(), index)?).name)
    }
    "Types.EnumValue" => fn enum_value(ty: TypeHandle, index: i32) -> i64 {
        let constant = enum_member(ty.get(), index).and_then(|id| ty.get().module().assembly().constant_of(id));
        constant.and_then(|constant| constant.as_integer()).unwrap_or(0) as i64
    }
    "Types.DefaultConstructor" => fn default_constructor(ty: TypeHandle) -> usize {
        on_service_stack(|| {
            ty.get().default_constructor().map_or(0, |constructor| constructor.entry(constructor.entry_for_object()))
        })
    }
    "Types.BeginInitializer" => fn begin_initializer(ty: TypeHandle) -> usize {
        let Some(constructor) = ty.get().static_constructor() else { return 0 };
        match Runtime::current().begin_initializer(ty.get()) {
            Turn::Run => on_service_stack(|| constructor.entry(Entry::Direct)),
            Turn::GoOn => 0,
            Turn::Failed => usize::MAX,
        }
    }
    "Types.EndInitializer" => fn end_initializer(ty: TypeHandle, has_succeeded: bool) {
        Runtime::current().end_initializer(ty.get(), has_succeeded);
    }
}
