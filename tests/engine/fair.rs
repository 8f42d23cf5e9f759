//! Tests fair and strict play.

use std::ops::ControlFlow;

use minesweeper::board::{BoardSpec, Cell, CellMap, Level, Tile};
use minesweeper::deal::{self, Dice, Fairness, Forced, Referee};
use minesweeper::formats::{Contents, Format};
use minesweeper::game::{
    Action, Event, Game, Layout, Mines, Move, Refusal, Rules, Ruling, Setup, Status,
};
use minesweeper::replay::{self, Clicks, Difficulty, Replay, Summary, Verdict};
use minesweeper::solver::{Odds, Sampler, Solver, Wanted};
use rand::RngExt;

use crate::common::{at, chance, chord, covered, layout, mark, open, rounds, say};

const FAIR: Fairness = Fairness { forgives: true, strict: false };
const STRICT: Fairness = Fairness { forgives: false, strict: true };
const BOTH: Fairness = Fairness { forgives: true, strict: true };

/// A board with an unavoidable 50/50 in the top left corner. The right side has safe cells, and
/// needs guesses in the last column.
const SEALED: &str = "X.X...X..X ..X...X... ....S.X...";

struct Play {
    game: Game,
    referee: Referee,
    fairness: Fairness,
    dice: Dice,
}

impl Play {
    fn new(game: Game, fairness: Fairness, seed: u64) -> Self {
        Self { game, referee: Referee::default(), fairness, dice: Dice::from_seed(!seed) }
    }

    fn dealt(spec: BoardSpec, fairness: Fairness, seed: u64) -> Self {
        Self::new(
            deal::start(Setup::new(spec), spec.grid().centre(), seed).unwrap(),
            fairness,
            seed,
        )
    }

    /// Starts a game on the given rows, playing the `before` moves without judging them.
    fn on(rows: &str, before: &[Action], fairness: Fairness, seed: u64) -> Self {
        let mut game = Game::with_layout(layout(rows), Rules::default());
        before.iter().for_each(|action| apply(&mut game, action.clone()).unwrap());
        assert_eq!(game.status(), Status::Playing);
        Self::new(game, fairness, seed)
    }

    /// Judges and applies an action, and returns whether any mines moved.
    fn act(&mut self, action: Action) -> bool {
        let event = Event { time_ms: self.game.time_ms(), action };
        let before = self.referee.judge(&self.game, &event, self.fairness, &mut self.dice);
        let moved = before.iter().any(|event| matches!(event.action, Action::MoveMines(_)));
        for event in before.into_iter().chain([event]) {
            self.game.apply(event).unwrap();
        }
        moved
    }

    fn open(&mut self, cell: Cell) -> bool {
        self.act(Action::Move(Move::Open(cell)))
    }

    fn end(&self) -> (bool, Option<Ruling>) {
        (self.game.status() == Status::Lost, self.game.last_ruling())
    }

    /// Plays to the end, opening safe cells when there are any and making the riskiest guess
    /// otherwise.
    fn play_recklessly(&mut self, solver: &mut Solver) {
        while self.game.status() == Status::Playing {
            let analysis = solver.analyse(self.game.position()).unwrap();
            let risk = |cell| match analysis.odds(cell)? {
                Odds::Chance(risk) => Some((cell, risk)),
                _ => None,
            };
            let mut cells = analysis.safe().to_vec();
            if cells.is_empty() {
                let risks = self.game.grid().cells().filter_map(risk);
                cells.push(risks.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0);
            }
            for cell in cells {
                if self.game.status() == Status::Playing {
                    self.open(cell);
                }
            }
        }
    }
}

fn apply(game: &mut Game, action: Action) -> Result<(), Refusal> {
    game.apply(Event { time_ms: game.time_ms(), action }).map(drop)
}

fn move_mines(rows: &str) -> Action {
    let layout = layout(rows);
    let mines = CellMap::from_fn(layout.grid(), |cell| layout.is_mine(cell));
    Action::MoveMines(Mines::new(&mines).into())
}

