//! What the strip says under a puzzle: its question, the verdict, or a page of its proof.

use crate::board::Tile;
use crate::gui::command::PuzzleCommand;
use crate::gui::screens::strip::Strip;
use crate::gui::widgets::Button;
use crate::session::{Answer, Question};
use crate::solver::Odds;
use crate::solver::proof::{Hint, HintPage};
use crate::text::{self, Pointing, Said, tr};

/// A game that `is_reviewed` may be someone else's.
pub fn strip(question: &Question, is_reviewed: bool) -> Strip<PuzzleCommand> {
    let Some(answer) = &question.answer else { return ask(question, is_reviewed) };
    let Some((hint, page)) = answer.explanation() else { return verdict(question, answer) };
    let done = if let Hint::Mine(_) = hint { tr!("hint-next") } else { tr!("puzzles-next") };
    let turns = [PuzzleCommand::StepBack, PuzzleCommand::Advance];
    Strip::of_hint(hint, page, &question.puzzle.position, turns, Button::primary(done))
}

fn ask(Question { puzzle, own, .. }: &Question, is_reviewed: bool) -> Strip<PuzzleCommand> {
    let has_flags = puzzle.crop.cells().any(|cell| puzzle.position.tiles[cell] == Tile::Flag);
    let is_cut = !puzzle.crop.is_whole();
    let body = |cut: String| {
        let sentences = [
            (own.is_some() && !is_reviewed).then(|| tr!("puzzles-own")),
            has_flags.then(|| tr!("puzzles-flags")),
            is_cut.then_some(cut),
            (is_cut && puzzle.has_counter).then(|| tr!("puzzles-all-in-view")),
        ];
        text::paragraph(sentences.into_iter().flatten())
    };
    let (rows, cols) = (&puzzle.crop.rows, &puzzle.crop.cols);
    let part = tr!(
        "puzzles-part",
        top = (rows.start + 1),
        bottom = rows.end,
        left = (cols.start + 1),
        right = cols.end
    );
    let left = puzzle.position.mines_left();
    let counter = puzzle.has_counter.then(|| tr!("mines-left", count = left));
    let heard = text::paragraph([body(part)].into_iter().chain(counter));
    let spoken = Some(Said { title: tr!("puzzles-ask"), body: heard }.in_one_line());
    Strip { spoken, ..Strip::saying(tr!("puzzles-ask"), body(tr!("puzzles-cut"))) }
        .with(Button::plain(tr!("puzzles-show")), Some(PuzzleCommand::Advance))
}

fn verdict(Question { puzzle, .. }: &Question, answer: &Answer) -> Strip<PuzzleCommand> {
    let safe = Hint::Safe(puzzle.proof.clone());
    let pointed = |pointing| text::hint(&safe, HintPage::Cell, &puzzle.position, pointing).title;
    let technique = text::technique(puzzle.proof.technique());
    let rated = tr!("puzzles-rated", technique = technique, rating = puzzle.rating);
    let said = |pointing, change: Option<String>| {
        let (title, shown) = match answer.odds {
            None => (pointed(pointing), None),
            Some(Odds::Safe) => (tr!("puzzles-right"), None),
            Some(Odds::Mine) => (tr!("puzzles-mine"), Some(pointed(pointing))),
            Some(Odds::Chance(risk)) => {
                (tr!("puzzles-risky", risk = text::percent(risk)), Some(pointed(pointing)))
            }
        };
        let shown = shown.map(|shown| tr!("puzzles-sentence", words = shown));
        let unrated = answer.change.is_none().then(|| tr!("puzzles-unrated"));
        let sentences = [shown, Some(rated.clone()), unrated, change];
        Said { title, body: text::paragraph(sentences.into_iter().flatten()) }
    };
    let change = answer.change.map(|by| tr!("puzzles-change", change = text::signed(by.into())));
    let spoken = Some(said(Pointing::Coordinates, change).in_one_line());
    let Said { title, body } = said(Pointing::Drawing, None);
    let [why, next]: [fn(String) -> Button; 2] = match answer.is_right() {
        true => [Button::plain, Button::primary],
        false => [Button::primary, Button::plain],
    };
    Strip { spoken, ..Strip::saying(title, body) }
        .with(next(tr!("puzzles-next")), Some(PuzzleCommand::Next))
        .with(why(tr!("hint-why")), Some(PuzzleCommand::Advance))
}
