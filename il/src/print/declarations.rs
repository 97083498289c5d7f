//! The manifest, and types with their members.

use rustc_hash::FxHashMap;

use super::names::{Names, constant, identifier};
use super::{Printer, code};
use crate::error::Result;
use crate::flags::*;
use crate::tables::*;
use crate::{AttributeValue, MethodSig, Token};

type Nesting = FxHashMap<Option<TypeDefId>, Vec<TypeDefId>>;

pub(super) fn assembly(printer: &mut Printer<'_>) -> Result<()> {
    let assembly = printer.assembly;
    for AssemblyRef { name, major, minor, build, revision, .. } in
        assembly.ids().map(|id| assembly.assembly_ref(id))
    {
        printer.line(format_args!(
            ".assembly extern {} {{ .ver {major}:{minor}:{build}:{revision} }}",
            identifier(name)
        ));
    }
    printer.line(format_args!(".assembly {}", identifier(assembly.name())));
    attributes(printer, AssemblyDefId(1).token())?;

    let mut nesting = Nesting::default();
    let has_members =
        |id: TypeDefId| assembly.methods_of(id).len() + assembly.fields_of(id).len() > 0;
    for id in assembly.ids::<TypeDefId>().filter(|&id| id.0 > 1 || has_members(id)) {
        nesting.entry(assembly.enclosing_type(id)).or_default().push(id);
    }
    nesting.get(&None).into_iter().flatten().try_for_each(|&id| class(printer, id, &nesting))
}

/// The words for the flags that are set, each followed by a space.
fn words<F: bitflags::Flags + Copy>(flags: F, names: &[(F, &str)]) -> String {
    names
        .iter()
        .filter(|&&(flag, _)| flags.contains(flag))
        .flat_map(|&(_, word)| [word, " "])
        .collect()
}

fn access(access: Access) -> &'static str {
    match access {
        Access::Private => "private",
        Access::FamilyAndAssembly => "famandassem",
        Access::Assembly => "assembly",
        Access::Family => "family",
        Access::FamilyOrAssembly => "famorassem",
        Access::Public => "public",
    }
}

fn class(printer: &mut Printer<'_>, id: TypeDefId, nesting: &Nesting) -> Result<()> {
    use TypeFlags as F;
    let assembly = printer.assembly;
    let (row, names) = (assembly.type_def(id), Names::in_type(assembly, id));
    let visibility = match (row.flags.is_nested(), row.flags.access()) {
        (true, visibility) => format!("nested {}", access(visibility)),
        (false, Access::Public) => "public".to_owned(),
        (false, _) => "private".to_owned(),
    };
    let flags = [
        (F::INTERFACE, "interface"),
        (F::ABSTRACT, "abstract"),
        (F::SEALED, "sealed"),
        (F::SEQUENTIAL_LAYOUT, "sequential"),
        (F::EXPLICIT_LAYOUT, "explicit"),
        (F::SERIALIZABLE, "serializable"),
        (F::BEFORE_FIELD_INIT, "beforefieldinit"),
    ];
    let name = if row.flags.is_nested() {
        identifier(row.name).into_owned()
    } else {
        names.definition(id.token())
    };
    let parameters = type_parameters(printer, &names, id.token())?;
    let mut heading = format!(".class {visibility} {}{name}{parameters}", words(row.flags, &flags));
    if !row.extends.is_nil() {
        heading += &format!(" extends {}", names.token(row.extends)?);
    }
    for (index, interface) in assembly.interfaces_of(id).enumerate() {
        heading += if index == 0 { " implements " } else { ", " };
        heading += &names.token(interface)?;
    }
    printer.blank_line();
    printer.open(heading);
    attributes(printer, id.token())?;
    if let Some(ClassLayout { packing, size, .. }) = assembly.layout_of(id) {
        printer.line(format_args!(".pack {packing}"));
        printer.line(format_args!(".size {size}"));
    }
    assembly.fields_of(id).try_for_each(|id| field(printer, &names, id))?;
    for id in assembly.methods_of(id) {
        printer.blank_line();
        method(printer, id)?;
    }
    for id in assembly.properties_of(id) {
        let row = assembly.property(id);
        let signature = names.method(&MethodSig::decode(row.signature)?, &identifier(row.name));
        with_accessors(printer, id.token(), format!(".property {signature}"))?;
    }
    for id in assembly.events_of(id) {
        let row = assembly.event(id);
        with_accessors(
            printer,
            id.token(),
            format!(".event {} {}", names.token(row.event_type)?, identifier(row.name)),
        )?;
    }
    nesting
        .get(&Some(id))
        .into_iter()
        .flatten()
        .try_for_each(|&nested| class(printer, nested, nesting))?;
    printer.close();
    Ok(())
}

