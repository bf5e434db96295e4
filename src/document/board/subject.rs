//! What `board` prints: a bare board, or a game's board with its starting marks and pieces.

use std::sync::Arc;

use super::game::{self, colour_of};
use super::piece::Piece;
use crate::board::Board;
use crate::catalogue::marks::Run;
use crate::catalogue::{Catalogue, Game};
use crate::definition::board::Look;
use crate::diagnostic::Result;
use crate::document::head::{Head, HeadText};
use crate::study::BoardStudy;
use crate::text::{Lang, Texts};

const MAX_PIECES: usize = 1000;

pub struct Subject {
    /// For its files.
    pub name: String,
    pub board: Arc<Board>,
    pub head: Head,
    /// One for each language.
    pub texts: Vec<Texts>,
    /// Where the pieces begin.
    pub start: Vec<(usize, Piece)>,
    pub pieces: Vec<Piece>,
}

fn emblem(board: &Board) -> Vec<Run> {
    let name = match board.look {
        Look::Dots => "mill",
        Look::Squares => "chequer",
        Look::Road => "ladder",
        Look::Crossings => "counter",
        Look::Rings | Look::Fields => "pawn",
    };
    vec![Run::Icon(name.into())]
}

impl Subject {
    pub fn bare(catalogue: &Catalogue, board: Arc<Board>, langs: &[Lang]) -> Result<Self> {
        let texts = catalogue.locales.texts_in(langs)?;
        let id = format!("board-title-{}", board.id);
        let titled = |texts: &Texts| HeadText {
            lang: texts.lang().clone(),
            title: if texts.has(&id) {
                texts.get(&id)
            } else {
                board.id.clone()
            },
            reminder: Vec::new(),
        };
        let mut titles: Vec<HeadText> = texts.iter().map(titled).collect();
        titles.dedup_by(|a, b| a.title == b.title);
        let head = Head {
            emblem: emblem(&board),
            players: String::new(),
            minutes: None,
            texts: titles,
            house_rule: None,
        };
        Ok(Self {
            name: board.id.clone(),
            board,
            head,
            texts,
            start: Vec::new(),
            pieces: Vec::new(),
        })
    }

    /// A game's board, without its marks and pieces.
    pub fn bare_game(catalogue: &Catalogue, game: &Game, langs: &[Lang]) -> Result<Self> {
        Self::bare(catalogue, game.required_board()?.clone(), langs)
    }

    pub fn game(game: &Game, study: &BoardStudy, langs: &[Lang]) -> Result<Self> {
        let board = game.required_board()?.clone();
        let texts: Vec<Texts> = game.texts_in(langs)?;
        let head = Head {
            emblem: emblem(&board),
            ..Head::new(game, &texts, study.minutes)?
        };
        let players = study.players;
        let mut pieces = game::equipment(game, game.seating(players)?.sides.len(), MAX_PIECES)?;
        let standing = game::standing(game, &study.opening);
        let coloured = |piece: Piece| Piece {
            side: colour_of(&board, &standing, piece.side),
            ..piece
        };
        pieces
            .iter_mut()
            .for_each(|piece| *piece = coloured(*piece));
        let start = standing
            .iter()
            .filter_map(|&(point, piece)| Some((point?, coloured(piece))))
            .collect();
        Ok(Self {
            name: game.name(),
            board,
            head,
            texts,
            start,
            pieces,
        })
    }
}
