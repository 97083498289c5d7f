//! The lines of `members.tsv`.

use minics_il::{
    Access, Assembly, AttributeArguments, AttributeValue, ConstantValue, EventId, FieldFlags,
    FieldId, GenericParamFlags, GenericParamId, MethodDefId, MethodFlags, ParamFlags, PropertyId,
    Semantics, Token, TypeDefId, TypeFlags, TypeSig,
};

use crate::names::{Names, full_name, is_visible};

const COMPILER_SERVICES: &str = "System.Runtime.CompilerServices";

pub fn is_extension(assembly: &Assembly<'_>, method: MethodDefId) -> bool {
    assembly.find_attribute(method, COMPILER_SERVICES, "ExtensionAttribute").is_some()
}

/// The words whose conditions hold.
fn words<const N: usize>(choices: [(bool, &str); N]) -> Vec<String> {
    choices.into_iter().filter(|choice| choice.0).map(|choice| choice.1.to_owned()).collect()
}

fn line(name: &str, words: &[String], type_parameters: &str, slots: &[String]) -> String {
    format!("{name}\t{}\t{type_parameters}\t{}", words.join(" "), slots.join("\t"))
}

#[derive(Clone, Copy)]
pub struct Rows<'r> {
    pub assembly: &'r Assembly<'r>,
    pub names: &'r Names,
}