fn sealed(fairness: Fairness, seed: u64) -> Play {
    let before = [open(3, 5), open(3, 1), open(2, 1), open(2, 2), open(3, 3), open(2, 8)];
    Play::on(SEALED, &before, fairness, seed)
}

fn verdicts(game: &Game) -> Vec<(usize, Verdict, bool)> {
    let mut verdicts = Vec::new();
    replay::judge(game, |opening, judgement, _| {
        verdicts.push((opening.event, judgement.verdict, opening.fatal));
        ControlFlow::Continue(())
    });
    verdicts
}

fn written_and_read(game: &Game, format: Format) -> Contents {
    let contents = Contents::Replay(Replay::anonymous(game.clone()).into());
    format.read(&format.write(&contents).unwrap()).unwrap()
}

#[test]
fn the_riskiest_guesses_win_every_fair_expert_game() {
    let (games, mut solver) = (rounds("GAMES", 300), Solver::new());
    let (mut forced, mut unjudged) = (0, 0);
    for seed in 0..games as u64 {
        let mut play = Play::dealt(Level::Expert.spec(), [FAIR, BOTH][seed as usize % 2], seed);
        play.play_recklessly(&mut solver);
        assert_eq!(play.game.status(), Status::Won, "seed {seed}");
        let count = |wanted| play.game.rulings().filter(|&(_, ruling)| ruling == wanted).count();
        (forced, unjudged) = (forced + count(Ruling::Forced), unjudged + count(Ruling::Unjudged));
    }
    assert!(forced > games);
    say(&format!("{games} fair games won: {forced} forced guesses, {unjudged} unjudged"));
}

/// Plays random moves, undos and redos, and checks each outcome against the review's verdict.
#[test]
fn every_outcome_matches_its_verdict_and_the_replay_round_trips() {
    let mut seen = Vec::new();
    for seed in 0..600 {
        let fairness = [FAIR, STRICT, BOTH][seed as usize % 3];
        let mut play = Play::dealt(BoardSpec::new(5, 6, 8).unwrap(), fairness, seed);
        let (mut chance, start) = (chance(seed), play.game.layout().unwrap().start());
        for _ in 0..80 {
            let (game, cell) =
                (&play.game, at(chance.random_range(1..6), chance.random_range(1..7)));
            let action = match chance.random_range(0..10) {
                _ if game.status() == Status::Won => break,
                _ if game.status() == Status::Lost => Action::Undo,
                0 | 1 if game.can_undo() => Action::Undo,
                2 | 3 if game.can_redo() => Action::Redo,
                _ if game.position().tiles[cell].is_open() => Action::Move(Move::Chord(cell)),
                4..7 => Action::Move(Move::Mark(cell)),
                _ => Action::Move(Move::Open(cell)),
            };
            play.act(action);
            let (game, layout) = (&play.game, play.game.layout().unwrap());
            let shown = |&cell: &Cell| Some(game.position().tiles[cell]);
            assert!(
                game.opened()
                    .iter()
                    .all(|cell| shown(cell) == layout.number(*cell).map(Tile::Open))
            );
            assert_eq!(layout.start(), start);
        }
        let events = play.game.events();
        for (event, verdict, fatal) in verdicts(&play.game) {
            let ruling = if let Action::Judge(ruling) = events[event - 1].action {
                Some(ruling)
            } else {
                None
            };
            let expected = match verdict {
                Verdict::Safe => (false, None),
                Verdict::CertainMine => (true, None),
                Verdict::NeedlessGuess if fairness.strict => (true, Some(Ruling::Needless)),
                Verdict::NeedlessGuess => (fatal, None),
                _ if !fairness.forgives => (fatal, Some(Ruling::Forced)),
                _ if fatal && is_hopeless_chord(&play.game, event) => {
                    (true, Some(Ruling::Unforgiven))
                }
                _ => (false, Some(Ruling::Forced)),
            };
            assert_eq!((fatal, ruling), expected, "seed {seed}, event {event}");
            seen.push((ruling, events[event].action == Action::Redo));
        }
        let Contents::Replay(read) = written_and_read(&play.game, Format::Ron) else { panic!() };
        assert_eq!(read.game, play.game);
    }
    for ruling in [Ruling::Forced, Ruling::Needless] {
        assert!(seen.contains(&(Some(ruling), false)) && seen.contains(&(Some(ruling), true)));
    }
}

