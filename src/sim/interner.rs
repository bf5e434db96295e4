//! Numbers slices in the order in which they are first met, and keeps them end to end.

use std::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

#[derive(Default)]
pub struct Interner<T> {
    items: Vec<T>,
    ends: Vec<usize>,
    ids: HashTable<u32>,
}

fn slice<'a, T>(items: &'a [T], ends: &[usize], id: u32) -> &'a [T] {
    let id = id as usize;
    &items[id.checked_sub(1).map_or(0, |before| ends[before])..ends[id]]
}

impl<T: Copy + Eq + Hash> Interner<T> {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn get(&self, id: u32) -> &[T] {
        slice(&self.items, &self.ends, id)
    }

    pub fn iter(&self) -> impl Iterator<Item = &[T]> {
        (0..self.len() as u32).map(|id| self.get(id))
    }

    pub fn find(&self, key: &[T]) -> Option<u32> {
        self.ids.find(FxBuildHasher.hash_one(key), |id| self.get(*id) == key).copied()
    }

    pub fn intern(&mut self, key: &[T]) -> u32 {
        let Self { items, ends, ids } = self;
        let is_key = |id: &u32| slice(items, ends, *id) == key;
        match ids.entry(FxBuildHasher.hash_one(key), is_key, |id| FxBuildHasher.hash_one(slice(items, ends, *id))) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(free) => {
                let id = *free.insert(ends.len() as u32).get();
                items.extend_from_slice(key);
                ends.push(items.len());
                id
            }
        }
    }

    /// Keeps the memory.
    pub fn clear(&mut self) {
        self.items.clear();
        self.ends.clear();
        self.ids.clear();
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.items[..]) + size_of_val(&self.ends[..]) + self.ids.allocation_size()
    }
}
