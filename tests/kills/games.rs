//! Tests that kill the process while a game is starting, being played or ending.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use minesweeper::board::Cell;
use minesweeper::game::{Action, Event, Game, Move, Setup};
use minesweeper::stats::GameResult;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::common::{self, Home, covered, moves};
use crate::program::{Running, command};
use crate::{alone, kill_within};

struct Trial {
    home: Home,
    chance: rand::rngs::Xoshiro256PlusPlus,
    /// The current game's moves that the program has either shown or is known to have saved.
    shown: Vec<Move>,
    finished: usize,
    /// How long the program last took to start, to respond to a move, and to end a game.
    took: [Duration; 3],
}

#[test]
fn every_shown_move_and_announced_result_survives_a_kill_exactly_once() {
    let _alone = alone();
    let mut trial = Trial {
        home: Home::new(),
        chance: common::chance(7),
        shown: Vec::new(),
        finished: 0,
        took: [Duration::from_millis(3); 3],
    };
    let mut moments = BTreeMap::new();
    for _ in 0..common::rounds("KILLS", 60) {
        let (unanswered, ends) = trial.play_until_killed();
        // Sometimes also kill the next run, which would have finished the interrupted save.
        if trial.chance.random_ratio(1, 4) {
            let mut console = Running::start(command(&trial.home, &["play"]));
            trial.kill_within(&mut console, 0);
            assert_eq!(console.finish(), "");
            *moments.entry("while starting").or_insert(0) += 1;
        }
        let moment = match (ends, unanswered.is_none(), trial.check(unanswered)) {
            (false, false, false) => "before a move was stored",
            (false, false, true) => "between storing a move and showing it",
            (false, true, _) => "after a move was shown",
            (true, false, false) => "before a last move was stored",
            (true, false, true) => "between storing a last move and announcing the result",
            (true, true, _) => "after a result was announced",
        };
        *moments.entry(moment).or_insert(0) += 1;
    }
    common::say(&format!("{} games finished; kills: {moments:#?}", trial.finished));
}

impl Trial {
    /// Plays until a random moment and kills the program. Returns any move that was sent but not
    /// yet shown, and whether the last move ends the game.
    fn play_until_killed(&mut self) -> (Option<Move>, bool) {
        // Vary the board size so that most wins change the leaderboard.
        let cols = self.chance.random_range(5..30).to_string();
        let fresh = ["play", "--rows", "4", "--cols", &cols, "--mines", "5"];
        let began = Instant::now();
        let arguments = if self.shown.is_empty() { &fresh[..] } else { &["play", "--resume"] };
        let mut console = Running::start(command(&self.home, arguments));
        console.answer();
        self.took[0] = began.elapsed();
        let at_the_end = self.chance.random_bool(0.5);
        loop {
            let (played, ends) = self.next_move();
            let [row, col] = played.cell().numbered();
            let began = Instant::now();
            console.send(&format!("{row} {col} {}", u8::from(matches!(played, Move::Mark(_)))));
            if self.chance.random_bool(if ends { 0.9 } else { 0.25 * f64::from(!at_the_end) }) {
                self.kill_within(&mut console, 1 + usize::from(ends));
                let is_shown = !console.answer().trim().is_empty();
                assert_eq!(console.finish(), "");
                self.shown.extend(is_shown.then_some(played));
                return ((!is_shown).then_some(played), ends);
            }
            let has_ended = console.answer().contains("\nYou ");
            self.shown.push(played);
            if has_ended {
                self.took[2] = began.elapsed();
                self.kill_within(&mut console, 1);
                return (None, true);
            }
            self.took[1] = began.elapsed();
        }
    }

    /// Picks a random move, and returns it along with whether it's known to end the game.
    fn next_move(&mut self) -> (Move, bool) {
        if self.shown.is_empty() {
            return (Move::Open(Cell::new(0, 0)), false);
        }
        let mut game = self.game_in_play();
        let played = match self.chance.random_range(0..40) {
            0 => Move::Open(*covered(&game, true).choose(&mut self.chance).unwrap()),
            1..10 => Move::Mark(*covered(&game, true).choose(&mut self.chance).unwrap()),
            _ => Move::Open(covered(&game, false).first().copied().unwrap_or(Cell::new(0, 0))),
        };
        game.apply(Event { time_ms: 0, action: Action::Move(played) }).ok();
        (played, game.status().is_over())
    }

    /// Rebuilds the current game by replaying the shown moves on the layout in its journal.
    fn game_in_play(&self) -> Game {
        let [journal] = &self.home.journals()[..] else { panic!("there is not just one game") };
        let log = self.home.read(journal);
        let rows = log.split_once("Lay([").unwrap().1.split_once(']').unwrap().0;
        let layout = common::layout(&rows.replace(['"', ','], " "));
        let actions = [Action::Lay(layout.clone())].into_iter();
        let actions = actions.chain(self.shown.iter().copied().map(Action::Move));
        Game::replay(Setup::new(layout.spec()), actions.map(|action| Event { time_ms: 0, action }))
            .unwrap()
    }

    fn kill_within(&mut self, console: &mut Running, step: usize) {
        kill_within(console, self.took[step], &mut self.chance);
    }

    /// Opens the data directory as the next run would, and checks that nothing was lost or
    /// duplicated. Returns whether the unanswered move was saved.
    fn check(&mut self, unanswered: Option<Move>) -> bool {
        let mut session = self.home.session();
        assert!(session.profile.take_notices().is_empty());
        let history: Vec<GameResult> = self.home.history();
        let stored = if history.len() == self.finished {
            moves(session.live().game())
        } else {
            self.finished += 1;
            assert!(!session.live().saved().is_unfinished());
            moves(&session.profile.dir().read_replay(history[self.finished - 1].game).unwrap().game)
        };
        let with_unanswered: Vec<Move> = self.shown.iter().copied().chain(unanswered).collect();
        assert!(
            stored == self.shown || stored == with_unanswered,
            "{stored:?} for {with_unanswered:?}"
        );
        assert_eq!(history.len(), self.finished);

        let mut wins = BTreeMap::<_, Vec<_>>::new();
        for played in history.iter().filter(|played| played.won && played.ranked) {
            wins.entry(played.table).or_default().push((played.stats.time_ms, played.game));
        }
        assert_eq!(session.profile.leaderboard().tables().len(), wins.len());
        for (table, mut wins) in wins {
            wins.sort_by_key(|&(time_ms, _)| time_ms);
            let scores = session.profile.leaderboard().scores(table).iter();
            assert!(scores.map(|score| (score.time_ms, score.game)).eq(wins.into_iter().take(10)));
        }
        let has_unanswered = stored.len() > self.shown.len();
        self.shown = if session.live().saved().is_unfinished() { stored } else { Vec::new() };
        has_unanswered
    }
}