/// Returns whether the chord at `event` would hit a mine in every possible layout.
fn is_hopeless_chord(game: &Game, event: usize) -> bool {
    let mut lost = Game::replay(game.setup(), game.events()[..=event].iter().cloned()).unwrap();
    let Some((Move::Chord(number), _)) = lost.rulings().last() else { return false };
    apply(&mut lost, Action::Undo).unwrap();
    let (position, grid) = (lost.position(), lost.grid());
    let showing = |tile| grid.neighbours(number).filter(move |&near| position.tiles[near] == tile);
    let cells = Vec::from_iter(showing(Tile::Covered));
    let wanted = Wanted::AllSafe(&cells);
    Sampler::default().draw(position, wanted, u64::MAX, |_| 0).is_err()
}

#[test]
fn a_sealed_fifty_fifty_is_forced_while_a_safe_cell_lies_elsewhere() {
    for fairness in [FAIR, BOTH] {
        for (col, moves) in [(1, true), (2, false)] {
            let mut play = sealed(fairness, 1);
            let pair = Forced::Only(vec![at(1, 1), at(1, 2)]);
            assert_eq!(play.referee.forced(play.game.position()), pair);
            assert_eq!(play.act(open(1, col)), moves);
            assert_eq!(play.end(), (false, Some(Ruling::Forced)));
            assert_eq!(play.referee.forced(play.game.position()), Forced::Nowhere);
        }
    }
}

#[test]
fn the_hint_says_when_any_guess_is_forced_and_flags_play_no_part() {
    let mut play = Play::on("X... .... ..X. ...X", &[open(1, 2), mark(2, 2), mark(2, 1)], BOTH, 1);
    assert_eq!(play.referee.forced(play.game.position()), Forced::Anywhere);
    assert_eq!(Referee::with_budget(0).forced(play.game.position()), Forced::Unknown);
    assert!(play.act(open(1, 1)));
    assert_eq!(play.end(), (false, Some(Ruling::Forced)));
}

#[test]
fn randomness_is_consumed_equally_whether_or_not_a_mine_moved() {
    let next_boards = ["X... .... ..X. ...X", ".... X... ..X. ...X"].map(|rows| {
        let mut play = Play::on(rows, &[open(1, 2)], FAIR, 1);
        play.act(open(1, 1));
        deal::classic(Level::Expert.spec(), at(1, 1), Rules::default().first_click, &mut play.dice)
    });
    assert_eq!(next_boards[0], next_boards[1]);
}

#[test]
fn a_first_click_on_a_given_board_is_safe_and_counts_as_no_guess() {
    for rows in ["X.. ...", "X.. ..S"] {
        let mut play = Play::new(Game::with_layout(layout(rows), Rules::default()), BOTH, 1);
        assert!(play.act(open(1, 1)));
        assert_eq!(play.end(), (false, None));
    }
}

#[test]
fn a_chord_is_one_move() {
    for seed in 0..20 {
        let mut forced = Play::on("X... .... ..X. ...X", &[open(1, 2), mark(2, 2)], FAIR, seed);
        assert!(forced.act(chord(1, 2)));
        assert_eq!(forced.end(), (false, Some(Ruling::Forced)));

        let mut needless = sealed(STRICT, seed);
        for action in [open(1, 9), mark(1, 10), chord(1, 9)] {
            needless.act(action);
        }
        assert_eq!(needless.end(), (true, Some(Ruling::Needless)));
    }
    // No cell is certain, but both flags touch the 1, so at least one is wrong. Chording the 2
    // therefore hits a mine in every layout.
    let before = [open(2, 2), open(2, 4), mark(1, 3), mark(2, 3)];
    let mut hopeless = Play::on("..X... ....X. .....X", &before, FAIR, 1);
    assert!(!hopeless.act(chord(2, 4)));
    assert_eq!(hopeless.end(), (true, Some(Ruling::Unforgiven)));
}

