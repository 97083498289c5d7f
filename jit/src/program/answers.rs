//! Answers the passes' questions from the loader.

use minics_ir::{
    Abi, Callee, CastTest, Dispatch, Entity, Fault, FieldId, LiteralId, MethodId, ObjectSize,
    Program, TypeId, Unit, Variant,
};
use minics_runtime::{self as runtime, Implementation, KnownMethod, Settled};

use super::{LoadedProgram, Numbered, direct_unit, implementing_unit, linking, unit_on_object};

impl Program for LoadedProgram {
    fn abi(&self) -> &Abi {
        &self.abi
    }

    fn object_type(&self) -> TypeId {
        self.loader.object().to_id()
    }

    fn is_exact(&self, ty: TypeId) -> bool {
        self.ty(ty).is_exact()
    }

    fn is_assignable(&self, from: TypeId, to: TypeId) -> bool {
        from == to || self.ty(from).is_assignable_to(self.ty(to))
    }

    fn cast_test(&self, ty: TypeId) -> CastTest {
        match self.ty(ty).cast_test() {
            runtime::CastTest::Always => CastTest::Always,
            runtime::CastTest::Exact => CastTest::Exact,
            runtime::CastTest::Display { offset } => CastTest::Display { offset },
            runtime::CastTest::Table(selector) => CastTest::Table(selector),
        }
    }

    fn element(&self, ty: TypeId) -> Option<TypeId> {
        self.ty(ty).element().map(Numbered::to_id)
    }

    fn array_of(&self, element: TypeId) -> TypeId {
        self.ty(element).array_of().to_id()
    }

    fn nullable_argument(&self, ty: TypeId) -> Option<TypeId> {
        self.ty(ty).nullable_argument().map(Numbered::to_id)
    }

    fn object_size(&self, ty: TypeId) -> ObjectSize {
        let (fixed, per_element) = self.ty(ty).size_by_length();
        ObjectSize { fixed, per_element }
    }

    fn value_size(&self, ty: TypeId) -> u32 {
        self.ty(ty).size()
    }

    fn reference_offsets(&self, ty: TypeId) -> &[u32] {
        self.ty(ty).reference_offsets()
    }

    fn is_linked(&self, ty: TypeId) -> bool {
        linking::is_linked(self.ty(ty))
    }

    fn has_finalizer(&self, ty: TypeId) -> bool {
        self.ty(ty).has_finalizer()
    }

    fn is_initialized(&self, ty: TypeId) -> bool {
        self.ty(ty).is_initialized()
    }

    fn literal_length(&self, literal: LiteralId) -> u32 {
        self.literal(literal).len() as u32
    }

    fn static_length(&self, field: FieldId) -> Option<u32> {
        match self.field(field).settled()? {
            Settled::Object { length, .. } => length,
            Settled::Bits(_) => None,
        }
    }

    fn dispatch(&self, method: MethodId) -> Dispatch {
        let method = self.method(method);
        match method.dispatch() {
            runtime::Dispatch::Direct => Dispatch::Direct(unit_on_object(method)),
            runtime::Dispatch::Slot(offset) => Dispatch::Slot(offset),
            runtime::Dispatch::Table(selector) => Dispatch::Table(selector),
        }
    }

    fn is_interface_method(&self, method: MethodId) -> bool {
        self.method(method).owner().is_interface()
    }

    fn implementation(&self, receiver: TypeId, method: MethodId) -> Option<Unit> {
        implementing_unit(self.ty(receiver), self.method(method))
    }

    fn sole_implementation(&self, method: MethodId) -> Option<Unit> {
        self.method(method).sole_implementation().map(unit_on_object)
    }

    fn callee(&self, unit: Unit) -> Callee {
        let method = self.method(unit.method);
        let has_il =
            unit.variant == Variant::Direct && method.implementation() == Implementation::Il;
        let il = if has_il { method.body().ok() } else { None };
        Callee {
            il_size: has_il.then(|| il.as_ref().map_or(0, |il| il.code.len())),
            is_in_library: method.module().is_core(),
            is_marked_no_inlining: has_il && method.no_inlining(),
            is_marked_aggressive: method.aggressive_inlining(),
            only_throws: self.only_throws(method),
            has_filter: (has_il || unit.variant == Variant::UnderLock) && has_filter(method),
        }
    }

    fn thrower(&self, fault: Fault) -> Unit {
        direct_unit(self.loader.fault(match fault {
            Fault::NullReference => runtime::Fault::NullReference,
            Fault::IndexOutOfRange => runtime::Fault::IndexOutOfRange,
            Fault::InvalidCast => runtime::Fault::InvalidCast,
            Fault::Overflow => runtime::Fault::Overflow,
            Fault::DivideByZero => runtime::Fault::DivideByZero,
            Fault::ArrayTypeMismatch => runtime::Fault::ArrayTypeMismatch,
            Fault::OutOfMemory => runtime::Fault::OutOfMemory,
            Fault::Unresolved => runtime::Fault::Unresolved,
        }))
    }

    fn initializer(&self) -> Unit {
        direct_unit(self.loader.known_method(KnownMethod::Initialize))
    }

    fn name(&self, entity: Entity) -> String {
        match entity {
            Entity::Type(ty) => self.ty(ty).to_string(),
            Entity::Method(method) => self.method(method).to_string(),
            Entity::Field(field) => self.field(field).to_string(),
            Entity::Literal(literal) => String::from_utf16_lossy(self.literal(literal)),
        }
    }
}

fn has_filter(method: runtime::Method) -> bool {
    let is_filter =
        |region: &minics_il::ExceptionRegion| matches!(region.kind, minics_il::Handler::Filter(_));
    method.body().is_ok_and(|body| body.regions.iter().any(is_filter))
}
