//! What the strip says about the game being played.

use super::ready::{self, Experience};
use super::{ending, race};
use crate::game::{Futile, Mode, Status};
use crate::gui::board::Overlay;
use crate::gui::command::{Barred, Command, Help};
use crate::gui::screens::strip::Strip;
use crate::gui::widgets::Button;
use crate::session::{Dealing, Hinting, LiveGame, Session, Today};
use crate::solver::proof::{Hint, HintPage};
use crate::store::{Notice, StoreError};
use crate::text::{self, Said, tr};

/// Why the last click opened nothing.
#[derive(Clone, Copy, PartialEq)]
pub enum Blocked {
    /// A daily board begins on its start.
    OffStart,
    Marked,
}

pub fn strip(
    session: &Session,
    overlay: &Overlay<'_>,
    notices: &[Notice],
    blocked: Option<Blocked>,
    experience: Experience,
    today: Option<&Today>,
) -> Strip<Command> {
    let live = session.live();
    if let Some(dealing) = live.dealing() {
        return deal(dealing, live.table().mode);
    }
    let strip = match (live.game().status(), notices.last()) {
        (Status::Won | Status::Lost, _) => ending::strip(session),
        (_, Some(notice)) if live.hint().is_none() => warning(notice)
            .with(Button::plain(tr!("details")), Some(Command::Notices))
            .with(Button::plain(tr!("ok")), Some(Command::ClearNotices)),
        (Status::Ready, _) if let Some(strip) = race::strip(live) => strip,
        (Status::Ready, _) => ready::strip(session, experience, today),
        _ => playing(session, overlay, experience),
    };
    match blocked {
        None => strip,
        Some(Blocked::OffStart) => {
            Strip { warns: true, ..Strip::saying(tr!("ready-start-cell"), String::new()) }
        }
        // The move itself has been spoken of.
        Some(Blocked::Marked) => Strip {
            spoken: Some(String::new()),
            buttons: strip.buttons,
            ..Strip::saying(String::new(), text::futile(Futile::Protected))
        },
    }
}

/// Help cannot be taken back, so a game that counts asks first.
pub fn ask(help: Help, live: &LiveGame) -> Strip<Command> {
    let (title, label, command) = match help {
        Help::Undo => (tr!("ask-undo"), tr!("undo"), Command::Undo),
        Help::Hint => (tr!("ask-hint"), tr!("ask-show"), Command::Hint),
        Help::Odds => (tr!("ask-odds"), tr!("ask-show"), Command::Odds),
        Help::Analysis => (tr!("ask-analysis"), tr!("ask-show"), Command::Analyse),
        Help::Retry => (tr!("ask-retry"), tr!("deal-again"), Command::TryAgain),
    };
    let cost = if live.daily().is_some() { tr!("ask-cost-daily") } else { tr!("ask-cost") };
    // The harmless answer lies under a pointer that clicks twice.
    Strip { warns: true, ..Strip::saying(title, cost) }
        .with(Button::plain(label), Some(command))
        .with(Button::primary(tr!("ask-play-on")), Some(Command::Dismiss))
}

pub fn barred(barred: Barred) -> Strip<Command> {
    let title = match barred {
        Barred::Pause => tr!("competition-no-pause"),
        Barred::Help => tr!("competition-no-help"),
    };
    Strip::saying(title, tr!("competition-why"))
        .with(Button::plain(tr!("settings")), Some(Command::Settings))
        .with(Button::primary(tr!("ok")), Some(Command::Dismiss))
}

fn deal(dealing: Dealing, mode: Mode) -> Strip<Command> {
    match dealing {
        Dealing::Running { progress } => {
            Strip { progress: Some(progress), ..Strip::saying(tr!("dealing"), String::new()) }
                .with(Button::plain(tr!("cancel")), Some(Command::Dismiss))
        }
        Dealing::Failed { start, nearest: nearest @ Some(_) } => {
            let (grade, name) = (text::grade(mode.grade()), text::grade(nearest));
            let (title, body) =
                (tr!("no-grade", grade = grade), tr!("no-grade-detail", nearest = name.clone()));
            let offer = Command::DealAgain(Mode::NoGuess(nearest), start);
            Strip { warns: true, ..Strip::saying(title, body) }
                .with(Button::plain(tr!("deal-again")), Some(Command::DealAgain(mode, start)))
                .with(Button::primary(tr!("deal-nearest", nearest = name)), Some(offer))
        }
        Dealing::Failed { start, nearest: None } => {
            Strip { warns: true, ..Strip::saying(tr!("no-board"), tr!("no-board-detail")) }
                .with(Button::plain(tr!("deal-classic")), Some(Command::Mode(Mode::Classic)))
                .with(Button::plain(tr!("deal-again")), Some(Command::DealAgain(mode, start)))
        }
    }
}

