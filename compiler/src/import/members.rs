//! Fields, methods, properties and events.

use std::cell::OnceCell;

use indexmap::IndexSet;
use minics_il::{self as il, FieldFlags, MethodFlags, ParamFlags, Semantics};
use rustc_hash::FxBuildHasher;

use super::attributes::{self, Markers};
use super::extension_blocks::{self, BlockMethod};
use super::signatures::{GenericContext, SignatureReader, Slot};
use super::{Reader, accessibility, split_arity, types};
use crate::symbols::{
    BodyKind, EventDef, ExtensionBlock, FieldDef, Flags, INDEXER, Member, Members, MethodDef,
    MethodId, MethodKind, MethodRef, ParameterDef, ParameterId, PropertyDef, RefKind, Symbols,
    Type, TypeDefId, TypeDefKind, TypeParameterId,
};

/// The modifiers that a property or an event takes from its accessors.
const SHARED_WITH_ACCESSORS: Flags = Flags::STATIC
    .union(Flags::ABSTRACT)
    .union(Flags::VIRTUAL)
    .union(Flags::OVERRIDE)
    .union(Flags::SEALED);

pub(super) fn member_names(reader: Reader<'_>, def: TypeDefId, owner: il::TypeDefId) -> Vec<&str> {
    let assembly = reader.assembly;
    let mut names = IndexSet::with_hasher(FxBuildHasher);
    let fields = assembly.fields_of(owner).map(|id| assembly.field(id));
    names.extend(
        fields.filter(|field| is_field_imported(reader, def, field.flags)).map(|field| field.name),
    );
    let methods = assembly.methods_of(owner).map(|id| assembly.method_def(id));
    names.extend(
        methods.filter(|method| reader.can_see(method.flags.access())).map(|method| method.name),
    );
    let is_visible = |row: il::Token| {
        assembly
            .accessors_of(row)
            .any(|a| reader.can_see(assembly.method_def(a.method).flags.access()))
    };
    names.extend(
        properties_of(reader, def, owner)
            .filter(|id| is_visible(id.token()))
            .map(|id| property_name(assembly.property(id))),
    );
    names.extend(
        assembly
            .events_of(owner)
            .filter(|id| is_visible(id.token()))
            .map(|id| assembly.event(id).name),
    );
    let nested = assembly.nested_types_of(owner).map(|id| assembly.type_def(id));
    names.extend(
        nested.filter(|row| reader.can_see(row.flags.access())).map(|row| split_arity(row.name).0),
    );
    names.into_iter().collect()
}

pub(super) fn members_named(
    reader: Reader,
    def: TypeDefId,
    owner: il::TypeDefId,
    name: &str,
) -> Members {
    let assembly = reader.assembly;
    let fields = assembly.fields_named(owner, name);
    let methods = assembly
        .methods_named(owner, name)
        .filter(|&id| reader.can_see(assembly.method_def(id).flags.access()));
    let properties = properties_of(reader, def, owner)
        .filter(|&id| property_name(assembly.property(id)) == name);
    let events = assembly.events_of(owner).filter(|&id| assembly.event(id).name == name);
    (fields.filter_map(|id| field(reader, def, id)))
        .chain(methods.filter_map(|id| method(reader, def, id)).map(Member::Method))
        .chain(properties.filter_map(|id| property(reader, def, id)))
        .chain(events.filter_map(|id| event(reader, def, id)))
        .chain(types::nested_types(reader, owner, name).into_iter().map(Member::Type))
        .collect()
}

/// With those of its extension blocks.
fn properties_of(
    reader: Reader,
    def: TypeDefId,
    owner: il::TypeDefId,
) -> impl Iterator<Item = il::PropertyId> {
    let in_blocks = extension_blocks::of(reader, def).map(|blocks| blocks.properties.clone());
    reader.assembly.properties_of(owner).chain(in_blocks.unwrap_or_default())
}

/// The second byte of a property's signature counts its parameters.
fn property_name(row: il::Property<'_>) -> &str {
    if row.signature.get(1).is_some_and(|&count| count > 0) { INDEXER } else { row.name }
}

