//! The names that mean something in every tuple (C# standard, "Tuple types").

/// `N` of `ItemN`, which is the element at that position, counted from 1.
pub(crate) fn item_position(name: &str) -> Option<usize> {
    name.strip_prefix("Item").filter(|digits| !digits.starts_with('0'))?.parse().ok()
}

/// Whether a member of `ValueTuple` has the name, so that no element may.
pub(crate) fn is_reserved_in_tuples(name: &str) -> bool {
    matches!(name, "CompareTo" | "Deconstruct" | "Equals" | "GetHashCode" | "Rest" | "ToString")
}
