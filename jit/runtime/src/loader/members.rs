//! Finding a type's methods and fields.

use minics_il::{FieldFlags, FieldId, MethodFlags, Token};

use super::error::{LoadError, LoadResult};
use super::{Field, Method, Type, overrides};

impl Type {
    pub fn methods(self) -> impl Iterator<Item = Method> {
        let ids =
            self.definition().into_iter().flat_map(|(module, id)| module.assembly().methods_of(id));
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
        let mut owners = self.and_bases().enumerate();
        let found = owners.find_map(|(depth, ty)| Some((depth, ty.field_row(name)?.token())));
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

    /// The rows of the fields that it declares and whose flags pass a test.
    fn field_rows(self, is_wanted: fn(FieldFlags) -> bool) -> impl Iterator<Item = FieldId> {
        let assembly = self.module().assembly();
        let ids = self.definition().into_iter().flat_map(|(_, id)| assembly.fields_of(id));
        ids.filter(move |&id| is_wanted(assembly.field(id).flags))
    }

    /// The instance fields that it declares, in order.
    pub fn instance_fields(self) -> LoadResult<&'static [Field]> {
        let load = || {
            let ids = self.field_rows(|flags| !flags.contains(FieldFlags::STATIC));
            ids.map(|id| Field::defined(self, id)).collect()
        };
        self.0.instance_fields.get_or_try(load).map(Vec::as_slice)
    }

    /// The `static readonly` fields that it declares and that code has named.
    pub(crate) fn loaded_read_only_statics(self) -> impl Iterator<Item = Field> {
        let ids =
            self.field_rows(|flags| flags.contains(FieldFlags::STATIC | FieldFlags::INIT_ONLY));
        let fields = ids.filter_map(move |id| self.loader().fields.get(&(self, id)));
        fields.filter(|field| field.is_read_only())
    }

    /// The public constructor with no parameters.
    pub fn default_constructor(self) -> Option<Method> {
        self.methods_named(".ctor")
            .find(|method| method.is_public() && method.parameter_count() == 0)
    }

    pub fn static_constructor(self) -> Option<Method> {
        let is_special = |method: &Method| method.flags().contains(MethodFlags::STATIC);
        *self.0.static_constructor.get_or(|| self.methods_named(".cctor").find(is_special))
    }

    /// The method that a virtual, interface or constrained call runs on this type.
    pub fn resolve_virtual(self, method: Method) -> LoadResult<Method> {
        overrides::implementation(self, method)
    }
}
