//! Whether objects of a class can form a chain, as the nodes of a queue do.

use minics_runtime::Type;

/// How many other objects or structs may lie between two links.
const MOST_STEPS: u32 = 2;

/// A delegate refers only to older ones, which it keeps alive anyway.
pub fn is_linked(ty: Type) -> bool {
    let is_users = !ty.module().is_core();
    let holds_anything = is_users && held_by(ty).any(|held| held == ty.loader().object());
    !ty.is_delegate() && (holds_anything || leads_to(ty, ty, MOST_STEPS))
}

fn leads_to(holder: Type, link: Type, steps: u32) -> bool {
    held_by(holder).any(|held| {
        let is_link = held == link || (!held.module().is_core() && link.is_assignable_to(held));
        is_link || (steps > 0 && leads_to(held, link, steps - 1))
    })
}

/// The types of the fields that hold references, or of their elements.
fn held_by(ty: Type) -> impl Iterator<Item = Type> {
    let classes = std::iter::successors(Some(ty), |class| class.base());
    let fields = classes.flat_map(|class| class.instance_fields().unwrap_or_default());
    let types = fields.map(|field| field.ty()).filter(|held| held.has_references());
    types.map(|held| held.element().unwrap_or(held))
}
