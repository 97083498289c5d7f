//! A map for when most definitions of one kind have an entry.

use std::marker::PhantomData;

use super::{Id, Symbols};

pub(crate) struct ById<I, V> {
    values: Vec<Option<V>>,
    key: PhantomData<I>,
}

impl<I: Id, V> ById<I, V> {
    /// Only the definitions that exist now can be inserted.
    pub fn with_room_for(symbols: &Symbols) -> Self {
        let values = std::iter::repeat_with(|| None).take(I::count(symbols)).collect();
        ById { values, key: PhantomData }
    }

    pub fn insert(&mut self, id: I, value: V) {
        self.values[id.index()] = Some(value);
    }

    pub fn get(&self, id: I) -> Option<&V> {
        self.values.get(id.index())?.as_ref()
    }
}
