//! `Minics.Collation`: comparing, searching and hashing text in a culture.

use super::casing::compare_code_points;
use super::hashes::{hash, hash_ignoring_case, hash_units};
use super::order::{HOST_ORDER, INVARIANT_ORDER, Options, Order};
use super::search::{Place, has_plain_end, search};
use crate::natives::library::marshal::{Ref, Span, Text};

/// `Collation.Undecided`.
const UNDECIDED: i32 = -2;

/// A culture's order as C# holds it. Null stands for that of the user's culture.
#[derive(Clone, Copy)]
#[repr(transparent)]
struct Handle(Option<&'static Order>);

passed!(Integer: Handle);

impl Handle {
    fn get(self) -> &'static Order {
        self.0.unwrap_or_else(|| &HOST_ORDER)
    }
}

#[cold]
fn compare_units(left: &[u16], right: &[u16], options: Options) -> i32 {
    if options.contains(Options::IGNORE_CASE) {
        return compare_code_points(left, right, 0);
    }
    let mut differences =
        left.iter().zip(right).map(|(&left, &right)| i32::from(left) - i32::from(right));
    differences
        .find(|&difference| difference != 0)
        .unwrap_or(left.len() as i32 - right.len() as i32)
}

natives! {
    "Collation.Invariant" => fn invariant() -> Handle {
        Handle(Some(&INVARIANT_ORDER))
    }
    "Collation.Of" => fn order_of(culture: Text) -> Handle {
        Handle(Some(Order::of(culture.decode())))
    }
    "Collation.Compare" => fn compare(
        order: Handle, left: Span<u16>, right: Span<u16>, options: Options
    ) -> i32 {
        let order = order.get();
        let left = left.items();
        let right = right.items();
        if order.is_ordinal { compare_units(left, right, options) } else { order.compare(left, right, options) as i32 }
    }
    "Collation.FindPlainEnd" => fn find_plain_end(
        order: Handle, text: Span<u16>, value: Span<u16>, options: Options, place: Place
    ) -> i32 {
        match has_plain_end(order.get(), text.items(), value.items(), options, place) {
            Some(true) if place == Place::Prefix => 0,
            Some(true) => text.length() - value.length(),
            Some(false) => -1,
            None => UNDECIDED,
        }
    }
    "Collation.Hash" => fn hash_text(order: Handle, text: Span<u16>, options: Options) -> i32 {
        let order = order.get();
        let text = text.items();
        match order.is_ordinal {
            true if options.contains(Options::IGNORE_CASE) => hash_ignoring_case(text),
            true => hash_units(text),
            false => hash(&order.sort_key(text, options)),
        }
    }
}

vector_natives! {
    "Collation.Search" => fn find_value(
        simd, order: Handle, text: Span<u16>, value: Span<u16>, options: Options, place: Place,
        match_length: Ref<i32>
    ) -> i32 {
        let found = search(simd, order.get(), text.items(), value.items(), options, place);
        match_length.set(found.as_ref().map_or(0, |found| found.len() as i32));
        found.map_or(-1, |found| found.start as i32)
    }
}