fn is_field_imported(reader: Reader, owner: TypeDefId, flags: FieldFlags) -> bool {
    reader.can_see(flags.access())
        || reader.symbols[owner].is_value_type() && !flags.contains(FieldFlags::STATIC)
}

/// For a field, a property or a result.
fn ref_kind(symbols: &Symbols, slot: &Slot, markers: Markers) -> RefKind {
    match slot.is_by_ref {
        false => RefKind::None,
        true if markers.contains(Markers::READONLY)
            || slot.has_modifier(symbols, "InAttribute") =>
        {
            RefKind::RefReadonly
        }
        true => RefKind::Ref,
    }
}

fn field(reader: Reader, owner: TypeDefId, id: il::FieldId) -> Option<Member> {
    let (symbols, row) = (reader.symbols, reader.assembly.field(id));
    if !is_field_imported(reader, owner, row.flags) {
        return None;
    }
    let context = GenericContext::new(&symbols[owner].type_parameters, &[]);
    let slot = SignatureReader { reader, context: &context }
        .slot(&reader.assembly.field_type(id).ok()?, id.token());
    let markers = Markers::of(reader, id.token());
    let may_be_constant = row.flags.contains(FieldFlags::LITERAL) || slot.ty == Type::DECIMAL;
    let constant = may_be_constant.then(|| attributes::constant_of(reader, id.token())).flatten();
    let mut flags = markers.flags() & Flags::REQUIRED;
    flags.set(Flags::STATIC, row.flags.contains(FieldFlags::STATIC));
    flags.set(Flags::CONST, constant.is_some());
    flags.set(Flags::READONLY, row.flags.contains(FieldFlags::INIT_ONLY) && constant.is_none());
    flags.set(Flags::VOLATILE, slot.has_modifier(symbols, "IsVolatile"));
    Some(Member::Field(symbols.new_field(FieldDef {
        accessibility: accessibility(row.flags.access()),
        flags,
        ref_kind: ref_kind(symbols, &slot, markers),
        constant: constant.map_or_else(OnceCell::new, |value| Some(value).into()),
        origin: reader.origin(id.0),
        modifiers: slot.modifiers,
        ..FieldDef::new(row.name, owner, slot.ty)
    })))
}

/// The row of the parameter with that sequence number; nil if it has none.
pub(super) fn parameter_row(
    reader: Reader,
    method: il::MethodDefId,
    sequence: usize,
) -> il::ParamId {
    let mut rows = reader.assembly.params_of(method);
    rows.find(|&id| usize::from(reader.assembly.param(id).sequence) == sequence).unwrap_or_default()
}

pub(super) fn method(reader: Reader, owner: TypeDefId, id: il::MethodDefId) -> Option<MethodId> {
    let (symbols, row) = (reader.symbols, reader.assembly.method_def(id));
    if let Some(&known) = reader.references.methods.borrow().get(&(reader.index, id)) {
        return Some(known);
    }
    let signature = reader.assembly.method_signature(id).ok()?;
    let type_parameters = match signature.generic_arity {
        0 => Vec::new(),
        _ => types::type_parameters(reader, id.token(), &symbols[owner].type_parameters, true),
    };
    let context = GenericContext::new(&symbols[owner].type_parameters, &type_parameters);
    let signatures = SignatureReader { reader, context: &context };
    let parameters = signature
        .parameters
        .iter()
        .zip(1..)
        .map(|(ty, at)| parameter(signatures, ty, parameter_row(reader, id, at)));
    let result = signatures.slot(&signature.returns, parameter_row(reader, id, 0).token());
    let mut flags = method_flags(symbols, owner, row.flags, Markers::of(reader, id.token()));
    flags.set(Flags::INIT, result.has_modifier(symbols, "IsExternalInit"));
    if signature.parameters.is_empty() {
        flags.remove(Flags::EXTENSION);
    }
    let blocks = extension_blocks::of(reader, owner);
    let in_block = blocks.and_then(|blocks| {
        blocks.methods.iter().copied().find(|method| method.implementation == id)
    });
    let extension = in_block.and_then(|method| block_around(signatures, method, &type_parameters));
    let method = symbols.new_method(MethodDef {
        kind: method_kind(
            &in_block.map_or(row, |method| reader.assembly.method_def(method.declaration)),
        ),
        extension,
        accessibility: accessibility(row.flags.access()),
        flags,
        type_parameters,
        return_ref: ref_kind(symbols, &result, Markers::empty()),
        return_modifiers: result.modifiers,
        body: BodyKind::None,
        implements_interface: row.flags.contains(MethodFlags::VIRTUAL | MethodFlags::FINAL).into(),
        origin: reader.origin(id.0),
        ..MethodDef::new(row.name, owner, parameters.collect(), result.ty)
    });
    reader.references.methods.borrow_mut().insert((reader.index, id), method);
    Some(method)
}