#[test]
fn a_chord_into_two_cells_of_a_sealed_fifty_fifty_is_forced() {
    // The four corners around the 2 have mines on one diagonal or the other. Its other neighbours
    // are safe.
    let rows = "X..X.. ...X.. ..XX.. XXXX.. ......";
    let mut play = Play::on(rows, &[open(1, 6), open(5, 1)], BOTH, 1);
    let corners = [at(1, 1), at(1, 3), at(3, 1), at(3, 3)];
    for cell in covered(&play.game, false) {
        if !corners.contains(&cell) && cell != at(5, 2) {
            play.game.play(Move::Open(cell)).unwrap();
        }
    }
    assert_eq!(play.referee.forced(play.game.position()), Forced::Only(corners.to_vec()));
    for action in [mark(1, 3), mark(3, 1), chord(2, 2)] {
        play.act(action);
    }
    assert_eq!(play.end(), (false, Some(Ruling::Forced)));
}

#[test]
fn undo_keeps_a_rescue_and_takes_back_a_punishment() {
    let mut play = sealed(BOTH, 1);
    play.act(open(1, 1));
    let rescued = play.game.clone();
    play.act(Action::Undo);
    assert_eq!((play.game.layout(), play.game.rulings().count()), (rescued.layout(), 0));
    assert!(!play.act(Action::Redo));
    assert_eq!((play.game.position(), play.game.rulings().count()), (rescued.position(), 1));

    let analysis = Solver::new().analyse(play.game.position()).unwrap();
    let is_guess = |&cell: &Cell| matches!(analysis.odds(cell), Some(Odds::Chance(_)));
    let lucky = covered(&play.game, false).into_iter().find(is_guess).unwrap();
    for action in [Action::Move(Move::Open(lucky)), Action::Redo] {
        assert!(play.act(action));
        assert_eq!(play.end(), (true, Some(Ruling::Needless)));
        let summary = Summary::of(&play.game, Clicks::of(&play.game));
        assert_eq!(summary.fatal.unwrap().verdict, Verdict::NeedlessGuess);
        play.act(Action::Undo);
        assert_eq!(play.game.layout(), rescued.layout());
    }
}

#[test]
fn an_inexact_analysis_never_punishes_and_reports_unforgiven_guesses() {
    for (fairness, col, end) in [
        (BOTH, 3, (false, Some(Ruling::Unjudged))),
        (BOTH, 1, (true, Some(Ruling::Unforgiven))),
        (STRICT, 1, (true, Some(Ruling::Unjudged))),
    ] {
        let mut play = Play::on("X... .... ..X. ...X", &[open(1, 2)], fairness, 1);
        play.referee = Referee::with_budget(0);
        assert!(!play.act(open(1, col)));
        assert_eq!(play.end(), end);
    }
}

/// Opening a number in every second row and column makes a frontier too wide to count exactly.
#[test]
fn a_frontier_over_the_whole_of_the_largest_board_is_still_forgiven() {
    let grid = BoardSpec::new(100, 100, 1).unwrap().grid();
    assert_eq!(grid.area(), Referee::MOST_CELLS);
    let is_number = |cell: &Cell| cell.row % 2 == 1 && cell.col % 2 == 1;
    let is_mine =
        |cell: Cell| (cell.row.is_multiple_of(2) || cell.row == 99) && cell.col.is_multiple_of(2);
    let layout = Layout::new(&CellMap::from_fn(grid, is_mine), None).unwrap();
    let mut game = Game::with_layout(layout, Rules::default());
    for cell in grid.cells().filter(|cell| is_number(cell) && cell.row < 99 && cell.col < 99) {
        game.play(Move::Open(cell)).unwrap();
    }
    for (seed, cell) in [at(51, 51), at(3, 7), at(91, 21)].into_iter().enumerate() {
        let mut play = Play::new(game.clone(), BOTH, seed as u64);
        assert_eq!(play.referee.forced(play.game.position()), Forced::Unknown);
        assert!(play.open(cell));
        assert_eq!(play.end(), (false, Some(Ruling::Unjudged)));
    }
}