impl Rows<'_> {
    pub fn of_type(self, id: TypeDefId) -> String {
        let row = self.assembly.type_def(id);
        let (namespace, name) = full_name(self.assembly, id.token());
        let base = (!row.extends.is_nil())
            .then(|| self.names.spell_token(self.assembly, row.extends))
            .flatten();
        let kind = match base.as_deref() {
            _ if row.flags.contains(TypeFlags::INTERFACE) => "interface",
            Some("Enum") => "enum",
            Some("ValueType") if name != "Enum" => "struct",
            Some("MulticastDelegate") => "delegate",
            _ => "class",
        };
        let is_ref_struct = self.has(id.token(), "IsByRefLikeAttribute");
        let mut words = words([
            (true, kind),
            (row.flags.contains(TypeFlags::SEALED), "sealed"),
            (is_ref_struct, "ref"),
            (self.has(id.token(), "InterpolatedStringHandlerAttribute"), "handler"),
        ]);
        // A ref struct is marked obsolete only to stop older compilers.
        if !is_ref_struct {
            words.extend(self.obsolescence(id.token()));
        }
        let mut slots = vec![base.unwrap_or_default()];
        slots.extend(
            self.assembly
                .interfaces_of(id)
                .filter_map(|it| self.names.spell_token(self.assembly, it)),
        );
        line(&format!("{namespace}.{name}"), &words, &self.type_parameters(id.token()), &slots)
    }

    pub fn of_members(self, id: TypeDefId) -> Vec<String> {
        let assembly = self.assembly;
        let mut lines = Vec::new();
        lines.extend(assembly.fields_of(id).filter_map(|field| self.of_field(field)));
        lines.extend(assembly.methods_of(id).filter_map(|method| self.of_method(method)));
        lines.extend(assembly.properties_of(id).filter_map(|property| self.of_property(property)));
        lines.extend(assembly.events_of(id).filter_map(|event| self.of_event(event)));
        for nested in assembly.nested_types_of(id).map(|nested| assembly.type_def(nested)) {
            if is_visible(nested.flags.access()) {
                let name = nested.name.split('`').next().unwrap_or_default();
                lines.push(line(name, &["type".to_owned()], "", &[]));
            }
        }
        lines
    }

    fn of_field(self, id: FieldId) -> Option<String> {
        let row = self.assembly.field(id);
        if !is_visible(row.flags.access()) || row.flags.contains(FieldFlags::RT_SPECIAL_NAME) {
            return None;
        }
        let mut words = words([
            (true, "field"),
            (row.flags.contains(FieldFlags::STATIC), "static"),
            (row.flags.access() != Access::Public, "protected"),
        ]);
        words.extend(self.obsolescence(id.token()));
        let ty = self.names.spell(self.assembly, &self.assembly.field_type(id).ok()?);
        Some(line(row.name, &words, "", &[ty.unwrap_or_else(|| "*".to_owned())]))
    }

    fn of_method(self, id: MethodDefId) -> Option<String> {
        let row = self.assembly.method_def(id);
        let is_special = row.flags.contains(MethodFlags::SPECIAL_NAME);
        if is_special && !row.name.starts_with("op_") && row.name != ".ctor" {
            return None;
        }
        let mut words = self.modifiers(id)?;
        if is_extension(self.assembly, id) {
            words.push("extension".to_owned());
        }
        if let Some(priority) =
            self.arguments(id.token(), COMPILER_SERVICES, "OverloadResolutionPriorityAttribute")
        {
            words.push(format!("priority={}", priority.fixed.first()?.1.as_integer()?));
        }
        words.extend(self.obsolescence(id.token()));
        Some(line(row.name, &words, &self.type_parameters(id.token()), &self.slots(id)?))
    }

    fn of_property(self, id: PropertyId) -> Option<String> {
        let setter = self.accessor(id.token(), Semantics::SETTER);
        let getter = self.accessor(id.token(), Semantics::GETTER);
        let mut words = self.modifiers(getter.or(setter)?)?;
        words.push("property".to_owned());
        if setter.is_some() {
            words.push("settable".to_owned());
        }
        words.extend(self.obsolescence(id.token()));
        let mut slots = self.slots(getter.or(setter)?)?;
        if getter.is_none() {
            slots[0] = slots.pop()?.rsplit_once(' ')?.0.to_owned();
        }
        let name = if slots.len() > 1 { "this[]" } else { self.assembly.property(id).name };
        Some(line(name, &words, "", &slots))
    }

    fn of_event(self, id: EventId) -> Option<String> {
        let adder = self.accessor(id.token(), Semantics::ADDER)?;
        let mut words = self.modifiers(adder)?;
        words.push("event".to_owned());
        words.extend(self.obsolescence(id.token()));
        let ty = self.names.spell(
            self.assembly,
            self.assembly.method_signature(adder).ok()?.parameters.first()?,
        )?;
        Some(line(self.assembly.event(id).name, &words, "", &[ty]))
    }

    fn accessor(self, owner: Token, semantics: Semantics) -> Option<MethodDefId> {
        let method =
            self.assembly.accessors_of(owner).find(|row| row.semantics == semantics)?.method;
        is_visible(self.assembly.method_def(method).flags.access()).then_some(method)
    }

    /// `None` if the method is not listed: it cannot be seen, or it is an override, which no call
    /// names.
    fn modifiers(self, id: MethodDefId) -> Option<Vec<String>> {
        let flags = self.assembly.method_def(id).flags;
        let is_virtual = flags.contains(MethodFlags::VIRTUAL);
        let owner = self.assembly.type_def(self.assembly.method_owner(id));
        let is_override = is_virtual
            && !flags.intersects(MethodFlags::NEW_SLOT | MethodFlags::STATIC)
            && !owner.extends.is_nil();
        if is_override || !is_visible(flags.access()) {
            return None;
        }
        Some(words([
            (flags.contains(MethodFlags::STATIC), "static"),
            (flags.access() != Access::Public, "protected"),
            (is_virtual && !flags.contains(MethodFlags::FINAL), "virtual"),
        ]))
    }

    /// The result, then each parameter. `None` if a parameter is a pointer.
    fn slots(self, id: MethodDefId) -> Option<Vec<String>> {
        let assembly = self.assembly;
        let signature = assembly.method_signature(id).ok()?;
        let mut result =
            words([(matches!(signature.returns.unmodified(), TypeSig::ByRef(_)), "ref")]);
        result
            .push(self.names.spell(assembly, &signature.returns).unwrap_or_else(|| "*".to_owned()));
        let mut slots = vec![result.join(" ")];
        let parameters = assembly.params_of(id).filter(|&param| assembly.param(param).sequence > 0);
        for (ty, param) in signature.parameters.iter().zip(parameters) {
            let row = assembly.param(param);
            let passing = match ty.unmodified() {
                TypeSig::ByRef(_)
                    if row.flags & (ParamFlags::IN | ParamFlags::OUT) == ParamFlags::OUT =>
                {
                    "out"
                }
                TypeSig::ByRef(_) if self.has(param.token(), "IsReadOnlyAttribute") => "in",
                TypeSig::ByRef(_) if self.has(param.token(), "RequiresLocationAttribute") => {
                    "readonly"
                }
                TypeSig::ByRef(_) => "ref",
                _ => "",
            };
            let is_params = self.has(param.token(), "ParamCollectionAttribute")
                || assembly.find_attribute(param, "System", "ParamArrayAttribute").is_some();
            let mut words = words([
                (row.flags.contains(ParamFlags::OPTIONAL), "optional"),
                (is_params, "params"),
                (!passing.is_empty(), passing),
            ]);
            words.push(self.names.spell(assembly, ty)?);
            words.push(row.name.to_owned());
            slots.push(words.join(" "));
        }
        Some(slots)
    }

    fn type_parameters(self, owner: Token) -> String {
        let parameters = self.assembly.generic_params_of(owner).map(|id| self.type_parameter(id));
        parameters.collect::<Vec<_>>().join("; ")
    }

    fn type_parameter(self, id: GenericParamId) -> String {
        let row = self.assembly.generic_param(id);
        let mut words = words([
            (true, row.name),
            (row.flags.contains(GenericParamFlags::COVARIANT), "out"),
            (row.flags.contains(GenericParamFlags::CONTRAVARIANT), "in"),
            (row.flags.contains(GenericParamFlags::REFERENCE_TYPE), "class"),
            (row.flags.contains(GenericParamFlags::VALUE_TYPE), "struct"),
            (row.flags.contains(GenericParamFlags::DEFAULT_CONSTRUCTOR), "new"),
            (row.flags.contains(GenericParamFlags::ALLOW_BY_REF_LIKE), "ref"),
        ]);
        let bounds = self
            .assembly
            .constraints_of(id)
            .filter_map(|bound| self.names.spell_token(self.assembly, bound));
        words.extend(bounds.filter(|bound| bound != "ValueType"));
        words.join(" ")
    }

    /// The code that a use gets, but not the message.
    fn obsolescence(self, owner: Token) -> Option<String> {
        let arguments = self.arguments(owner, "System", "ObsoleteAttribute")?;
        if self.has(owner, "CompilerFeatureRequiredAttribute") {
            return None;
        }
        let is_error = arguments.fixed.get(1).is_some_and(|(_, value)| {
            matches!(value, AttributeValue::Constant(ConstantValue::Bool(true)))
        });
        let usual = match arguments.fixed.len() {
            _ if is_error => "CS0619",
            0 => "CS0612",
            _ => "CS0618",
        };
        let own = arguments.named.iter().find(|named| named.name == "DiagnosticId");
        let code =
            own.and_then(|named| named.value.as_string()).unwrap_or_else(|| usual.to_owned());
        Some(format!("{}={code}", if is_error { "forbidden" } else { "obsolete" }))
    }

    fn has(self, owner: Token, attribute: &str) -> bool {
        self.assembly.find_attribute(owner, COMPILER_SERVICES, attribute).is_some()
    }

    fn arguments(
        self,
        owner: Token,
        namespace: &str,
        attribute: &str,
    ) -> Option<AttributeArguments> {
        self.assembly
            .attribute_arguments(self.assembly.find_attribute(owner, namespace, attribute)?)
            .ok()
    }
}
