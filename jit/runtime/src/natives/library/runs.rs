//! `Minics.Runs`: sorting runs of plain values.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::marshal::Span;

/// The sort panics if it sees a racing thread change the items. The program is then owed no order,
/// but must go on.
fn sort<T: Copy + Ord>(mut items: Span<T>) {
    _ = catch_unwind(AssertUnwindSafe(|| items.items_mut().sort_unstable()));
}

natives! {
    "Runs.SortInt32" => fn sort_32(items: Span<i32>) { sort(items) }
    "Runs.SortInt64" => fn sort_64(items: Span<i64>) { sort(items) }
    "Runs.SortChars" => fn sort_chars(items: Span<u16>) { sort(items) }
}
