//! Many short lists in two allocations.

/// A list for each key from zero up.
pub struct Groups<T> {
    /// Where each list starts, and then where the last one ends.
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy> Groups<T> {
    /// Sorts items by their keys, which are less than `keys`. Each list keeps their order.
    pub fn new(keys: usize, keyed: &[(u32, T)]) -> Groups<T> {
        let mut starts = vec![0; keys + 1];
        for &(key, _) in keyed {
            starts[key as usize] += 1;
        }
        let mut end = 0;
        for start in &mut starts {
            end += *start;
            *start = end;
        }
        // Each list is filled from its end, which leaves its start behind.
        let mut items: Vec<T> = keyed.iter().map(|&(_, item)| item).collect();
        for &(key, item) in keyed.iter().rev() {
            starts[key as usize] -= 1;
            items[starts[key as usize] as usize] = item;
        }
        Groups { starts, items }
    }

    pub fn get(&self, key: usize) -> &[T] {
        &self.items[self.starts[key] as usize..self.starts[key + 1] as usize]
    }

    /// How many items all the lists have.
    pub fn total(&self) -> usize {
        self.items.len()
    }
}
