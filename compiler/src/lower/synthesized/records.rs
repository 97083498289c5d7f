//! The members that a record gets without writing them.

use super::equality::{as_class, fields_equal, hash, hash_fields, own_fields};
use crate::lower::build::{Builder, all, boolean, give, null, store, text};
use crate::lower::strings;
use crate::lowered::{Conversion, Dispatch, Expr, Stmt, Unary};
use crate::symbols::{
    Accessibility, COMPILER_SERVICES, Flags, Member, MemberRef, MethodId, ParameterId,
    RecordMember, Type,
};

struct Record<'r, 'a> {
    b: &'r mut Builder<'a>,
    ty: Type,
    is_class: bool,
    /// The record that this one derives from.
    base: Option<Type>,
}

pub(super) fn body(
    b: &mut Builder,
    method: MethodId,
    member: RecordMember,
    arguments: &[Expr],
) -> Vec<Stmt> {
    let symbols = b.symbols;
    let ty = symbols.instance_type(symbols[method].owner);
    let base = symbols.base_type(ty).filter(|&base| symbols.is_record_class(base));
    let mut record = Record { b, ty, is_class: !symbols.is_value_type(ty), base };
    let first = arguments[0].clone();
    let value = match member {
        RecordMember::ToString => {
            return record.describe(first, &symbols[symbols[method].owner].name);
        }
        RecordMember::PrintMembers => return record.print_members(&first, &arguments[1]),
        RecordMember::CopyConstructor => return record.copy(&first, &arguments[1]),
        RecordMember::Deconstruct => return record.deconstruct(method, &first, &arguments[1..]),
        RecordMember::EqualityContract => record.b.type_of(ty),
        RecordMember::EqualityOperator => record.are_equal(first, &arguments[1]),
        RecordMember::InequalityOperator => {
            record.are_equal(first, &arguments[1]).unary(Unary::Not)
        }
        RecordMember::GetHashCode => record.hash(&first),
        RecordMember::EqualsObject => record.equals_object(first, &arguments[1]),
        RecordMember::EqualsBase => {
            record.b.invoke(first, "Equals", vec![arguments[1].clone().retype(Type::OBJECT)])
        }
        RecordMember::EqualsSelf => record.equals(&first, &arguments[1]),
        RecordMember::Clone => {
            record.b.construct(ty, vec![first]).retype(symbols[method].return_type)
        }
    };
    vec![give(value)]
}

impl Record<'_, '_> {
    fn call_base(&mut self, base: Type, this: &Expr, name: &str, mut arguments: Vec<Expr>) -> Expr {
        let Some(method) = self.b.find(base, name, &[], &arguments) else {
            return null(Type::ERROR);
        };
        arguments.insert(0, this.clone());
        self.b.dispatch(method, Dispatch::Direct, arguments)
    }

    fn append(&mut self, output: &Expr, value: Expr) -> Stmt {
        Stmt::Expr(self.b.invoke(output.clone(), "Append", vec![value]))
    }

    /// `Name { A = 1, B = 2 }`.
    fn describe(&mut self, this: Expr, name: &str) -> Vec<Stmt> {
        let mut statements = Vec::new();
        let fresh =
            self.b.construct(self.b.library_type("System.Text", "StringBuilder", &[]), Vec::new());
        let output = self.b.save(fresh, &mut statements);
        statements.push(self.append(&output, text(&format!("{name} {{ "))));
        let (printed, space) = (
            self.b.invoke(this, "PrintMembers", vec![output.clone()]),
            self.append(&output, text(" ")),
        );
        statements.push(self.b.when(printed, vec![space]));
        statements.push(self.append(&output, text("}")));
        statements.push(give(self.b.invoke(output, "ToString", Vec::new())));
        statements
    }

    fn is_printed(&self, member: Member) -> bool {
        let (symbols, header) = (self.b.symbols, self.b.symbols.header(member));
        let is_readable = match member {
            Member::Property(id) => {
                symbols[id].getter.is_some() && symbols[id].parameters.is_empty()
            }
            other => matches!(other, Member::Field(_)),
        };
        is_readable
            && header.accessibility == Accessibility::Public
            && !header.flags.intersects(Flags::STATIC | Flags::OVERRIDE)
    }

    fn read(&mut self, this: &Expr, member: MemberRef) -> Option<Expr> {
        if let Some(field) = member.as_field() {
            return Some(self.b.field(this.clone(), field));
        }
        let getter = self.b.symbols.getter(member.as_property()?)?;
        Some(self.b.call(this.clone(), getter, Vec::new()))
    }

