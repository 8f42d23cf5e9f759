//! What the strip says about the game being played.

use super::board::Overlay;
use super::command::Command;
use super::strip::Strip;
use super::widgets::Button;
use crate::game::{Futile, Status};
use crate::live::{Dealing, Hinting, Session};
use crate::solver::proof::Hint;
use crate::store::{Notice, Trouble};
use crate::text::{self, HintPage, Pointing, tr};

/// `blocked` is whether the last click met a mark, where there is no animation to say so.
pub fn strip(
    session: &Session,
    overlay: &Overlay<'_>,
    notices: &[Notice],
    blocked: bool,
) -> Strip<Command> {
    let live = session.live();
    if let Some(dealing) = live.dealing() {
        return deal(dealing);
    }
    match (live.game().status(), notices.last()) {
        (Status::Won, _) => {
            won(session).with(Button::primary(tr!("play-again")), Some(Command::NewGame))
        }
        (Status::Lost, _) => lost(session),
        (_, Some(notice)) if live.hint().is_none() => warning(notice)
            .with(Button::plain(tr!("details")), Some(Command::Notices))
            .with(Button::plain(tr!("ok")), Some(Command::ClearNotices)),
        (Status::Ready, _) if !live.shows_odds() => ready(session),
        _ => playing(session, overlay, blocked),
    }
}

fn deal(dealing: Dealing) -> Strip<Command> {
    match dealing {
        Dealing::Running { progress } => {
            Strip { progress: Some(progress), ..Strip::saying(tr!("dealing"), String::new()) }
                .with(Button::plain(tr!("cancel")), Some(Command::Dismiss))
        }
        Dealing::Failed { start } => {
            Strip { warns: true, ..Strip::saying(tr!("no-board"), tr!("no-board-detail")) }
                .with(Button::plain(tr!("deal-classic")), Some(Command::NoGuess))
                .with(Button::plain(tr!("deal-again")), Some(Command::DealAgain(start)))
        }
    }
}

fn ready(session: &Session) -> Strip<Command> {
    let advice = match session.live().start_cell() {
        Some(_) => tr!("ready-start-cell"),
        // Someone who has won before needs no telling.
        None if session.leaderboard().tables().is_empty() => tr!("ready-newcomer"),
        None => String::new(),
    };
    let strip = Strip::saying(String::new(), advice);
    if session.can_bring_back() {
        strip.with(Button::plain(tr!("bring-back")), Some(Command::BringBack))
    } else {
        strip
    }
}

fn playing(session: &Session, overlay: &Overlay<'_>, blocked: bool) -> Strip<Command> {
    let (live, game) = (session.live(), session.live().game());
    let undo = |strip: Strip<Command>| {
        strip.with(Button::plain(tr!("undo")), game.can_undo().then_some(Command::Undo))
    };
    let hint = |strip: Strip<Command>| {
        strip.with(
            Button::plain(tr!("hint")),
            (game.status() == Status::Playing).then_some(Command::Hint),
        )
    };
    match live.hint() {
        Some(Hinting::Thinking) => hint(undo(Strip::saying(String::new(), tr!("hint-thinking")))),
        Some(Hinting::Ready(given, page)) => {
            let said = text::hint(given, page, game.position(), Pointing::Drawing);
            let (label, command) = next_page(given, page)
                .map_or((tr!("hint-done"), Command::Dismiss), |label| (label, Command::Hint));
            Strip::saying(said.title, said.body).with(Button::plain(label), Some(command))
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
            hint(undo(
                Strip::saying(title, body)
                    .with(Button::quiet(tr!("hide-odds")), Some(Command::Odds)),
            ))
        }
        None => hint(undo(Strip::saying(
            String::new(),
            if blocked { text::futile(Futile::Protected) } else { String::new() },
        ))),
    }
}

/// The label of the button that turns the page, unless this is the last.
pub fn next_page(hint: &Hint, page: HintPage) -> Option<String> {
    (!page.is_last_of(hint)).then(|| match page {
        HintPage::Region => tr!("hint-which"),
        HintPage::Cell => tr!("hint-why"),
        HintPage::Step(_) => tr!("hint-next"),
    })
}

fn lost(session: &Session) -> Strip<Command> {
    let (live, game) = (session.live(), session.live().game());
    let strip = match live.hint() {
        Some(Hinting::Ready(hint @ Hint::Safe(_), page)) => {
            let said = text::hint(hint, page, game.position(), Pointing::Drawing);
            let strip = match page {
                HintPage::Step(_) => Strip::saying(said.title, said.body),
                _ => Strip::saying(tr!("lost"), tr!("lost-safe-move")),
            };
            match next_page(hint, page) {
                Some(label) => strip.with(Button::plain(label), Some(Command::Hint)),
                None => strip,
            }
        }
        _ => {
            let (opened, safe) = (game.opened().len(), game.setup().spec.safe_cells());
            Strip::saying(
                tr!("lost"),
                tr!(
                    "lost-detail",
                    opened = opened,
                    safe = safe,
                    time = text::exact_time(game.time_ms())
                ),
            )
        }
    };
    let explains = matches!(live.hint(), Some(Hinting::Ready(_, HintPage::Step(_))));
    let strip = strip.with(Button::plain(tr!("undo")), game.can_undo().then_some(Command::Undo));
    if explains {
        strip
    } else {
        strip.with(Button::primary(tr!("play-again")), Some(Command::NewGame))
    }
}

fn won(session: &Session) -> Strip<Command> {
    let live = session.live();
    let title = tr!("won", time = text::exact_time(live.game().time_ms()));
    let name =
        session.leaderboard().scores(live.table()).iter().find(|score| score.game == live.id());
    let body = match (live.game().practice(), session.place().zip(name)) {
        (Some(reason), _) => text::practice(reason),
        _ if live.has_unsaved_result() => tr!("won-unsaved"),
        (None, Some((place, score))) => {
            tr!("won-placed", place = place, name = text::printable(score.name.as_str()))
        }
        (None, None) => tr!("won-unplaced"),
    };
    let strip = Strip::saying(title, body);
    match session.place() {
        Some(_) => strip.with(Button::plain(tr!("see-score")), Some(Command::Scores)),
        None => strip,
    }
}

fn warning(notice: &Notice) -> Strip<Command> {
    let (title, body) = match notice {
        Notice::Damaged(_) => (tr!("warn-damaged"), tr!("warn-damaged-detail")),
        Notice::Trouble(Trouble::Newer(_)) => (tr!("warn-newer"), tr!("warn-left-alone")),
        Notice::Trouble(Trouble::Read(..)) => (tr!("warn-read"), tr!("warn-left-alone")),
        Notice::Trouble(Trouble::Write(..) | Trouble::NoDirectory) => {
            (tr!("warn-save"), tr!("warn-save-detail"))
        }
        Notice::SavingAgain => (String::new(), text::notice(notice)),
    };
    Strip { warns: true, ..Strip::saying(title, body) }
}
