//! What the strip says about the game being played.

use crate::game::{Futile, Grade, Mode, Status};
use crate::gui::board::Overlay;
use crate::gui::command::{Command, Help};
use crate::gui::screens::strip::Strip;
use crate::gui::widgets::Button;
use crate::replay::Verdict;
use crate::session::{Dealing, Hinting, LiveGame, Session};
use crate::solver::proof::{Hint, HintPage};
use crate::store::{Notice, StoreError};
use crate::text::{self, Pointing, Said, tr};

/// `blocked` is whether the last click missed the daily start, or met a mark with no animation to say so.
pub fn strip(
    session: &Session,
    overlay: &Overlay<'_>,
    notices: &[Notice],
    blocked: bool,
    offers_first_lesson: bool,
) -> Strip<Command> {
    let live = session.live();
    if let Some(dealing) = live.dealing() {
        return deal(dealing, live.table().mode);
    }
    match (live.game().status(), notices.last()) {
        (Status::Won, _) => onwards(won(session)),
        (Status::Lost, _) => onwards(lost(session)),
        (_, Some(notice)) if live.hint().is_none() => warning(notice)
            .with(Button::plain(tr!("details")), Some(Command::Notices))
            .with(Button::plain(tr!("ok")), Some(Command::ClearNotices)),
        (Status::Ready, _) if offers_first_lesson && is_first_board(session) => {
            Strip::saying(String::new(), tr!("first-offer"))
                .with(Button::quiet(tr!("first-decline")), Some(Command::DeclineFirstLesson))
                .with(Button::plain(tr!("first-take")), Some(Command::FirstLesson))
        }
        (Status::Ready, _) => ready(session, blocked),
        _ => playing(session, overlay, blocked),
    }
}

/// Help cannot be taken back, so a game that counts asks first.
pub fn ask(help: Help, live: &LiveGame) -> Strip<Command> {
    let (title, label, command) = match help {
        Help::Undo => (tr!("ask-undo"), tr!("undo"), Command::Undo),
        Help::Hint => (tr!("ask-hint"), tr!("ask-show"), Command::Hint),
        Help::Odds => (tr!("ask-odds"), tr!("ask-show"), Command::Odds),
        Help::Retry => (tr!("ask-retry"), tr!("deal-again"), Command::TryAgain),
    };
    let cost = if live.daily().is_some() { tr!("ask-cost-daily") } else { tr!("ask-cost") };
    // The harmless answer lies under a pointer that clicks twice.
    Strip { warns: true, ..Strip::saying(title, cost) }
        .with(Button::plain(label), Some(command))
        .with(Button::primary(tr!("ask-play-on")), Some(Command::Dismiss))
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

/// Someone who has won before needs no telling.
fn is_newcomer(session: &Session) -> bool {
    session.profile.leaderboard().tables().is_empty()
}

/// A newcomer's plain board, about which the strip has nothing more pressing to say.
fn is_first_board(session: &Session) -> bool {
    let live = session.live();
    is_newcomer(session)
        && live.table().mode == Mode::Classic
        && live.game().layout().is_none()
        && live.start_cell().is_none()
        && !session.can_bring_back()
}

fn ready(session: &Session, blocked: bool) -> Strip<Command> {
    if blocked && session.live().start_cell().is_some() {
        return Strip { warns: true, ..Strip::saying(tr!("ready-start-cell"), String::new()) };
    }
    let advice = match session.live().start_cell() {
        Some(_) => tr!("ready-start-cell"),
        None if session.live().game().layout().is_some() => tr!("ready-no-start"),
        None if session.profile.settings().swapped_buttons => tr!("swapped-buttons-detail"),
        None => match session.live().table().mode {
            Mode::Classic if is_newcomer(session) => tr!("ready-newcomer"),
            Mode::Classic => String::new(),
            Mode::Fair => tr!("ready-fair"),
            Mode::NoGuess(None) => tr!("ready-no-guess"),
            Mode::NoGuess(Some(Grade::Easy)) => tr!("ready-easy"),
            Mode::NoGuess(Some(Grade::Medium)) => tr!("ready-medium"),
            Mode::NoGuess(Some(Grade::Hard)) => tr!("ready-hard"),
            Mode::NoGuess(Some(Grade::Evil)) => tr!("ready-evil"),
        },
    };
    let strict = session.live().game().setup().strict.then(|| tr!("strict-detail"));
    let advice = text::paragraph([advice].into_iter().chain(strict));
    let strip = Strip::saying(String::new(), advice);
    if session.can_bring_back() {
        strip.with(Button::quiet(tr!("bring-back")), Some(Command::BringBack))
    } else {
        strip
    }
}

fn playing(session: &Session, overlay: &Overlay<'_>, blocked: bool) -> Strip<Command> {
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
        None if !blocked && let Some(Said { title, body }) = text::ruling(game) => {
            hint(undo(Strip::saying(title, body)))
        }
        None => {
            let words = match game.status() {
                _ if blocked => text::futile(Futile::Protected),
                Status::Playing if is_newcomer(session) => tr!("playing-newcomer"),
                _ => String::new(),
            };
            // The rules are read out at the first move, and not again after each hint.
            let spoken = (!blocked && game.can_undo()).then(String::new);
            hint(undo(Strip { spoken, ..Strip::saying(String::new(), words) }))
        }
    }
}