#[test]
fn mines_move_only_in_play_and_only_where_they_fit() {
    let mut game = Game::with_layout(layout("X... .... ..X. S..X"), Rules::default());
    let fits = "..X. .... .... X..X";
    assert_eq!(apply(&mut Game::new(game.setup()), move_mines(fits)), Err(Refusal::WrongMoment));
    apply(&mut game, open(1, 2)).unwrap();
    let before = game.clone();
    for rows in
        ["X... .... .... ...X", "X.X. .... .... ...X", ".X.. .... ..X. ...X", "X.. ... ..X ..X"]
    {
        assert_eq!(apply(&mut game, move_mines(rows)), Err(Refusal::WrongLayout), "{rows}");
    }
    assert_eq!(game, before);
    apply(&mut game, move_mines("..X. .... .... ..XX")).unwrap();
    assert_eq!(game.layout(), Some(&layout("..X. .... .... S.XX")));
    apply(&mut game, move_mines(fits)).unwrap();
    assert_eq!(game.layout(), Some(&layout(".SX. .... .... X..X")));
}

#[test]
fn flags_are_judged_against_the_moved_mines() {
    let mut rules = Rules::default();
    rules.win_by_flags = true;
    for (first, status) in [(mark(1, 3), Status::Won), (mark(1, 1), Status::Playing)] {
        let mut game = Game::with_layout(layout("X... .... ...X"), rules);
        for action in [open(1, 2), first, move_mines("..X. .... ...X"), mark(3, 4)] {
            apply(&mut game, action).unwrap();
        }
        assert_eq!(game.status(), status);
    }
}

#[test]
fn exports_and_stats_use_the_final_layout() {
    let mut moved = 0;
    for seed in 0..20 {
        let mut play = Play::dealt(Level::Expert.spec(), BOTH, seed);
        let first = play.game.layout().cloned();
        if seed % 2 == 0 {
            play.play_recklessly(&mut Solver::new());
        }
        while play.game.status() == Status::Playing {
            play.open(covered(&play.game, false)[0]);
        }
        let (game, last) = (&play.game, play.game.layout().unwrap());
        moved += usize::from(first.as_ref() != Some(last));
        let Contents::Replay(evf) = written_and_read(game, Format::Evf) else { panic!() };
        assert_eq!((evf.game.status(), evf.game.position()), (game.status(), game.position()));
        assert_eq!(evf.clicks, Clicks::of(game));
        let mbf = written_and_read(game, Format::Mbf);
        let is_same = |cell| mbf.layout().unwrap().number(cell) == last.number(cell);
        assert!(game.grid().cells().all(is_same));
        let figures = Difficulty::of(last, |cell| game.position().tiles[cell].is_open());
        let Summary { stats, openings, islands, .. } = Summary::of(game, evf.clicks);
        let (bbbv, bbbv_solved) = (stats.bbbv, stats.bbbv_solved);
        assert_eq!(Difficulty { bbbv, bbbv_solved, openings, islands }, figures);
    }
    assert!(moved > 15);
}

#[test]
fn moved_mines_are_stored_as_a_bit_for_each_cell() {
    let before = [open(1, 2), move_mines("..X. .... ...X")];
    let replay = Replay::anonymous(Play::on("X... .... ...X", &before, FAIR, 1).game);
    let text = minesweeper::formats::replay::write(&replay);
    assert!(text.contains(r#"(0,Mines((3,4,"IBA")))"#), "{text}");
    for bad in [r#"3,4,"IA""#, r#"3,4,"I*A""#, r#"0,4,"""#, r#"4,3,"IBA""#, r#"3,4,"YAA""#] {
        assert!(minesweeper::formats::replay::read(&text.replace(r#"3,4,"IBA""#, bad)).is_err());
    }
}
