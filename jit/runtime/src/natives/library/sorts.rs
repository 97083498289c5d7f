//! `Minics.Sorts`: putting integers in order.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::marshal::Span;

/// A sort panics if it sees a racing thread change the items. The program is then owed no order,
/// but must go on.
fn sort<T: Copy + Ord>(mut items: Span<T>) {
    _ = catch_unwind(AssertUnwindSafe(|| items.items_mut().sort_unstable()));
}

natives! {
    "Sorts.SortUInt16" => fn sort_16(items: Span<u16>) { sort(items) }
    "Sorts.SortInt32" => fn sort_32(items: Span<i32>) { sort(items) }
    "Sorts.SortInt64" => fn sort_64(items: Span<i64>) { sort(items) }
    "Sorts.SelectInt64" => fn select_64(items: Span<i64>, index: i32) {
        let mut items = items;
        items.items_mut().select_nth_unstable(index as usize);
    }
}
