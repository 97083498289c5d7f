//! How an extension block is shown to other compilations (C# feature specification, "Extension
//! members"). Its members are static methods of the class. Beside them, a grouping type declares
//! them as they were written, with no code, and a marker type in that gives the receiver:
//!
//!     extension<T>(List<T> list) { public T Top => ...; }
//!
//!     static T get_Top<T>(List<T> list) { ... }
//!     sealed class <G>$0<T> {
//!         [ExtensionMarker("<M>$0")] public T Top => throw ...;
//!         static class <M>$0 { public static void <Extension>$(List<T> list) { } }
//!     }

use std::cell::OnceCell;

use indexmap::IndexMap;

use crate::lower::build::{Builder, throw};
use crate::lower::context::Context;
use crate::symbols::{
    Accessibility, Attribute, AttributeValue, Bases, COMPILER_SERVICES, Constant, EXTENSION_MARKER,
    ExtensionBlock, Flags, Member, MethodDef, MethodId, ParameterDef, ParameterId, PropertyDef,
    PropertyId, Substitution, Symbol, Symbols, Type, TypeDef, TypeDefId, TypeDefKind,
};

struct Grouping<'g> {
    context: &'g Context<'g>,
    def: TypeDefId,
    block: &'g ExtensionBlock,
    /// From the block's type parameters to the grouping type's.
    substitution: Substitution,
    marker: Attribute,
}

pub(super) fn describe(context: &Context, class: TypeDefId) {
    let symbols = context.symbols;
    let mut blocks: IndexMap<ParameterId, (&ExtensionBlock, Vec<Member>)> = IndexMap::new();
    for member in symbols.members(class) {
        let block = match member {
            Member::Method(id) if !symbols[id].is_accessor() => symbols[id].extension.as_ref(),
            Member::Property(id) => symbols[id].extension.as_ref(),
            _ => None,
        };
        if let Some(block) = block {
            blocks.entry(block.receiver).or_insert((block, Vec::new())).1.push(member);
        }
    }
    for (number, (block, members)) in blocks.into_values().enumerate() {
        let Some(grouping) = Grouping::new(context, class, block, number) else { return };
        for member in members {
            match member {
                Member::Method(id) => _ = grouping.add_method(id),
                Member::Property(id) => grouping.add_property(id),
                _ => {}
            }
        }
    }
}

fn nested_class(symbols: &Symbols, outer: TypeDefId, name: &str, flags: Flags) -> TypeDef {
    TypeDef {
        namespace: symbols[outer].namespace,
        outer: Some(outer),
        accessibility: Accessibility::Public,
        flags: flags | Flags::BLOCK_DESCRIPTION,
        bases: OnceCell::from(Bases { class: Some(Type::OBJECT), interfaces: Vec::new() }),
        ..TypeDef::new(name, TypeDefKind::Class)
    }
}

fn copy_parameter(symbols: &Symbols, id: ParameterId, substitution: &Substitution) -> ParameterId {
    let copy = symbols.new_parameter(ParameterDef {
        ty: substitution.apply(symbols, symbols[id].ty),
        ..symbols[id].clone()
    });
    symbols.set_attributes(
        Symbol::Parameter(copy),
        symbols.attributes(Symbol::Parameter(id)).to_vec(),
    );
    copy
}

impl<'g> Grouping<'g> {
    fn new(
        context: &'g Context<'g>,
        class: TypeDefId,
        block: &'g ExtensionBlock,
        number: usize,
    ) -> Option<Self> {
        let symbols = context.symbols;
        let marker_name = format!("<M>${number}");
        let attribute =
            symbols.well_known_type(COMPILER_SERVICES, "ExtensionMarkerAttribute", &[])?;
        let marker = Attribute {
            constructor: symbols.find_method(attribute, ".ctor", &[Type::STRING])?,
            arguments: vec![AttributeValue::Constant {
                ty: Type::STRING,
                value: Constant::string(&marker_name),
            }],
            named: Vec::new(),
        };
        let (type_parameters, substitution) =
            symbols.copy_type_parameters(&block.type_parameters, false, 0, Substitution::default());
        let def = symbols.add_type(TypeDef {
            arity: type_parameters.len(),
            type_parameters: type_parameters.clone(),
            ..nested_class(
                symbols,
                class,
                &format!("<G>${number}"),
                Flags::SEALED | Flags::EXTENSION,
            )
        });
        let marker_type = symbols.add_type(TypeDef {
            type_parameters,
            ..nested_class(symbols, def, &marker_name, Flags::STATIC)
        });
        let receiver = copy_parameter(symbols, block.receiver, &substitution);
        let marker_method = symbols.add_method(MethodDef {
            accessibility: Accessibility::Public,
            flags: Flags::STATIC | Flags::BLOCK_DESCRIPTION,
            ..MethodDef::new(EXTENSION_MARKER, marker_type, vec![receiver], Type::VOID)
        });
        Builder::define(context, marker_method, |_, _| Vec::new());
        Some(Grouping { context, def, block, substitution, marker })
    }

    /// Gives `copy` the attributes of `original`, and the one that names the marker type.
    fn mark(&self, copy: Symbol, original: Symbol) {
        let symbols = self.context.symbols;
        symbols.set_attributes(
            copy,
            [symbols.attributes(original), std::slice::from_ref(&self.marker)].concat(),
        );
    }

    fn add_method(&self, id: MethodId) -> MethodId {
        let symbols = self.context.symbols;
        let method = &symbols[id];
        let is_static = method.extension.as_ref().is_some_and(|block| block.is_static);
        let own_type_parameters = &method.type_parameters[self.block.type_parameters.len()..];
        let (type_parameters, substitution) =
            symbols.copy_type_parameters(own_type_parameters, true, 0, self.substitution.clone());
        let parameters = method.parameters.iter().skip(usize::from(!is_static));
        let parameters = parameters
            .map(|&parameter| copy_parameter(symbols, parameter, &substitution))
            .collect();
        let copy = symbols.add_method(MethodDef {
            kind: method.kind,
            accessibility: method.accessibility,
            flags: if is_static { Flags::STATIC } else { Flags::empty() },
            type_parameters,
            return_ref: method.return_ref,
            return_modifiers: method.return_modifiers.clone(),
            ..MethodDef::new(
                &method.name,
                self.def,
                parameters,
                substitution.apply(symbols, method.return_type),
            )
        });
        self.mark(Symbol::Method(copy), Symbol::Method(id));
        symbols
            .set_attributes(Symbol::Return(copy), symbols.attributes(Symbol::Return(id)).to_vec());
        Builder::define(self.context, copy, |b, _| {
            vec![throw(
                b.construct(b.library_type("System", "NotSupportedException", &[]), Vec::new()),
            )]
        });
        copy
    }

    fn add_property(&self, id: PropertyId) {
        let symbols = self.context.symbols;
        let property = &symbols[id];
        let is_static = property.extension.as_ref().is_some_and(|block| block.is_static);
        let copy = symbols.add_property(PropertyDef {
            accessibility: property.accessibility,
            flags: if is_static { Flags::STATIC } else { Flags::empty() },
            ref_kind: property.ref_kind,
            getter: property.getter.map(|getter| self.add_method(getter)),
            setter: property.setter.map(|setter| self.add_method(setter)),
            ..PropertyDef::new(
                &property.name,
                self.def,
                self.substitution.apply(symbols, property.ty),
            )
        });
        self.mark(Symbol::Property(copy), Symbol::Property(id));
    }
}
