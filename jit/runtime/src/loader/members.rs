//! Finding a type's methods and fields.

use minics_il::{FieldFlags, MethodFlags, Token};

use super::error::{LoadError, LoadResult};
use super::overrides;
use crate::{Field, Method, Type};

impl Type {
    pub fn methods(self) -> impl Iterator<Item = Method> {
        let ids =
            self.definition().into_iter().flat_map(|(module, id)| module.assembly().methods_of(id));
        ids.map(move |id| Method::defined(self, id))
    }

    pub fn methods_named(self, name: &str) -> impl DoubleEndedIterator<Item = Method> {
        let assembly = self.module().assembly();
        let ids =
            self.definition().into_iter().flat_map(move |(_, id)| assembly.methods_named(id, name));
        ids.map(move |id| Method::defined(self, id))
    }

    /// The first method of that name in this type or a base.
    pub fn method(self, name: &str) -> LoadResult<Method> {
        let found = self.and_bases().find_map(|ty| ty.methods_named(name).next());
        found.ok_or_else(|| LoadError::missing_method(&format!("{self}.{name}"), self.module()))
    }

    /// The field of that name in this type or a base.
    pub fn field(self, name: &str) -> LoadResult<Field> {
        let (depth, token) = self.find_field(name)?;
        self.member_at(depth, token, Field::defined)?
    }

    pub(super) fn find_field(self, name: &str) -> LoadResult<(usize, Token)> {
        let found = self.and_bases().enumerate().find_map(|(depth, ty)| {
            let (module, id) = ty.definition()?;
            let field = module
                .assembly()
                .fields_of(id)
                .find(|&field| module.assembly().field(field).name == name)?;
            Some((depth, field.token()))
        });
        found.ok_or_else(|| LoadError::missing_field(&format!("{self}.{name}"), self.module()))
    }

    /// Makes the member that the base `depth` steps up defines.
    pub(super) fn member_at<I: minics_il::RowId, M>(
        self,
        depth: usize,
        token: Token,
        make: fn(Type, I) -> M,
    ) -> LoadResult<M> {
        let member = self.and_bases().nth(depth).zip(token.id()).map(|(owner, id)| make(owner, id));
        member.ok_or_else(|| {
            LoadError::bad_image(format!("{token:?} is the wrong kind of member of '{self}'"))
        })
    }

    /// The instance fields that it declares, in order.
    pub fn instance_fields(self) -> LoadResult<Vec<Field>> {
        let Some((module, id)) = self.definition() else { return Ok(Vec::new()) };
        let ids = module.assembly().fields_of(id);
        let ids = ids.filter(|&id| !module.assembly().field(id).flags.contains(FieldFlags::STATIC));
        ids.map(|id| Field::defined(self, id)).collect()
    }

    /// The public constructor with no parameters.
    pub fn default_constructor(self) -> Option<Method> {
        self.methods_named(".ctor")
            .find(|method| method.is_public() && method.parameter_count() == 0)
    }

    pub fn static_constructor(self) -> Option<Method> {
        let is_special = |method: &Method| method.flags().contains(MethodFlags::STATIC);
        *self.0.static_constructor.get_or_init(|| self.methods_named(".cctor").find(is_special))
    }

    /// The method that a virtual, interface or constrained call runs on this type.
    pub fn resolve_virtual(self, method: Method) -> LoadResult<Method> {
        overrides::implementation(self, method)
    }
}