    fn print_members(&mut self, this: &Expr, output: &Expr) -> Vec<Stmt> {
        let symbols = self.b.symbols;
        let members = symbols.definition(self.ty).into_iter().flat_map(|def| symbols.members(def));
        let printed: Vec<Member> = members.filter(|&member| self.is_printed(member)).collect();
        let inherited =
            self.base.map(|base| self.call_base(base, this, "PrintMembers", vec![output.clone()]));
        if printed.is_empty() {
            return vec![give(inherited.unwrap_or_else(|| boolean(false)))];
        }
        let mut statements = Vec::new();
        if self.is_class {
            // A record that contains itself throws here, where it would otherwise overflow the
            // stack.
            let helpers = self.b.library_type(COMPILER_SERVICES, "RuntimeHelpers", &[]);
            statements.push(Stmt::Expr(self.b.invoke_static(
                helpers,
                "EnsureSufficientExecutionStack",
                Vec::new(),
            )));
        }
        if let Some(inherited) = inherited {
            let comma = self.append(output, text(", "));
            statements.push(self.b.when(inherited, vec![comma]));
        }
        for (index, def) in printed.into_iter().enumerate() {
            let Some(value) = self.read(this, MemberRef { owner: self.ty, def }) else { continue };
            let label =
                format!("{}{} = ", if index == 0 { "" } else { ", " }, symbols.header(def).name);
            let value = strings::to_text(self.b, value);
            statements.extend([self.append(output, text(&label)), self.append(output, value)]);
        }
        statements.push(give(boolean(true)));
        statements
    }

    fn copy(&mut self, this: &Expr, original: &Expr) -> Vec<Stmt> {
        let mut statements = vec![Stmt::Expr(match self.base {
            Some(base) => self.call_base(base, this, ".ctor", vec![original.clone().retype(base)]),
            None => self.b.construct_object(this.clone()),
        })];
        for field in own_fields(self.b, self.ty) {
            statements.push(store(
                self.b.field(this.clone(), field),
                self.b.field(original.clone(), field),
            ));
        }
        statements
    }

    fn deconstruct(&mut self, method: MethodId, this: &Expr, outputs: &[Expr]) -> Vec<Stmt> {
        let (symbols, ty) = (self.b.symbols, self.ty);
        let assign = |(&parameter, output): (&ParameterId, &Expr)| {
            let name = &symbols[parameter].name;
            let mut members =
                symbols.base_classes(ty).flat_map(|class| symbols.members_named(class, name));
            Some(store(output.clone(), members.find_map(|member| self.read(this, member))?))
        };
        symbols[method].parameters.iter().zip(outputs).filter_map(assign).collect()
    }

    fn are_equal(&mut self, left: Expr, right: &Expr) -> Expr {
        let equals = self.b.invoke(left.clone(), "Equals", vec![right.clone()]);
        if !self.is_class {
            return equals;
        }
        left.clone().equal(right.clone()).or(left.not_equal(null(self.ty)).and(equals))
    }

    fn hash(&mut self, this: &Expr) -> Expr {
        let seed = match self.base {
            Some(base) => Some(self.call_base(base, this, "GetHashCode", Vec::new())),
            None => self.is_class.then(|| {
                let contract = self.b.get(this.clone(), "EqualityContract");
                hash(self.b, contract)
            }),
        };
        hash_fields(self.b, this, seed)
    }

    fn equals_object(&mut self, this: Expr, other: &Expr) -> Expr {
        if self.is_class {
            return self.b.invoke(this, "Equals", vec![as_class(other, self.ty)]);
        }
        let is_alike = other
            .clone()
            .convert(Conversion::IsInstance(self.ty), Type::OBJECT)
            .not_equal(null(Type::OBJECT));
        is_alike.and(self.b.invoke(
            this,
            "Equals",
            vec![other.clone().convert(Conversion::Unbox, self.ty)],
        ))
    }

    fn equals(&mut self, this: &Expr, other: &Expr) -> Expr {
        let fields = fields_equal(self.b, this, other);
        if !self.is_class {
            return all(fields);
        }
        let is_alike = match self.base {
            Some(base) => self.call_base(base, this, "Equals", vec![other.clone().retype(base)]),
            None => {
                let contracts =
                    [this, other].map(|record| self.b.get(record.clone(), "EqualityContract"));
                other.clone().not_equal(null(self.ty)).and(self.b.invoke_static(
                    Type::TYPE,
                    "op_Equality",
                    contracts.into(),
                ))
            }
        };
        this.clone().equal(other.clone()).or(all([is_alike].into_iter().chain(fields)))
    }
}
