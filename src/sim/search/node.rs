//! One decision in the tree: how its options have fared, and which to try next.

use rand_xoshiro::Xoshiro256PlusPlus;

use crate::sim::playout::draw_below;

/// Of a decision with more options than this, only so many are looked at, drawn at random.
pub const MAX_OPTIONS: u64 = 1024;

/// How much a little-tried option counts against a good one. A win is worth 1 more than a loss.
const EXPLORATION: f64 = 1.5;

/// The options that `prefer` ranks best get this share of the exploration to themselves. All
/// options share the rest.
const PREFERRED_SHARE: f64 = 0.5;

/// The exploration is divided into no more shares than this. With smaller ones, most options of a
/// wide decision would never be tried.
const MAX_SHARES: usize = 32;

/// The index of a node in its tree.
pub type NodeId = u32;

/// A decision.
pub struct Node {
    /// The side that decides.
    pub side: u8,
    /// The side that is proved to win from here, whatever the others do.
    pub winner: Option<u8>,
    /// Whether the current playout has passed through it.
    pub is_on_path: bool,
    /// Its options. They are tried in this order, and the preferred ones come first.
    pub edges: Vec<Edge>,
    /// How many options have been tried.
    tried: u16,
    /// How many options are preferred to the others.
    preferred: u16,
    /// Whether every option has an edge.
    is_complete: bool,
    /// How many playouts have passed through it.
    visits: u32,
    /// The mean of their rewards.
    mean: f64,
}

/// An option of a decision.
pub struct Edge {
    /// The answer that takes it.
    pub answer: u64,
    /// The next decision, if it is known and no chance comes before it.
    pub child: Option<NodeId>,
    /// The side that is proved to win after it.
    winner: Option<u8>,
    /// How many playouts have taken it.
    visits: u32,
    /// The mean reward of the deciding side in those.
    mean: f64,
    /// Its share of the exploration, divided by one more than its visits.
    curiosity: f32,
}

impl Node {
    /// Makes the node at which a side has so many options. `preferred` is in ascending order.
    pub fn new(
        side: usize,
        options: u64,
        preferred: &[u64],
        random: &mut Xoshiro256PlusPlus,
    ) -> Self {
        let is_complete = options <= MAX_OPTIONS;
        let mut edges: Vec<Edge> = if is_complete {
            (0..options).map(Edge::new).collect()
        } else {
            let drawn = (0..MAX_OPTIONS).map(|_| draw_below(random, options));
            drawn.map(Edge::new).collect()
        };
        for (place, answer) in preferred.iter().enumerate() {
            edges.swap(place, *answer as usize);
        }

        Self {
            side: side as u8,
            winner: None,
            is_on_path: false,
            edges,
            tried: 0,
            preferred: preferred.len() as u16,
            is_complete,
            visits: 0,
            mean: 0.0,
        }
    }

    /// Returns the option by which the deciding side is proved to win, if there is one.
    pub fn winning_edge(&self) -> Option<usize> {
        if self.winner != Some(self.side) {
            return None;
        }
        self.edges.iter().position(|it| it.winner == self.winner)
    }

    /// Picks the option for a playout: a proved win, or else the most promising one.
    ///
    /// An option's promise is its mean reward plus a bonus that shrinks as it is tried (PUCT). An
    /// untried option is expected to do as the others have on average.
    pub fn select(&mut self, random: &mut Xoshiro256PlusPlus) -> usize {
        if let Some(edge) = self.winning_edge() {
            return edge;
        }
        if self.tried == 0 {
            return self.try_another(random);
        }

        let exploration = EXPLORATION * f64::from(self.visits).sqrt();
        let promise = |edge: &Edge| edge.mean + exploration * f64::from(edge.curiosity);
        let best = self.best_tried(promise);

        let next = usize::from(self.tried);
        if next == self.edges.len() {
            return best;
        }
        let promise_of_untried = self.mean + exploration * self.share_of_exploration(next);
        let is_lost = self.edges[best].winner.is_some();
        if is_lost || promise_of_untried > promise(&self.edges[best]) {
            return self.try_another(random);
        }
        best
    }

    /// Returns the answer to play: a proved win, or else the option that was taken most often.
    pub fn best_answer(&self) -> u64 {
        let most_visited = || self.best_tried(|edge| (edge.visits, edge.mean));
        self.edges[self.winning_edge().unwrap_or_else(most_visited)].answer
    }

    /// Credits an option with the reward of a playout that took it.
    pub fn credit(&mut self, index: usize, reward: f64) {
        self.visits = self.visits.saturating_add(1);
        self.mean += (reward - self.mean) / f64::from(self.visits);

        let share = self.share_of_exploration(index);
        let edge = &mut self.edges[index];
        edge.visits = edge.visits.saturating_add(1);
        let visits = f64::from(edge.visits);
        edge.mean += (reward - edge.mean) / visits;
        edge.curiosity = (share / (1.0 + visits)) as f32;
    }

    /// Notes that a side is proved to win after an option. It then wins from here too, if it
    /// decides here or wins after every option.
    pub fn prove(&mut self, index: usize, winner: u8) {
        if self.edges[index].winner.is_some() {
            return;
        }
        self.edges[index].winner = Some(winner);

        let wins_after_all = || self.edges.iter().all(|edge| edge.winner == Some(winner));
        if self.side == winner || self.is_complete && wins_after_all() {
            self.winner = Some(winner);
        }
    }

    /// Returns how many playouts have taken an option.
    pub fn visits_of(&self, index: usize) -> u32 {
        self.edges[index].visits
    }

    /// Draws one of the untried options, a preferred one if any is left, and counts it as tried.
    fn try_another(&mut self, random: &mut Xoshiro256PlusPlus) -> usize {
        let next = usize::from(self.tried);
        let end = if self.tried < self.preferred {
            usize::from(self.preferred)
        } else {
            self.edges.len()
        };
        let drawn = next + draw_below(random, (end - next) as u64) as usize;
        self.edges.swap(next, drawn);
        self.tried += 1;
        next
    }

    fn share_of_exploration(&self, index: usize) -> f64 {
        let even_share = 1.0 / self.edges.len().min(MAX_SHARES) as f64;
        if self.preferred == 0 {
            return even_share;
        }
        let common_share = (1.0 - PREFERRED_SHARE) * even_share;
        if index < usize::from(self.preferred) {
            return common_share + PREFERRED_SHARE / f64::from(self.preferred);
        }
        common_share
    }

    /// Returns the tried option that ranks highest. One that is proved to lose comes last.
    #[inline]
    fn best_tried<R: PartialOrd>(&self, rank: impl Fn(&Edge) -> R) -> usize {
        let rank_of = |edge: &Edge| (edge.winner.is_none(), rank(edge));
        let tried = &self.edges[..usize::from(self.tried)];

        let mut best = 0;
        let mut best_rank = rank_of(&tried[0]);
        for (index, edge) in tried.iter().enumerate().skip(1) {
            let rank = rank_of(edge);
            if rank > best_rank {
                best = index;
                best_rank = rank;
            }
        }
        best
    }
}

impl Edge {
    fn new(answer: u64) -> Self {
        Self {
            answer,
            child: None,
            winner: None,
            visits: 0,
            mean: 0.0,
            curiosity: 0.0,
        }
    }
}
