//! What must hold before an assembly from outside can be read without care.

use crate::error::{Result, bail, ensure};
use crate::opcode::OperandKind;
use crate::print::Names;
use crate::schema::Column;
use crate::tables::*;
use crate::{Assembly, Handler, MemberSig, MethodFlags, MethodSig, RowId, Token, TypeSig};

/// How long a chain of enclosing types may be. Readers recurse along it.
const MAX_NESTING: u32 = 1000;

impl Assembly<'_> {
    /// Checks every row and signature, at a cost in proportion to the file. See the crate's
    /// documentation.
    pub fn validate(&self) -> Result<()> {
        validate(self)
    }
}

fn validate(assembly: &Assembly<'_>) -> Result<()> {
    ensure!(assembly.row_count(Table::Module) == 1, "it does not have exactly one module");
    ensure!(assembly.row_count(Table::TypeDef) > 0, "it has no types");
    Table::ALL.iter().try_for_each(|&table| cells(assembly, table))?;
    chains(assembly)?;
    each(assembly, |id| generic_param(assembly, id))?;
    each(assembly, |id| assembly.constant_value(id).map(drop))?;
    signatures(assembly)?;
    each(assembly, |id| type_def(assembly, id))?;
    each(assembly, |id| {
        ensure!(
            assembly.field_data(assembly.field_rva(id).field).is_some(),
            "a field's data lies outside the file"
        );
        Ok(())
    })?;
    let entry_point = assembly.entry_token();
    let is_method = assembly.entry_point().is_some() && assembly.contains(entry_point);
    ensure!(
        entry_point == Token::NIL || is_method,
        "the entry point {entry_point:?} is not a method"
    );
    assembly.ids().try_for_each(|id| {
        method(assembly, id).map_err(|fault| fault.within(Names::new(assembly).short_method(id)))
    })
}

fn each<I: RowId>(assembly: &Assembly<'_>, mut check: impl FnMut(I) -> Result<()>) -> Result<()> {
    assembly.ids().try_for_each(|id: I| {
        check(id).map_err(|fault| fault.within(format_args!("{:?} row {}", I::TABLE, id.row())))
    })
}

fn cells(assembly: &Assembly<'_>, table: Table) -> Result<()> {
    let heaps = &assembly.heaps;
    for (index, &column) in table.columns().iter().enumerate() {
        let may_be_nil = matches!(table, Table::TypeDef | Table::TypeRef | Table::ManifestResource);
        let ascends = table.key() == Some(index) || matches!(column, Column::List(_));
        let mut previous = 0;
        for row in 1..=assembly.row_count(table) {
            let cell = assembly.cell(table, row, index);
            let is_in_range = match column {
                Column::U16 | Column::U32 => true,
                Column::Str => heaps.string(cell).is_some(),
                Column::Guid => heaps.guid(cell).is_some(),
                Column::Blob => heaps.blob(cell).is_some(),
                Column::Row(target) => (1..=assembly.row_count(target)).contains(&cell),
                // The first list starts at the first row, so that every row has an owner.
                Column::List(target) => {
                    (1..=if row == 1 { 1 } else { assembly.row_count(target) + 1 }).contains(&cell)
                }
                Column::Coded(coded) => coded.decode(cell).is_some_and(|token| {
                    assembly.contains(token) || (token.is_nil() && may_be_nil)
                }),
            };
            ensure!(
                is_in_range,
                "{table:?} row {row}: column {} points outside its table or heap",
                index + 1
            );
            ensure!(
                !ascends || previous <= cell,
                "{table:?} row {row}: column {} is out of order",
                index + 1
            );
            previous = cell;
        }
    }
    Ok(())
}

fn chains(assembly: &Assembly<'_>) -> Result<()> {
    let enclosing = |row: u32| assembly.enclosing_type(TypeDefId(row)).map(|id| id.0);
    let scope = |row: u32| assembly.type_ref(TypeRefId(row)).scope.id().map(|id: TypeRefId| id.0);
    let base =
        |row: u32| definition(assembly, assembly.type_def(TypeDefId(row)).extends).map(|id| id.0);
    let (types, references) =
        (assembly.row_count(Table::TypeDef), assembly.row_count(Table::TypeRef));
    let nesting = longest_path(types, |row| enclosing(row).into_iter().collect())
        .zip(longest_path(references, |row| scope(row).into_iter().collect()));
    ensure!(
        nesting.is_some_and(|(a, b)| a.max(b) <= MAX_NESTING),
        "a type is nested in itself, or over {MAX_NESTING} deep"
    );
    let bases = |row: u32| {
        let interfaces =
            assembly.interfaces_of(TypeDefId(row)).filter_map(|token| definition(assembly, token));
        interfaces.map(|id| id.0).chain(base(row)).collect()
    };
    ensure!(longest_path(types, bases).is_some(), "a type derives from itself");
    Ok(())
}

