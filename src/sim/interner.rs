//! Numbers slices in the order in which they are first met, and keeps them end to end.

use std::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

#[derive(Default)]
pub struct Interner<T> {
    items: Vec<T>,
    ends: Vec<usize>,
    slots: HashTable<Slot>,
}

/// With its hash at hand, the table grows without reading any slice again.
struct Slot {
    id: u32,
    hash: u32,
}

#[inline]
fn hash<T: Hash>(key: &[T]) -> u32 {
    FxBuildHasher.hash_one(key) as u32
}

/// The table looks at both ends of a hash.
#[inline]
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl<T: Copy + Eq + Hash> Interner<T> {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    #[inline]
    pub fn get(&self, id: u32) -> &[T] {
        let id = id as usize;
        &self.items[id.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[id]]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[T]> {
        (0..self.len() as u32).map(|id| self.get(id))
    }

    #[inline]
    pub fn find(&self, key: &[T]) -> Option<u32> {
        self.find_hashed(key, hash(key))
    }

    #[inline]
    fn find_hashed(&self, key: &[T], hash: u32) -> Option<u32> {
        self.slots
            .find(widened(hash), |slot| {
                slot.hash == hash && self.get(slot.id) == key
            })
            .map(|slot| slot.id)
    }

    #[inline]
    pub fn intern(&mut self, key: &[T]) -> u32 {
        let hash = hash(key);
        self.find_hashed(key, hash).unwrap_or_else(|| {
            let id = self.len() as u32;
            self.slots
                .insert_unique(widened(hash), Slot { id, hash }, |slot| widened(slot.hash));
            self.items.extend_from_slice(key);
            self.ends.push(self.items.len());
            id
        })
    }

    /// Keeps the memory.
    pub fn clear(&mut self) {
        self.items.clear();
        self.ends.clear();
        self.slots.clear();
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.items[..]) + size_of_val(&self.ends[..]) + self.slots.allocation_size()
    }
}
