//! A board as rules see it: a graph with coordinates.
