//! The variables that definite assignment tracks, as ranges of bits.
//!
//! A struct that starts with no value has a bit for each field, at any depth, since assigning them
//! all assigns it. Any other variable has one bit, or none if it always has a value.

use std::cell::RefCell;
use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::bound::{Body, ExprId, ExprKind, LocalId, LocalKind, StmtKind};
use crate::symbols::{FieldId, FieldRef, Member, RefKind, Symbols, Type, TypeDefKind};

/// Structs that nest deeper than this, as one that contains itself does, are tracked whole.
const MAX_DEPTH: u32 = 6;

pub(super) struct Slots {
    /// Where each local's range starts, and then where the last ends.
    starts: Vec<u32>,
    is_split: Vec<bool>,
    /// For a struct at some depth, the bits of its fields.
    layouts: RefCell<FxHashMap<(Type, u32), Layout>>,
}

type Layout = FxHashMap<FieldId, Range<u32>>;

/// A tracked local, or a field within one.
#[derive(Clone)]
pub(super) struct Place {
    pub local: LocalId,
    pub slots: Range<u32>,
    depth: u32,
}

impl Slots {
    pub fn new(symbols: &Symbols, body: &Body) -> Slots {
        let mut is_split: Vec<bool> =
            body.locals.iter().map(|local| local.ref_kind == RefKind::Out).collect();
        for statement in &body.stmts {
            if let StmtKind::Local { local, value: None } = statement.kind {
                is_split[local.0 as usize] = true;
            }
        }
        // An initialiser may itself assign the fields, and a jump may pass over it.
        for expr in &body.exprs {
            if let ExprKind::Assign { target, .. } = expr.kind
                && let ExprKind::Field { receiver: Some(receiver), .. } = body[target].kind
                && let ExprKind::Local(local) = body[receiver].kind
                && body[local].kind == LocalKind::Variable
                && body[local].ref_kind == RefKind::None
            {
                is_split[local.0 as usize] = true;
            }
        }
        let mut starts = vec![0];
        for (index, local) in body.locals.iter().enumerate() {
            let count = match local.kind {
                _ if local.ty.is_error() => 0,
                LocalKind::Variable | LocalKind::Parameter(_) if is_split[index] => {
                    width(symbols, local.ty, 0)
                }
                LocalKind::Variable | LocalKind::Expression => 1,
                _ => 0,
            };
            starts.push(starts[index] + count);
        }
        Slots { starts, is_split, layouts: RefCell::default() }
    }

    pub fn of(&self, local: LocalId) -> Range<u32> {
        self.starts[local.0 as usize]..self.starts[local.0 as usize + 1]
    }

    pub fn owner(&self, slot: u32) -> LocalId {
        LocalId(self.starts.partition_point(|&start| start <= slot) as u32 - 1)
    }

    /// What `expr` names, if that has bits of its own.
    pub fn place(&self, symbols: &Symbols, body: &Body, expr: ExprId) -> Option<Place> {
        match body[expr].kind {
            ExprKind::Local(local) | ExprKind::Declaration(local) => {
                Some(Place { local, slots: self.of(local), depth: 0 })
            }
            ExprKind::Field { receiver: Some(receiver), field }
                if symbols[symbols[field.def].owner].is_value_type() =>
            {
                let outer = self
                    .place(symbols, body, receiver)
                    .filter(|outer| self.is_split[outer.local.0 as usize])?;
                let mut layouts = self.layouts.borrow_mut();
                let ty = body[receiver].ty;
                let layout = layouts
                    .entry((ty, outer.depth))
                    .or_insert_with(|| layout(symbols, ty, outer.depth));
                let (start, own) = (outer.slots.start, layout.get(&field.def)?);
                Some(Place {
                    slots: start + own.start..start + own.end,
                    depth: outer.depth + 1,
                    ..outer
                })
            }
            _ => None,
        }
    }
}

fn layout(symbols: &Symbols, ty: Type, depth: u32) -> Layout {
    let mut layout = Layout::default();
    let mut start = 0;
    for field in fields(symbols, ty, depth).unwrap_or_default() {
        let end = start + width(symbols, symbols.field_type(field), depth + 1);
        layout.insert(field.def, start..end);
        start = end;
    }
    layout
}

/// The instance fields of a struct that is tracked field by field.
fn fields(symbols: &Symbols, ty: Type, depth: u32) -> Option<Vec<FieldRef>> {
    if depth == MAX_DEPTH
        || ty.keyword().is_some()
        || symbols.def_kind(ty) != Some(TypeDefKind::Struct)
    {
        return None;
    }
    let def = symbols.definition(ty)?;
    let field = |member| {
        if let Member::Field(def) = member { Some(FieldRef { owner: ty, def }) } else { None }
    };
    let fields: Vec<FieldRef> = symbols
        .members(def)
        .into_iter()
        .filter_map(field)
        .filter(|field| !symbols[field.def].is_static())
        .collect();
    // An imported struct may have private fields that the importer leaves out.
    (!fields.is_empty() || symbols[def].span.is_some()).then_some(fields)
}

fn width(symbols: &Symbols, ty: Type, depth: u32) -> u32 {
    fields(symbols, ty, depth).map_or(1, |fields| {
        fields.iter().map(|&field| width(symbols, symbols.field_type(field), depth + 1)).sum()
    })
}
