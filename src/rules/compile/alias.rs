//! Which named lists and sets a value would share in Python.
//!
//! The machine copies a list where Python makes a second reference to it. The two differ only if
//! the list is then changed in place. So every operand carries its aliases, and the compiler
//! refuses code in which the difference could show. `loan` follows them through time.

use super::infer::NodeId;
use super::operand::Operand;

/// The lists and sets of one owner that a value is, or holds.
#[derive(Clone, Copy)]
pub struct Alias {
    /// The name that they belong to.
    pub owner: NodeId,
    /// The height of the outermost of them. A change further out in the owner leaves them alone.
    pub height: usize,
    /// How the value came by them.
    pub route: Route,
    /// The only item of the value that holds them, if that is known.
    pub item: Option<usize>,
    /// Whether the value may hold one of them in several places.
    pub is_repeated: bool,
}

/// How a value came by the lists and sets of an owner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Route {
    /// It was read from the owner's name, through which no code changes them.
    Name,
    /// It was read from the owner's name, through which some code changes them.
    MutatedName,
    /// A function has returned them, and they may lie in other places too, where they never change.
    Shared,
    /// It got them from a name that borrows them, or they have left their owner.
    Indirect,
}

impl Alias {
    /// Makes the alias of all that an owner has.
    pub fn of(owner: NodeId, route: Route) -> Self {
        Self {
            owner,
            height: usize::MAX,
            route,
            item: None,
            is_repeated: false,
        }
    }

    /// Returns whether the lists and sets were read from their owner's name.
    pub fn is_named(&self) -> bool {
        matches!(self.route, Route::Name | Route::MutatedName)
    }

    /// Returns it for a value whose items are not those of the value that it came from.
    pub fn in_any_item(self) -> Self {
        Self { item: None, ..self }
    }

    fn has_same_source(&self, other: &Self) -> bool {
        self.owner == other.owner && self.route == other.route && self.item == other.item
    }
}

impl Operand {
    /// Returns whether it is, or holds, a list or set that has a name already.
    pub fn is_named(&self) -> bool {
        self.aliases.iter().any(Alias::is_named)
    }

    /// Returns whether any of its aliases came by a route.
    pub fn has_alias_by(&self, route: Route) -> bool {
        self.aliases.iter().any(|alias| alias.route == route)
    }

    /// Adds the aliases of a value that it may be. They count only as far as its type reaches.
    pub fn with_aliases(self, aliases: impl IntoIterator<Item = Alias>) -> Self {
        aliases.into_iter().fold(self, Self::with_alias)
    }

    /// Makes it an alias of what `source` is an alias of, as a part of that value.
    pub fn derived_from(self, source: &Self) -> Self {
        self.with_aliases(source.aliases.iter().copied().map(Alias::in_any_item))
    }

    /// Makes it a new tuple or list that holds the items of `source`, beside any others.
    pub fn with_items_of(self, source: &Self) -> Self {
        let item_height = source.ty.item_height();
        let aliases = source.aliases.iter().map(|alias| Alias {
            height: alias.height.min(item_height),
            ..alias.in_any_item()
        });
        self.with_further_aliases(aliases.collect())
    }

    /// Makes it a new tuple or list that holds `item` at an index.
    pub fn with_item(self, index: usize, item: &Self) -> Self {
        let aliases = item.aliases.iter().map(|alias| Alias {
            item: Some(index),
            ..*alias
        });
        self.with_further_aliases(aliases.collect())
    }

    /// Returns the aliases of its item at an index.
    pub fn aliases_at(&self, index: usize) -> impl Iterator<Item = Alias> {
        self.aliases
            .iter()
            .filter(move |alias| alias.item.is_none_or(|item| item == index))
            .map(|alias| alias.in_any_item())
    }

    /// Returns it as a value that shares nothing.
    pub fn without_aliases(self) -> Self {
        Self::new(self.ty, self.reg)
    }

    fn with_alias(mut self, mut alias: Alias) -> Self {
        alias.height = alias.height.min(self.ty.height());
        if alias.height == 0 {
            return self;
        }

        let mut known = self.aliases.iter_mut();
        match known.find(|known| known.has_same_source(&alias)) {
            Some(known) => {
                known.height = known.height.max(alias.height);
                known.is_repeated |= alias.is_repeated;
            }
            None => self.aliases.push(alias),
        }
        self
    }

    /// Adds the aliases of some more items, which may repeat what it holds already.
    fn with_further_aliases(self, mut aliases: Vec<Alias>) -> Self {
        for alias in &mut aliases {
            alias.is_repeated |= self.aliases.iter().any(|held| held.owner == alias.owner);
        }
        self.with_aliases(aliases)
    }
}