/// The `TypeDef` that a token is, or instantiates.
pub(super) fn definition(assembly: &Assembly<'_>, token: Token) -> Option<TypeDefId> {
    match token.id().map(|id| TypeSig::decode(assembly.type_spec(id).signature)) {
        Some(Ok(TypeSig::Named { token, .. })) => token.id(),
        _ => token.id(),
    }
}

/// The length of the longest path among rows 1 to `rows`, or `None` if there is a cycle.
fn longest_path(rows: u32, successors: impl Fn(u32) -> Vec<u32>) -> Option<u32> {
    let edges: Vec<Vec<u32>> =
        (0..=rows).map(|row| if row == 0 { Vec::new() } else { successors(row) }).collect();
    let mut incoming = vec![0u32; edges.len()];
    for &target in edges.iter().flatten() {
        *incoming.get_mut(target as usize)? += 1;
    }
    let mut lengths = vec![0; edges.len()];
    let mut ready: Vec<usize> = (0..edges.len()).filter(|&row| incoming[row] == 0).collect();
    while let Some(row) = ready.pop() {
        for target in edges[row].iter().map(|&target| target as usize) {
            lengths[target] = lengths[target].max(lengths[row] + 1);
            incoming[target] -= 1;
            ready.extend((incoming[target] == 0).then_some(target));
        }
    }
    lengths.into_iter().max().filter(|_| incoming.iter().all(|&count| count == 0))
}

fn generic_param(assembly: &Assembly<'_>, id: GenericParamId) -> Result<()> {
    let row = assembly.generic_param(id);
    let before = assembly.generic_param(GenericParamId(id.0 - 1));
    let expected = if before.owner == row.owner { u32::from(before.number) + 1 } else { 0 };
    ensure!(u32::from(row.number) == expected, "a type parameter is out of order");
    let scope = match row.owner.handle() {
        Handle::MethodDef(method) => Scope::of_method(assembly, method),
        _ => Scope::of_type(assembly, TypeDefId(row.owner.row())),
    };
    assembly.constraints_of(id).try_for_each(|constraint| scope.token(constraint))
}

/// How many type parameters a signature may mention.
#[derive(Clone, Copy)]
struct Scope<'s> {
    assembly: &'s Assembly<'s>,
    of_type: usize,
    of_method: usize,
}

impl<'s> Scope<'s> {
    fn of_type(assembly: &'s Assembly<'s>, id: TypeDefId) -> Self {
        Scope { assembly, of_type: assembly.generic_params_of(id).len(), of_method: 0 }
    }

    fn of_method(assembly: &'s Assembly<'s>, id: MethodDefId) -> Self {
        Scope {
            of_method: assembly.generic_params_of(id).len(),
            ..Scope::of_type(assembly, assembly.method_owner(id))
        }
    }

    fn ty(&self, ty: &TypeSig) -> Result<()> {
        ty.try_for_each_part(&mut |part| {
            match part {
                TypeSig::Named { token, .. } | TypeSig::Modified { modifier: token, .. }
                    if !self.assembly.contains(*token) =>
                {
                    bail!("a signature names the type {token:?}, which does not exist")
                }
                TypeSig::Named { token, arguments, .. }
                    if token.table() == Some(Table::TypeDef) =>
                {
                    let arity = self.assembly.generic_params_of(*token).len();
                    ensure!(
                        arguments.len() == arity,
                        "a type with {arity} parameters is given {} arguments",
                        arguments.len()
                    );
                }
                TypeSig::TypeParam(number) if *number as usize >= self.of_type => {
                    bail!("the type parameter !{number} does not exist")
                }
                TypeSig::MethodParam(number) if *number as usize >= self.of_method => {
                    bail!("the type parameter !!{number} does not exist")
                }
                _ => {}
            }
            Ok(())
        })
    }

    fn method(&self, signature: &MethodSig) -> Result<()> {
        ensure!(!signature.parameters.iter().any(TypeSig::is_void), "a parameter is of type void");
        signature.types().try_for_each(|ty| self.ty(ty))
    }

    /// Checks the type parameters that a token's row takes from the code that uses it.
    fn token(&self, token: Token) -> Result<()> {
        let assembly = self.assembly;
        match token.handle() {
            Handle::TypeSpec(id) => self.ty(&TypeSig::decode(assembly.type_spec(id).signature)?),
            Handle::MemberRef(id) => self.token(assembly.member_ref(id).parent),
            Handle::MethodSpec(id) => {
                let row = assembly.method_spec(id);
                TypeSig::decode_instantiation(row.instantiation)?
                    .iter()
                    .try_for_each(|ty| self.ty(ty))?;
                self.token(row.method)
            }
            _ => Ok(()),
        }
    }
}

