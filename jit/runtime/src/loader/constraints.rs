//! Whether type arguments suit their parameters (ECMA-335 II.9.11). Compilers have checked all but
//! those made by reflection.

use minics_il::GenericParamFlags;

use super::{Type, TypeKind};

impl Type {
    pub(crate) fn meets_constraints(self) -> bool {
        let Some((module, id)) = self.definition() else { return true };
        let assembly = module.assembly();
        assembly.generic_params_of(id).zip(self.arguments()).all(|(parameter, &argument)| {
            let mut bounds = assembly
                .constraints_of(parameter)
                .filter_map(|token| self.context().ty(token).ok());
            argument.is_parameter()
                || has_required_kind(argument, assembly.generic_param(parameter).flags)
                    && bounds.all(|bound| argument.is_assignable_to(bound))
        })
    }
}

fn has_required_kind(argument: Type, flags: GenericParamFlags) -> bool {
    let is_plain_value = argument.is_value_type() && argument.nullable_argument().is_none();
    let can_be_made = || {
        argument.is_value_type()
            || !argument.is_abstract() && argument.default_constructor().is_some()
    };
    argument.kind() != TypeKind::Void
        && (argument.is_reference() || !flags.contains(GenericParamFlags::REFERENCE_TYPE))
        && (is_plain_value || !flags.contains(GenericParamFlags::VALUE_TYPE))
        && (!flags.contains(GenericParamFlags::DEFAULT_CONSTRUCTOR) || can_be_made())
        && (!argument.is_by_ref_like() || flags.contains(GenericParamFlags::ALLOW_BY_REF_LIKE))
}