fn type_parameters(printer: &Printer<'_>, names: &Names<'_>, owner: Token) -> Result<String> {
    use GenericParamFlags as F;
    let assembly = printer.assembly;
    let flags = [
        (F::COVARIANT, "+"),
        (F::CONTRAVARIANT, "-"),
        (F::REFERENCE_TYPE, "class"),
        (F::VALUE_TYPE, "valuetype"),
        (F::ALLOW_BY_REF_LIKE, "byreflike"),
        (F::DEFAULT_CONSTRUCTOR, ".ctor"),
    ];
    let mut parameters = Vec::new();
    for id in assembly.generic_params_of(owner) {
        let row = assembly.generic_param(id);
        let bounds = assembly
            .constraints_of(id)
            .map(|bound| names.token(bound))
            .collect::<Result<Vec<_>>>()?;
        let bounds =
            if bounds.is_empty() { String::new() } else { format!("({}) ", bounds.join(", ")) };
        parameters.push(format!("{}{bounds}{}", words(row.flags, &flags), identifier(row.name)));
    }
    Ok(if parameters.is_empty() { String::new() } else { format!("<{}>", parameters.join(", ")) })
}

fn field(printer: &mut Printer<'_>, names: &Names<'_>, id: FieldId) -> Result<()> {
    use FieldFlags as F;
    let assembly = printer.assembly;
    let row = assembly.field(id);
    let flags = words(
        row.flags,
        &[(F::STATIC, "static"), (F::INIT_ONLY, "initonly"), (F::LITERAL, "literal")],
    );
    let offset = assembly.field_offset(id).map(|offset| format!("[{offset}] ")).unwrap_or_default();
    let data = assembly.field_data(id).map(|data| format!(" // {} bytes of data", data.len()));
    let value = assembly
        .constant_of(id)
        .map(|value| format!(" = {}", constant(&value)))
        .or(data)
        .unwrap_or_default();
    let (visibility, ty) = (access(row.flags.access()), names.ty(&assembly.field_type(id)?));
    printer.line(format_args!(
        ".field {offset}{visibility} {flags}{ty} {}{value}",
        identifier(row.name)
    ));
    attributes(printer, id.token())
}

pub(super) fn method(printer: &mut Printer<'_>, id: MethodDefId) -> Result<()> {
    let assembly = printer.assembly;
    let names = Names::in_method(assembly, id);
    printer.open(method_heading(printer, &names, id)?);
    if assembly.entry_point() == Some(id) {
        printer.line(".entrypoint");
    }
    attributes(printer, id.token())?;
    for row in
        assembly.method_impls_of(assembly.method_owner(id)).filter(|row| row.body == id.token())
    {
        printer.line(format_args!(".override method {}", names.token(row.declaration)?));
    }
    for param in assembly.params_of(id) {
        let default = assembly.constant_of(param).map(|value| format!(" = {}", constant(&value)));
        if default.is_some() || assembly.attributes_of(param).len() > 0 {
            printer.line(format_args!(
                ".param [{}]{}",
                assembly.param(param).sequence,
                default.unwrap_or_default()
            ));
            attributes(printer, param.token())?;
        }
    }
    code::body(printer, id).map_err(|error| error.within(names.short_method(id)))?;
    printer.close();
    Ok(())
}

