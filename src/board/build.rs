//! From a board's file to its graph.

use std::sync::Arc;

use toml::Spanned;

use super::cell::{self, Cell, MAX_COLUMN, MAX_ROW};
use super::{Board, FOLDER, Mark, Point};
use crate::definition::board::{self as file, BoardFile, MarkKind, Selection};
use crate::definition::read;
use crate::diagnostic::{Code, Diagnostic, Result, Source, Span};
use crate::files::Files;

const MAX_POINTS: u64 = 10_000;

/// A board in the making, and the file that is being added to it.
pub(super) struct Builder {
    pub board: Board,
    pub source: Arc<Source>,
}

/// `chain` holds the boards that wait for this one because they are `like` it.
pub(super) fn load(files: &Files, id: &str, chain: &mut Vec<String>) -> Result<Board> {
    let ids = Board::ids(files);
    let known = ids.iter().any(|known| known == id);
    let source = if known {
        files.source(&format!("{FOLDER}/{id}.toml"))?
    } else {
        None
    };
    let source =
        source.ok_or_else(|| Diagnostic::unknown(Code::UnknownBoard, "board", id, &ids))?;
    let file: BoardFile = read(&source)?;
    chain.push(id.to_owned());
    let mut builder = Builder {
        board: Board::default(),
        source,
    };
    if let Some(like) = &file.like {
        if chain.contains(like.get_ref()) {
            let circle = format!("{} → {}", chain.join(" → "), like.get_ref());
            return Err(builder.error(
                like.span(),
                format!("`like` goes round in a circle: {circle}"),
            ));
        }
        builder.board = load(files, like.get_ref(), chain)
            .map_err(|error| error.or_at(builder.source.place(like.span())))?;
    }
    builder.board.id = id.to_owned();
    builder.board.sources.push(builder.source.clone());
    builder.add(&file)?;
    Ok(builder.board)
}

impl Builder {
    pub fn error(&self, span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(Code::BadBoard, message).at(self.source.place(span))
    }

    fn add(&mut self, file: &BoardFile) -> Result<()> {
        self.board.look = file.look.unwrap_or(self.board.look);
        self.generate(file)?;
        if self.board.points.is_empty() {
            let hint = "give it `points`, a `grid`, a `lattice` or a `track`";
            return Err(self.error(0..0, "this board has no points").hint(hint));
        }
        for (name, point) in &file.names {
            let span = point.span();
            self.rename(self.point(point.get_ref(), span.clone())?, name, span)?;
        }
        for line in &file.lines {
            for pair in self.points(line)?.windows(2) {
                self.join(pair[0], pair[1]);
            }
        }
        for (name, lists) in &file.zones {
            let lists = lists
                .iter()
                .map(|list| self.zone(list))
                .collect::<Result<_>>()?;
            self.board.zones.insert(name.clone(), lists);
        }
        if let Some(links) = &file.links {
            self.board.broken_links.clear();
            self.board
                .points
                .iter_mut()
                .for_each(|point| point.link = None);
            links.iter().try_for_each(|link| self.link(link))?;
        }
        if let Some(marks) = &file.marks {
            self.board.marks.clear();
            for mark in marks {
                let more = self.mark(mark)?;
                self.board.marks.extend(more);
                if self
                    .board
                    .marks
                    .iter()
                    .map(|mark| mark.cells.len().max(1) as u64)
                    .sum::<u64>()
                    > MAX_POINTS
                {
                    return Err(self.error(
                        mark.span(),
                        "the marks of a board cover at most 10,000 cells",
                    ));
                }
            }
        }
        Ok(())
    }

    /// Refuses `count` more points, before any is made, if the board would have too many.
    pub fn make_room(&self, count: u64, span: Span) -> Result<()> {
        let total = count.saturating_add(self.board.len() as u64);
        if total <= MAX_POINTS {
            return Ok(());
        }
        let message = format!("this makes {total} points, but a board has at most 10,000");
        Err(Diagnostic::error(Code::TooManyPoints, message).at(self.source.place(span)))
    }

    pub fn add_points(&mut self, cells: &[Cell], span: Span) -> Result<std::ops::Range<usize>> {
        self.make_room(cells.len() as u64, span.clone())?;
        let first = self.board.len();
        for &cell in cells {
            if cell.column > MAX_COLUMN || cell.row > MAX_ROW {
                return Err(self.error(
                    span,
                    format!("a board has at most {MAX_COLUMN} columns and {MAX_ROW} rows"),
                ));
            }
            let (name, point) = (cell.to_string(), self.board.len());
            if self.board.by_cell.insert(cell, point).is_some() {
                return Err(self.error(span, format!("there is already a point on `{name}`")));
            }
            self.board.by_name.insert(name.clone(), point);
            let made_at = self.source.place(span.clone());
            self.board.points.push(Point {
                name,
                cell,
                neighbours: Vec::new(),
                steps: Vec::new(),
                link: None,
                made_at,
            });
        }
        Ok(first..self.board.len())
    }

