//! Gives each distinct slice a small number.

use std::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// A set of slices, numbered from 0 in the order in which they were first met.
///
/// The slices lie end to end in one vector, so millions of short ones need no allocation each.
#[derive(Clone, Default)]
pub struct Interner<T> {
    items: Vec<T>,
    /// Where each slice ends in `items`, and so where the next one starts.
    ends: Vec<usize>,
    ids: HashTable<HashedId>,
}

/// A slice's number with its hash, so that the table can grow without reading any slice again.
#[derive(Clone)]
struct HashedId {
    id: u32,
    hash: u32,
}

impl<T: Copy + Eq + Hash> Interner<T> {
    /// Returns how many slices there are, which is also the number that the next one gets.
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Returns the slice that has this number.
    #[inline]
    pub fn get(&self, id: u32) -> &[T] {
        let id = id as usize;
        let start = if id == 0 { 0 } else { self.ends[id - 1] };
        &self.items[start..self.ends[id]]
    }

    /// Returns all slices, in the order of their numbers.
    pub fn iter(&self) -> impl Iterator<Item = &[T]> {
        (0..self.len() as u32).map(|id| self.get(id))
    }

    /// Returns the number of a slice, if it has one.
    #[inline]
    pub fn find(&self, key: &[T]) -> Option<u32> {
        self.find_hashed(key, short_hash(key))
    }

    /// Returns the number of a slice, and gives it the next one if it is new.
    #[inline]
    pub fn intern(&mut self, key: &[T]) -> u32 {
        let hash = short_hash(key);
        if let Some(id) = self.find_hashed(key, hash) {
            return id;
        }

        let id = self.len() as u32;
        let entry = HashedId { id, hash };
        let rehash = |entry: &HashedId| widen(entry.hash);
        self.ids.insert_unique(widen(hash), entry, rehash);
        self.items.extend_from_slice(key);
        self.ends.push(self.items.len());
        id
    }

    /// Forgets all slices, but keeps the memory for the next ones.
    pub fn clear(&mut self) {
        self.items.clear();
        self.ends.clear();
        self.ids.clear();
    }

    /// Returns about how much memory it takes.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.items[..]) + size_of_val(&self.ends[..]) + self.ids.allocation_size()
    }

    #[inline]
    fn find_hashed(&self, key: &[T], hash: u32) -> Option<u32> {
        let is_key = |entry: &HashedId| entry.hash == hash && self.get(entry.id) == key;
        self.ids.find(widen(hash), is_key).map(|entry| entry.id)
    }
}

#[inline]
fn short_hash<T: Hash>(key: &[T]) -> u32 {
    FxBuildHasher.hash_one(key) as u32
}

/// Repeats a hash in both halves of a word, since the table uses the lowest and the highest bits.
#[inline]
fn widen(hash: u32) -> u64 {
    u64::from(hash) << u32::BITS | u64::from(hash)
}