fn method_heading(printer: &Printer<'_>, names: &Names<'_>, id: MethodDefId) -> Result<String> {
    use {MethodFlags as F, MethodImplFlags as I, ParamFlags as P};
    let assembly = printer.assembly;
    let (row, signature) = (assembly.method_def(id), assembly.method_signature(id)?);
    let flags = [
        (F::HIDE_BY_SIG, "hidebysig"),
        (F::NEW_SLOT, "newslot"),
        (F::SPECIAL_NAME, "specialname"),
        (F::RT_SPECIAL_NAME, "rtspecialname"),
        (F::ABSTRACT, "abstract"),
        (F::VIRTUAL, "virtual"),
        (F::FINAL, "final"),
        (F::STATIC, "static"),
    ];
    let implementation = [
        (I::INTERNAL_CALL, "internalcall"),
        (I::SYNCHRONIZED, "synchronized"),
        (I::NO_INLINING, "noinlining"),
        (I::NO_OPTIMIZATION, "nooptimization"),
        (I::AGGRESSIVE_INLINING, "aggressiveinlining"),
        (I::AGGRESSIVE_OPTIMIZATION, "aggressiveoptimization"),
    ];
    let mut parameters: Vec<String> = signature.parameters.iter().map(|ty| names.ty(ty)).collect();
    for param in assembly.params_of(id).map(|param| assembly.param(param)) {
        if let Some(text) = parameters.get_mut(usize::from(param.sequence).wrapping_sub(1)) {
            let flags =
                words(param.flags, &[(P::IN, "[in]"), (P::OUT, "[out]"), (P::OPTIONAL, "[opt]")]);
            *text = format!("{flags}{text} {}", identifier(param.name));
        }
    }
    let heading = format!(
        ".method {} {}{}{} {}{}({}) {} managed {}",
        access(row.flags.access()),
        words(row.flags, &flags),
        if signature.has_this { "instance " } else { "" },
        names.ty(&signature.returns),
        identifier(row.name),
        type_parameters(printer, names, id.token())?,
        parameters.join(", "),
        if row.impl_flags.contains(I::RUNTIME) { "runtime" } else { "cil" },
        words(row.impl_flags, &implementation),
    );
    Ok(heading.trim_end().to_owned())
}

fn with_accessors(printer: &mut Printer<'_>, owner: Token, heading: String) -> Result<()> {
    use Semantics as S;
    let assembly = printer.assembly;
    let roles =
        [(S::GETTER, ".get"), (S::SETTER, ".set"), (S::ADDER, ".addon"), (S::REMOVER, ".removeon")];
    printer.blank_line();
    printer.open(heading);
    attributes(printer, owner)?;
    for accessor in assembly.accessors_of(owner) {
        let method = Names::new(assembly).token(accessor.method.token())?;
        printer.line(format_args!("{}{method}", words(accessor.semantics, &roles)));
    }
    printer.close();
    Ok(())
}

fn attributes(printer: &mut Printer<'_>, owner: Token) -> Result<()> {
    let assembly = printer.assembly;
    for id in assembly.attributes_of(owner) {
        let row = assembly.custom_attribute(id);
        // The arguments cannot be read if one is of an enum whose size only another assembly knows.
        let arguments = match assembly.attribute_arguments(id) {
            Ok(arguments) => {
                let named = arguments.named.iter().map(|named| {
                    format!("{} = {}", identifier(&named.name), argument(&named.value))
                });
                arguments
                    .fixed
                    .iter()
                    .map(|(_, value)| argument(value))
                    .chain(named)
                    .collect::<Vec<_>>()
                    .join(", ")
            }
            Err(_) => {
                row.value.iter().map(|byte| format!("{byte:02X}")).collect::<Vec<_>>().join(" ")
            }
        };
        printer.line(format_args!(
            ".custom {} = ({arguments})",
            Names::new(assembly).token(row.constructor)?
        ));
    }
    Ok(())
}

fn argument(value: &AttributeValue) -> String {
    match value {
        AttributeValue::Constant(value) => constant(value),
        AttributeValue::Type(name) => format!("type({})", identifier(name)),
        AttributeValue::Array(items) => {
            format!("[{}]", items.iter().map(argument).collect::<Vec<_>>().join(", "))
        }
        AttributeValue::Boxed(_, value) => argument(value),
    }
}
