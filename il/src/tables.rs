//! The metadata tables (ECMA-335 II.22, and the Portable PDB's), declared once for the reader and
//! the writer.
//!
//! Each line makes a row struct, its typed id, an accessor such as `metadata.type_def(id)`, and a
//! variant of [`Table`] and of [`Handle`].

use crate::flags::*;
use crate::read::{Heaps, Metadata};
use crate::schema::Coded::*;
use crate::schema::Column::{Blob, Coded, Guid, List, Row, Str, U16, U32};
use crate::schema::{Cell, Column};
use crate::write::{HeapBuilder, MetadataBuilder, NewRow};
use crate::{RowId, Token};

macro_rules! tables {
    ($(
        $(#[$doc:meta])*
        $number:literal $name:ident $(<$life:lifetime>)? ($id:ident, $get:ident) $(by $key:literal)? {
            $($(#[$field_doc:meta])* $field:ident: $type:ty = $column:expr),*
        }
    )*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Table { $($name = $number),* }

        /// A token, opened for matching.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Handle {
            /// Row 0, or no table.
            Nil,
            $($name($id)),*
        }

        impl Token {
            pub fn handle(self) -> Handle {
                match (self.0 >> 24, self.row()) {
                    (_, 0) => Handle::Nil,
                    $(($number, row) => Handle::$name($id(row)),)*
                    _ => Handle::Nil,
                }
            }
        }

        impl Table {
            pub(crate) const ALL: &[Table] = &[$(Table::$name),*];

            pub(crate) fn from_number(number: u8) -> Option<Table> {
                match number {
                    $($number => Some(Table::$name),)*
                    _ => None,
                }
            }

            pub(crate) fn columns(self) -> &'static [Column] {
                match self { $(Table::$name => &[$($column),*]),* }
            }

            /// The column that the rows are sorted by.
            pub(crate) fn key(self) -> Option<usize> {
                match self { $(Table::$name => None$(.or(Some($key)))?),* }
            }
        }

        $(
            $(#[$doc])*
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
            pub struct $name $(<$life>)? { $($(#[$field_doc])* pub $field: $type),* }

            /// A row number, from 1.
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
            pub struct $id(pub u32);

            impl $id {
                pub fn token(self) -> Token {
                    Token::new(Table::$name, self.0)
                }
            }

            impl From<$id> for Token {
                fn from(id: $id) -> Token {
                    id.token()
                }
            }

            impl RowId for $id {
                const TABLE: Table = Table::$name;

                fn from_row(row: u32) -> Self {
                    $id(row)
                }

                fn row(self) -> u32 {
                    self.0
                }
            }

            impl Cell<'_> for $id {
                fn decode(raw: u32, _: Column, _: &Heaps<'_>) -> Self {
                    $id(raw)
                }

                fn encode(self, _: Column, _: &mut HeapBuilder) -> u32 {
                    self.0
                }
            }

            impl<'a> Metadata<'a> {
                #[inline]
                pub fn $get(&self, id: $id) -> $name $(<$life>)? {
                    let mut cells = self.cells(Table::$name, id.0);
                    $name { $($field: Cell::decode(cells.next().unwrap_or(0), $column, &self.heaps)),* }
                }
            }

            impl $(<$life>)? NewRow for $name $(<$life>)? {
                type Id = $id;

                fn append_to(self, builder: &mut MetadataBuilder) {
                    let cells = [$(self.$field.encode($column, &mut builder.heaps)),*];
                    builder.tables[$number].extend_from_slice(&cells);
                }
            }
        )*
    };
}

tables! {
    0x00 Module<'a> (ModuleId, module) {
        generation: u16 = U16, name: &'a str = Str, mvid: [u8; 16] = Guid, edit_id: [u8; 16] = Guid,
        edit_base_id: [u8; 16] = Guid
    }
    0x01 TypeRef<'a> (TypeRefId, type_ref) {
        /// An `AssemblyRef`, the enclosing `TypeRef`, or the module.
        scope: Token = Coded(ResolutionScope), name: &'a str = Str, namespace: &'a str = Str
    }
    /// Row 1 is `<Module>`. A generic type's name ends in a backquote and its arity.
    0x02 TypeDef<'a> (TypeDefId, type_def) {
        flags: TypeFlags = U32, name: &'a str = Str, namespace: &'a str = Str, extends: Token = Coded(TypeDefOrRef),
        first_field: FieldId = List(Table::Field), first_method: MethodDefId = List(Table::MethodDef)
    }
    0x04 Field<'a> (FieldId, field) { flags: FieldFlags = U16, name: &'a str = Str, signature: &'a [u8] = Blob }
    0x06 MethodDef<'a> (MethodDefId, method_def) {
        rva: u32 = U32, impl_flags: MethodImplFlags = U16, flags: MethodFlags = U16, name: &'a str = Str,
        signature: &'a [u8] = Blob, first_param: ParamId = List(Table::Param)
    }
    0x08 Param<'a> (ParamId, param) {
        flags: ParamFlags = U16,
        /// 0 for the return value, then from 1. A parameter may have no row.
        sequence: u16 = U16, name: &'a str = Str
    }
    0x09 InterfaceImpl (InterfaceImplId, interface_impl) by 0 {
        class: TypeDefId = Row(Table::TypeDef), interface: Token = Coded(TypeDefOrRef)
    }
    0x0A MemberRef<'a> (MemberRefId, member_ref) {
        parent: Token = Coded(MemberRefParent), name: &'a str = Str, signature: &'a [u8] = Blob
    }
    0x0B Constant<'a> (ConstantId, constant) by 1 {
        element_type: u16 = U16, parent: Token = Coded(HasConstant), value: &'a [u8] = Blob
    }
    0x0C CustomAttribute<'a> (CustomAttributeId, custom_attribute) by 0 {
        parent: Token = Coded(HasCustomAttribute), constructor: Token = Coded(CustomAttributeType),
        value: &'a [u8] = Blob
    }
    0x0D FieldMarshal<'a> (FieldMarshalId, field_marshal) by 0 {
        parent: Token = Coded(HasFieldMarshal), native_type: &'a [u8] = Blob
    }
    0x0E DeclSecurity<'a> (DeclSecurityId, decl_security) by 1 {
        action: u16 = U16, parent: Token = Coded(HasDeclSecurity), permissions: &'a [u8] = Blob
    }
    0x0F ClassLayout (ClassLayoutId, class_layout) by 2 {
        packing: u16 = U16, size: u32 = U32, parent: TypeDefId = Row(Table::TypeDef)
    }
    0x10 FieldLayout (FieldLayoutId, field_layout) by 1 { offset: u32 = U32, field: FieldId = Row(Table::Field) }
    0x11 StandAloneSig<'a> (StandAloneSigId, stand_alone_sig) { signature: &'a [u8] = Blob }
    0x12 EventMap (EventMapId, event_map) {
        parent: TypeDefId = Row(Table::TypeDef), first_event: EventId = List(Table::Event)
    }
    0x14 Event<'a> (EventId, event) { flags: u16 = U16, name: &'a str = Str, event_type: Token = Coded(TypeDefOrRef) }
    0x15 PropertyMap (PropertyMapId, property_map) {
        parent: TypeDefId = Row(Table::TypeDef), first_property: PropertyId = List(Table::Property)
    }
    0x17 Property<'a> (PropertyId, property) { flags: u16 = U16, name: &'a str = Str, signature: &'a [u8] = Blob }
    0x18 MethodSemantics (MethodSemanticsId, method_semantics) by 2 {
        semantics: Semantics = U16, method: MethodDefId = Row(Table::MethodDef), owner: Token = Coded(HasSemantics)
    }
    /// An explicit override: in `class`, `body` implements `declaration`.
    0x19 MethodImpl (MethodImplId, method_impl) by 0 {
        class: TypeDefId = Row(Table::TypeDef), body: Token = Coded(MethodDefOrRef),
        declaration: Token = Coded(MethodDefOrRef)
    }
    0x1A ModuleRef<'a> (ModuleRefId, module_ref) { name: &'a str = Str }
    0x1B TypeSpec<'a> (TypeSpecId, type_spec) { signature: &'a [u8] = Blob }
    0x1C ImplMap<'a> (ImplMapId, impl_map) by 1 {
        flags: u16 = U16, member: Token = Coded(MemberForwarded), name: &'a str = Str,
        scope: ModuleRefId = Row(Table::ModuleRef)
    }
    0x1D FieldRva (FieldRvaId, field_rva) by 1 { rva: u32 = U32, field: FieldId = Row(Table::Field) }
    0x20 AssemblyDef<'a> (AssemblyDefId, assembly_def) {
        hash_algorithm: u32 = U32, major: u16 = U16, minor: u16 = U16, build: u16 = U16, revision: u16 = U16,
        flags: u32 = U32, public_key: &'a [u8] = Blob, name: &'a str = Str, culture: &'a str = Str
    }
    0x23 AssemblyRef<'a> (AssemblyRefId, assembly_ref) {
        major: u16 = U16, minor: u16 = U16, build: u16 = U16, revision: u16 = U16, flags: u32 = U32,
        public_key_or_token: &'a [u8] = Blob, name: &'a str = Str, culture: &'a str = Str, hash: &'a [u8] = Blob
    }
    0x26 File<'a> (FileId, file) { flags: u32 = U32, name: &'a str = Str, hash: &'a [u8] = Blob }
    /// A type that lives in another assembly: a forwarder.
    0x27 ExportedType<'a> (ExportedTypeId, exported_type) {
        flags: TypeFlags = U32, type_def_hint: u32 = U32, name: &'a str = Str, namespace: &'a str = Str,
        implementation: Token = Coded(Implementation)
    }
    0x28 ManifestResource<'a> (ManifestResourceId, manifest_resource) {
        offset: u32 = U32, flags: u32 = U32, name: &'a str = Str, implementation: Token = Coded(Implementation)
    }
    0x29 NestedClass (NestedClassId, nested_class) by 0 {
        nested: TypeDefId = Row(Table::TypeDef), enclosing: TypeDefId = Row(Table::TypeDef)
    }
    /// A nested type repeats the parameters of the types around it.
    0x2A GenericParam<'a> (GenericParamId, generic_param) by 2 {
        number: u16 = U16, flags: GenericParamFlags = U16, owner: Token = Coded(TypeOrMethodDef), name: &'a str = Str
    }
    0x2B MethodSpec<'a> (MethodSpecId, method_spec) {
        method: Token = Coded(MethodDefOrRef), instantiation: &'a [u8] = Blob
    }
    0x2C GenericParamConstraint (GenericParamConstraintId, generic_param_constraint) by 0 {
        owner: GenericParamId = Row(Table::GenericParam), constraint: Token = Coded(TypeDefOrRef)
    }

    0x30 Document<'a> (DocumentId, document) {
        name: &'a [u8] = Blob, hash_algorithm: [u8; 16] = Guid, hash: &'a [u8] = Blob, language: [u8; 16] = Guid
    }
    0x31 MethodDebugInformation<'a> (MethodDebugInformationId, method_debug_information) {
        document: DocumentId = Row(Table::Document), sequence_points: &'a [u8] = Blob
    }
    0x32 LocalScope (LocalScopeId, local_scope) by 0 {
        method: MethodDefId = Row(Table::MethodDef), imports: ImportScopeId = Row(Table::ImportScope),
        first_variable: LocalVariableId = List(Table::LocalVariable),
        first_constant: LocalConstantId = List(Table::LocalConstant), start: u32 = U32, length: u32 = U32
    }
    0x33 LocalVariable<'a> (LocalVariableId, local_variable) { flags: u16 = U16, index: u16 = U16, name: &'a str = Str }
    0x34 LocalConstant<'a> (LocalConstantId, local_constant) { name: &'a str = Str, signature: &'a [u8] = Blob }
    0x35 ImportScope<'a> (ImportScopeId, import_scope) {
        parent: ImportScopeId = Row(Table::ImportScope), imports: &'a [u8] = Blob
    }
    0x36 StateMachineMethod (StateMachineMethodId, state_machine_method) by 0 {
        move_next: MethodDefId = Row(Table::MethodDef), kickoff: MethodDefId = Row(Table::MethodDef)
    }
    0x37 DebugInformation<'a> (DebugInformationId, debug_information) by 0 {
        parent: Token = Coded(HasDebugInformation), kind: [u8; 16] = Guid, value: &'a [u8] = Blob
    }
}