fn block_around(
    signatures: SignatureReader,
    method: BlockMethod,
    type_parameters: &[TypeParameterId],
) -> Option<ExtensionBlock> {
    let reader = signatures.reader;
    let marker = reader.assembly.method_signature(method.marker).ok()?;
    let receiver = extension_blocks::in_implementation(marker.parameters.first()?, method.arity);
    Some(ExtensionBlock {
        receiver: parameter(signatures, &receiver, parameter_row(reader, method.marker, 1)),
        type_parameters: type_parameters.get(..method.arity)?.to_vec(),
        is_static: reader
            .assembly
            .method_def(method.declaration)
            .flags
            .contains(MethodFlags::STATIC),
    })
}

fn method_kind(row: &il::MethodDef) -> MethodKind {
    match (row.name, row.name.split_once('_')) {
        (".ctor", _) => MethodKind::Constructor,
        (".cctor", _) => MethodKind::StaticConstructor,
        ("Finalize", _)
            if row.flags.contains(MethodFlags::VIRTUAL)
                && row.flags.access() == il::Access::Family =>
        {
            MethodKind::Destructor
        }
        _ if !row.flags.contains(MethodFlags::SPECIAL_NAME) => MethodKind::Ordinary,
        (_, Some(("op", _))) => MethodKind::Operator,
        (_, Some(("get", _))) => MethodKind::Getter,
        (_, Some(("set", _))) => MethodKind::Setter,
        (_, Some(("add", _))) => MethodKind::Adder,
        (_, Some(("remove", _))) => MethodKind::Remover,
        _ => MethodKind::Ordinary,
    }
}

fn method_flags(
    symbols: &Symbols,
    owner: TypeDefId,
    stored: MethodFlags,
    markers: Markers,
) -> Flags {
    let mut flags = markers.flags();
    flags |= if stored.contains(MethodFlags::STATIC) {
        Flags::STATIC
    } else {
        symbols[owner].flags & Flags::READONLY
    };
    if stored.contains(MethodFlags::VIRTUAL) {
        let reuses_slot = !stored.contains(MethodFlags::NEW_SLOT)
            && symbols[owner].kind != TypeDefKind::Interface;
        let overrides = reuses_slot && symbols.bases(owner).class.is_some()
            || markers.contains(Markers::COVARIANT_OVERRIDE);
        flags.set(Flags::OVERRIDE, overrides);
        flags.set(Flags::SEALED, overrides && stored.contains(MethodFlags::FINAL));
        flags.set(Flags::ABSTRACT, stored.contains(MethodFlags::ABSTRACT));
        flags.set(
            Flags::VIRTUAL,
            !overrides && !stored.intersects(MethodFlags::FINAL | MethodFlags::ABSTRACT),
        );
    }
    flags
}

fn parameter(signatures: SignatureReader, signature: &il::TypeSig, id: il::ParamId) -> ParameterId {
    let reader = signatures.reader;
    let row = if id.0 == 0 { il::Param::default() } else { reader.assembly.param(id) };
    let (slot, markers) = (signatures.slot(signature, id.token()), Markers::of(reader, id.token()));
    let is_optional = row.flags.contains(ParamFlags::OPTIONAL);
    let default = is_optional.then(|| attributes::constant_of(reader, id.token())).flatten();
    let ref_kind = match slot.is_by_ref {
        false => RefKind::None,
        true if row.flags & (ParamFlags::IN | ParamFlags::OUT) == ParamFlags::OUT => RefKind::Out,
        true if markers.contains(Markers::READONLY) => RefKind::In,
        true if markers.contains(Markers::REF_READONLY) => RefKind::RefReadonly,
        true => RefKind::Ref,
    };
    reader.symbols.new_parameter(ParameterDef {
        ref_kind,
        is_params: markers.contains(Markers::PARAMS),
        is_optional,
        is_scoped: markers.contains(Markers::SCOPED),
        default: default.map_or_else(OnceCell::new, OnceCell::from),
        modifiers: slot.modifiers,
        origin: reader.origin(id.0),
        ..ParameterDef::new(row.name, slot.ty)
    })
}