    pub fn rename(&mut self, point: usize, name: &str, span: Span) -> Result<()> {
        if name.is_empty() || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
            return Err(self
                .error(span, format!("`{name}` cannot name a point"))
                .hint("use letters, digits and `_`"));
        }
        if self.board.find(name).is_some() || Cell::parse(name).is_some() {
            return Err(self.error(
                span,
                format!("`{name}` is already the name of a point or a cell"),
            ));
        }
        let old = std::mem::replace(&mut self.board.points[point].name, name.to_owned());
        self.board.by_name.remove(&old);
        self.board.by_name.insert(name.to_owned(), point);
        Ok(())
    }

    pub fn join(&mut self, a: usize, b: usize) {
        for (from, to) in [(a, b), (b, a)] {
            let neighbours = &mut self.board.points[from].neighbours;
            if let (Err(place), true) = (neighbours.binary_search(&to), from != to) {
                neighbours.insert(place, to);
            }
        }
    }

    /// A way that closes names its first point twice; a zone holds it once.
    fn zone(&self, list: &Selection) -> Result<Vec<usize>> {
        let mut seen = vec![false; self.board.len()];
        let mut points = self.points(list)?;
        points.retain(|&point| !std::mem::replace(&mut seen[point], true));
        Ok(points)
    }

    fn link(&mut self, link: &Spanned<String>) -> Result<()> {
        let (text, span) = (link.get_ref(), link.span());
        let Some((from, to)) = text.split_once("->") else {
            let hint = "write `7 -> 25` for one way, or `7 <-> 25` for both";
            return Err(self
                .error(span, format!("`{text}` is not a link"))
                .hint(hint));
        };
        let both_ways = from.ends_with('<');
        let ends = [from.trim_end_matches('<').trim(), to.trim()];
        let [Some(from), Some(to)] = ends.map(|name| self.look_up(name)) else {
            let missing = ends[usize::from(self.look_up(ends[0]).is_some())];
            let message =
                format!("the link `{text}` ends at `{missing}`, which is no point of this board");
            self.board
                .broken_links
                .push(Diagnostic::error(Code::LinkToNowhere, message).at(self.source.place(span)));
            return Ok(());
        };
        if from == to {
            return Err(self.error(span, format!("the link `{text}` ends where it begins")));
        }
        for (from, to) in std::iter::once((from, to)).chain(both_ways.then_some((to, from))) {
            if self.board.points[from].link.replace(to).is_some() {
                return Err(self.error(
                    span,
                    format!("two links lead away from `{}`", self.board.name(from)),
                ));
            }
        }
        Ok(())
    }

    fn mark(&self, mark: &Spanned<file::Mark>) -> Result<Vec<Mark>> {
        let (span, mark) = (mark.span(), mark.get_ref());
        let lists: Vec<Vec<Cell>> = match (&mark.zone, &mark.at) {
            (Some(zone), None) => {
                let lists = self.board.zones.get(zone.get_ref()).ok_or_else(|| {
                    Diagnostic::unknown(
                        Code::BadBoard,
                        "zone",
                        zone.get_ref(),
                        self.board.zones.keys(),
                    )
                    .at(self.source.place(zone.span()))
                })?;
                lists
                    .iter()
                    .map(|list| list.iter().map(|&point| self.board.cell(point)).collect())
                    .collect()
            }
            (None, Some(at)) => vec![self.cells(at)?],
            _ => return Err(self.error(span, "a mark needs either a `zone` or cells `at`")),
        };
        let wanted = if mark.kind == MarkKind::Yard {
            lists.len()
        } else {
            0
        };
        if mark.areas.len() != wanted {
            let message = format!(
                "this mark needs {wanted} `areas`, but has {}",
                mark.areas.len()
            );
            return Err(self
                .error(span, message)
                .hint("each yard needs one rectangle, such as `a1:d4`"));
        }
        let (kind, turns, sided) = (mark.kind, mark.turns.unwrap_or(1), lists.len() > 1);
        let marks = lists.into_iter().enumerate().map(|(side, cells)| {
            let area = mark
                .areas
                .get(side)
                .map(|area| self.cells(area))
                .transpose()?
                .and_then(cell::bounds);
            Ok(Mark {
                kind,
                side: sided.then_some(side),
                cells,
                area,
                turns,
            })
        });
        marks.collect()
    }
}