fn playing(session: &Session, overlay: &Overlay<'_>, experience: Experience) -> Strip<Command> {
    let (live, game) = (session.live(), session.live().game());
    let cost = || game.practice().is_none().then(|| tr!("makes-practice"));
    let undo = |strip: Strip<Command>| {
        let button = Button::plain(tr!("undo")).explained(cost());
        strip.with(button, game.can_undo().then_some(Command::Undo))
    };
    let hint = |strip: Strip<Command>| {
        let command = (game.status() == Status::Playing).then_some(Command::Hint);
        strip.with(Button::plain(tr!("hint")).explained(cost()), command)
    };
    match live.hint() {
        None if game.is_competition() => {
            let Said { title, body } = text::ruling(game).unwrap_or_default();
            Strip::saying(title, body)
        }
        Some(Hinting::Thinking) => hint(undo(Strip::saying(String::new(), tr!("hint-thinking")))),
        Some(Hinting::Ready(given, page)) => {
            let done = Button::primary(tr!("hint-done"));
            let turns = [Command::HintBack, Command::Hint];
            let strip = Strip::of_hint(given, page, game.position(), turns, done);
            match live.forced().filter(|_| page == HintPage::Region).map(text::forced) {
                None => strip,
                // The best guess and its risk do not matter where none can lose.
                Some(Said { title, body }) if matches!(given, Hint::Guess { .. }) => {
                    Strip { title, body, spoken: None, ..strip }
                }
                Some(Said { body: forced, .. }) => {
                    let and_forced = |words| text::paragraph([words, forced.clone()]);
                    Strip {
                        body: and_forced(strip.body),
                        spoken: strip.spoken.map(and_forced),
                        ..strip
                    }
                }
            }
        }
        None if live.shows_odds() => {
            let title = match overlay.odds {
                Some(odds) if !odds.is_exact() => tr!("odds-estimated"),
                _ => tr!("odds-exact"),
            };
            let body = match overlay.odds_elsewhere(game.position()) {
                Some(risk) => tr!("odds-elsewhere", risk = text::percent(risk)),
                None if overlay.odds.is_none() => tr!("hint-thinking"),
                None => String::new(),
            };
            let hide = Button::plain(tr!("hide-odds"));
            hint(Strip::saying(title, body).with(hide, Some(Command::Odds)))
        }
        None if let Some(Said { title, body }) = text::ruling(game) => {
            hint(undo(Strip::saying(title, body)))
        }
        None if let Some(strip) = race::strip(live) => hint(undo(strip)),
        None => {
            let words = match game.status() {
                Status::Playing if experience < Experience::HasWon => tr!("playing-newcomer"),
                _ => String::new(),
            };
            // The rules are read out at the first move, and not again after each hint.
            let spoken = game.can_undo().then(String::new);
            hint(undo(Strip { spoken, ..Strip::saying(String::new(), words) }))
        }
    }
}

fn warning(notice: &Notice) -> Strip<Command> {
    let (title, body) = match notice {
        Notice::Damaged(_) => (tr!("warn-damaged"), tr!("warn-damaged-detail")),
        Notice::Error(StoreError::DamagedImport(_)) => {
            (tr!("warn-damaged"), tr!("warn-damaged-import"))
        }
        Notice::Error(StoreError::Newer(_)) => (tr!("warn-newer"), tr!("warn-left-alone")),
        Notice::Error(StoreError::Read(..) | StoreError::Replay(..)) => {
            (tr!("warn-read"), tr!("warn-left-alone"))
        }
        Notice::Error(
            StoreError::Write(..)
            | StoreError::NoDirectory
            | StoreError::Busy
            | StoreError::Cancelled,
        ) => (tr!("warn-save"), tr!("warn-save-detail")),
        Notice::Unknown(_) => (tr!("warn-unknown"), tr!("warn-unknown-detail")),
        Notice::Error(StoreError::Unknown(_)) => (tr!("warn-unknown"), tr!("warn-left-alone")),
        Notice::Vanished(_) => (tr!("warn-vanished"), tr!("warn-vanished-detail")),
        Notice::SavingAgain => (String::new(), text::notice(notice)),
    };
    Strip { warns: true, ..Strip::saying(title, body) }
}