fn accessor(
    reader: Reader,
    owner: TypeDefId,
    of: il::Token,
    semantics: Semantics,
) -> Option<MethodId> {
    let mut id = reader.assembly.accessors_of(of).find(|row| row.semantics == semantics)?.method;
    if let Some(blocks) = extension_blocks::of(reader, owner)
        && let Some(method) = blocks.methods.iter().find(|method| method.declaration == id)
    {
        id = method.implementation;
    }
    reader
        .can_see(reader.assembly.method_def(id).flags.access())
        .then(|| method(reader, owner, id))?
}

fn property(reader: Reader, owner: TypeDefId, id: il::PropertyId) -> Option<Member> {
    let symbols = reader.symbols;
    let [getter, setter] = [Semantics::GETTER, Semantics::SETTER]
        .map(|role| accessor(reader, owner, id.token(), role));
    let first = &symbols[getter.or(setter)?];
    let (ty, parameters) = match getter {
        Some(_) => (first.return_type, first.parameters.as_slice()),
        None => {
            first.parameters.split_last().map(|(&value, indices)| (symbols[value].ty, indices))?
        }
    };
    Some(Member::Property(
        symbols.new_property(PropertyDef {
            accessibility: getter
                .into_iter()
                .chain(setter)
                .map(|accessor| symbols[accessor].accessibility)
                .max()?,
            flags: first.flags & SHARED_WITH_ACCESSORS
                | Markers::of(reader, id.token()).flags() & Flags::REQUIRED,
            ref_kind: first.return_ref,
            parameters: if first.extension.is_some() { Vec::new() } else { parameters.to_vec() },
            extension: first.extension.clone(),
            getter,
            setter,
            origin: reader.origin(id.0),
            ..PropertyDef::new(reader.assembly.property(id).name, owner, ty)
        }),
    ))
}

fn event(reader: Reader, owner: TypeDefId, id: il::EventId) -> Option<Member> {
    let symbols = reader.symbols;
    let adder = accessor(reader, owner, id.token(), Semantics::ADDER)?;
    Some(Member::Event(symbols.new_event(EventDef {
        name: reader.assembly.event(id).name.to_owned(),
        owner,
        accessibility: symbols[adder].accessibility,
        flags: symbols[adder].flags & SHARED_WITH_ACCESSORS,
        ty: symbols[*symbols[adder].parameters.first()?].ty,
        adder,
        remover: accessor(reader, owner, id.token(), Semantics::REMOVER)?,
        backing_field: None,
        origin: reader.origin(id.0),
        span: None,
    })))
}

/// `ty` is a construction of `def`.
pub(super) fn implements_explicitly(
    reader: Reader,
    ty: Type,
    def: TypeDefId,
    owner: il::TypeDefId,
    method: MethodRef,
) -> bool {
    let symbols = reader.symbols;
    let (assembly, context) =
        (reader.assembly, GenericContext::new(&symbols[def].type_parameters, &[]));
    assembly.method_impls_of(owner).any(|row| {
        let (interface, name) = match row.declaration.handle() {
            il::Handle::MethodDef(id) => {
                (assembly.method_owner(id).token(), assembly.method_def(id).name)
            }
            il::Handle::MemberRef(id) => {
                (assembly.member_ref(id).parent, assembly.member_ref(id).name)
            }
            _ => return false,
        };
        let is_abstract = row
            .body
            .id()
            .is_some_and(|body| assembly.method_def(body).flags.contains(MethodFlags::ABSTRACT));
        name == symbols[method.def].name
            && !is_abstract
            && symbols.through(ty, SignatureReader { reader, context: &context }.token(interface))
                == method.owner
    })
}