/// The rows that any code may use, where any type parameter may be in scope.
fn signatures(assembly: &Assembly<'_>) -> Result<()> {
    let open = Scope { assembly, of_type: usize::MAX, of_method: usize::MAX };
    each(assembly, |id: TypeSpecId| open.token(id.token()))?;
    each(assembly, |id| {
        let row = assembly.member_ref(id);
        let of_type = match row
            .parent
            .id()
            .map(|id| TypeSig::decode(assembly.type_spec(id).signature))
            .transpose()?
        {
            Some(TypeSig::Named { arguments, .. }) => arguments.len(),
            // The methods of an array speak of its element type as their user does.
            Some(_) => return open.method(&MethodSig::decode(row.signature)?),
            None => 0,
        };
        match MemberSig::decode(row.signature)? {
            MemberSig::Field(ty) => Scope { assembly, of_type, of_method: 0 }.ty(&ty),
            MemberSig::Method(method) => {
                Scope { assembly, of_type, of_method: method.generic_arity as usize }
                    .method(&method)
            }
        }
    })?;
    each(assembly, |id| {
        let row = assembly.method_spec(id);
        let arity =
            MethodSig::decode(assembly.as_member_ref(row.method).unwrap_or_default().signature)?
                .generic_arity;
        let given = TypeSig::decode_instantiation(row.instantiation)?.len();
        ensure!(
            arity > 0 && given == arity as usize,
            "a method with {arity} type parameters is given {given} arguments"
        );
        open.token(id.token())
    })
}

fn type_def(assembly: &Assembly<'_>, id: TypeDefId) -> Result<()> {
    let (row, scope) = (assembly.type_def(id), Scope::of_type(assembly, id));
    ensure!(
        row.flags.is_nested() == assembly.enclosing_type(id).is_some(),
        "a type's flags disagree on whether it is nested"
    );
    assembly.interfaces_of(id).chain([row.extends]).try_for_each(|token| scope.token(token))?;
    assembly
        .method_impls_of(id)
        .try_for_each(|row| scope.token(row.declaration).and(scope.token(row.body)))?;
    assembly.events_of(id).try_for_each(|event| scope.token(assembly.event(event).event_type))?;
    assembly.properties_of(id).try_for_each(|property| {
        scope.method(&MethodSig::decode(assembly.property(property).signature)?)
    })?;
    assembly.fields_of(id).try_for_each(|field| {
        let ty = assembly.field_type(field)?;
        ensure!(!ty.is_void(), "a field is of type void");
        scope.ty(&ty)
    })
}

fn method(assembly: &Assembly<'_>, id: MethodDefId) -> Result<()> {
    let (scope, signature) = (Scope::of_method(assembly, id), assembly.method_signature(id)?);
    scope.method(&signature)?;
    let is_static = assembly.method_def(id).flags.contains(MethodFlags::STATIC);
    ensure!(
        signature.has_this != is_static,
        "its flags and its signature disagree on whether it is static"
    );
    ensure!(
        signature.generic_arity as usize == scope.of_method,
        "its signature has the wrong number of type parameters"
    );
    let has_stray_row = assembly
        .params_of(id)
        .any(|param| usize::from(assembly.param(param).sequence) > signature.parameters.len());
    ensure!(!has_stray_row, "it has a row for a parameter that its signature lacks");

    let Some(body) = assembly.method_body(id)? else { return Ok(()) };
    ensure!(
        body.locals.is_nil() || assembly.contains(body.locals),
        "the signature of its locals does not exist"
    );
    for local in assembly.locals(&body)? {
        ensure!(!local.is_void(), "a local is of type void");
        scope.ty(&local)?;
    }
    for region in &body.regions {
        if let Handler::Catch(class) = region.kind {
            operand(&scope, OperandKind::Type, class)?;
        }
    }
    body.instructions().try_for_each(|instruction| {
        let instruction = instruction?;
        let checked = operand(&scope, instruction.opcode.operand_kind(), instruction.token());
        checked.map_err(|fault| fault.within(format_args!("IL_{:04x}", instruction.offset)))
    })
}

fn operand(scope: &Scope<'_>, kind: OperandKind, token: Token) -> Result<()> {
    let assembly = scope.assembly;
    let found = match token.handle() {
        _ if !assembly.contains(token) => OperandKind::None,
        Handle::TypeDef(_) | Handle::TypeRef(_) | Handle::TypeSpec(_) => OperandKind::Type,
        Handle::Field(_) => OperandKind::Field,
        Handle::MemberRef(id) if MemberSig::is_field(assembly.member_ref(id).signature) => {
            OperandKind::Field
        }
        Handle::MethodDef(_) | Handle::MemberRef(_) | Handle::MethodSpec(_) => OperandKind::Method,
        Handle::StandAloneSig(_) => OperandKind::Signature,
        _ => OperandKind::None,
    };
    let (wanted, fits) = match kind {
        OperandKind::String => return assembly.user_string(token).map(drop),
        OperandKind::Type => ("a type", found == kind),
        OperandKind::Field => ("a field", found == kind),
        OperandKind::Method => ("a method", found == kind),
        OperandKind::Member => {
            ("a type or a member", !matches!(found, OperandKind::None | OperandKind::Signature))
        }
        OperandKind::Signature => ("a signature", found == kind),
        _ => return Ok(()),
    };
    ensure!(fits, "the token {token:?} does not name {wanted}");
    match token.id() {
        Some(id) => scope.method(&MethodSig::decode(assembly.stand_alone_sig(id).signature)?),
        None => scope.token(token),
    }
}