fn onwards(strip: Strip<Command>) -> Strip<Command> {
    Strip { tooltip: Some(tr!("figures-explained")), ..strip }
        .with(Button::plain(tr!("review")), Some(Command::ReviewGame))
        .with(Button::primary(tr!("play-again")), Some(Command::NewGame))
}

/// The game's figures, and under them what else there is to say.
fn figures(session: &Session, remark: Option<String>) -> String {
    let lines = session.live().summary().map(text::figures).into_iter().chain(remark);
    lines.collect::<Vec<_>>().join("\n")
}

fn lost(session: &Session) -> Strip<Command> {
    let (live, game) = (session.live(), session.live().game());
    let fatal = live.summary().and_then(|summary| summary.fatal);
    let title = (fatal.filter(|fatal| fatal.verdict != Verdict::Unknown))
        .map_or_else(|| tr!("lost"), |fatal| text::verdict(&fatal, true));
    let (title, ruling) = match text::ruling(game) {
        Some(said) if said.body.is_empty() => (said.title, None),
        said => (title, said.map(|said| said.body)),
    };
    let strip = match live.hint() {
        Some(Hinting::Ready(hint, page)) => {
            let safe = text::hint(hint, page, game.position(), Pointing::Coordinates).in_one_line();
            let after_ruling = |words| text::paragraph(ruling.clone().into_iter().chain([words]));
            let body = figures(session, Some(after_ruling(tr!("lost-safe-move"))));
            let spoken = Said { title: title.clone(), body: after_ruling(safe) }.in_one_line();
            Strip { spoken: Some(spoken), ..Strip::saying(title, body) }
        }
        _ => Strip::saying(title, figures(session, ruling)),
    };
    strip.with(Button::plain(tr!("undo")), game.can_undo().then_some(Command::Undo))
}

fn won(session: &Session) -> Strip<Command> {
    let live = session.live();
    let title = match (session.place(), session.profile.leaderboard().scores(live.table())) {
        (Some(1), [best, former, ..]) => {
            tr!("won-best", margin = text::seconds(former.time_ms - best.time_ms))
        }
        (Some(1), _) => tr!("won-first"),
        (Some(place), _) => tr!("won-placed", place = place),
        (None, _) => tr!("won"),
    };
    let remark = match live.game().practice() {
        _ if session.profile.has_unsaved_result(live.id()) => Some(tr!("won-unsaved")),
        reason => reason.filter(|_| live.daily().is_none()).map(text::practice),
    };
    let strip = Strip::saying(title, figures(session, remark));
    match (session.place(), live.daily()) {
        (Some(_), _) => strip.with(Button::plain(tr!("see-score")), Some(Command::Scores)),
        (_, Some(_)) => strip.with(Button::plain(tr!("see-score")), Some(Command::Daily)),
        _ => strip,
    }
}

fn warning(notice: &Notice) -> Strip<Command> {
    let (title, body) = match notice {
        Notice::Damaged(_) => (tr!("warn-damaged"), tr!("warn-damaged-detail")),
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
