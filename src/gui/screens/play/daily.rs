//! The extra text and buttons that the strip shows for a daily board.

use super::message::StripMessage;
use crate::board::Level;
use crate::game::Status;
use crate::gui::bindings::Destination;
use crate::gui::parts::Strip;
use crate::gui::screen::Command;
use crate::gui::widgets::Button;
use crate::session::{LiveGame, Today};
use crate::text::{self, TitledText, tr};

/// Introduces the board before the first click, and warns if a win won't count towards the streak.
pub fn introduction(live: &LiveGame, today: Option<&Today>) -> Option<TitledText> {
    let ((day, level), today) = (live.daily()?, today?);
    let body = match today.attempts.on(day, level) {
        Some(first) if first.game != live.id() => tr!("daily-not-first"),
        _ if day < today.date => tr!("daily-won-late"),
        _ => String::new(),
    };
    Some(TitledText { title: tr!("daily-of", date = text::day(day)), body })
}

/// Returns the button for what to do next: play another unfinished level from the same day, or else
/// open the calendar.
pub fn onward(live: &LiveGame, today: Option<&Today>) -> Option<(Button, Command)> {
    let ((day, level), attempts) = (live.daily()?, &today?.attempts);
    let after = Level::ALL.into_iter().cycle().skip_while(|&other| other != level).skip(1);
    let is_open = |&other: &Level| attempts.on(day, other).is_none_or(|it| it.result.is_none());
    Some(match after.take(Level::ALL.len() - 1).find(is_open) {
        Some(next) => (
            Button::primary(tr!("daily-next")).explained(Some(text::level(next))),
            Command::PlayDaily(day, next),
        ),
        None => (Button::primary(tr!("calendar")), Destination::Daily.into()),
    })
}

/// Adapts the strip for a finished daily board. For any other game, it's returned unchanged.
pub fn ending(
    mut strip: Strip<StripMessage>,
    live: &LiveGame,
    today: Option<&Today>,
    is_copied: bool,
) -> Strip<StripMessage> {
    let (Some((day, level)), Some(Today { attempts, .. }), Some((button, command))) =
        (live.daily(), today, onward(live, today).filter(|_| strip.ending.is_some()))
    else {
        return strip;
    };
    strip.buttons.pop();
    if live.game().status() == Status::Won {
        let first = attempts.on(day, level).filter(|first| first.game == live.id());
        let remark = match first.and_then(|first| Some((first, first.result?))) {
            Some((first, _)) if first.adds_to_streak() => {
                tr!("daily-won-streak", count = attempts.streak(day, level))
            }
            Some((first, result)) if result.won && first.late => tr!("daily-won-late"),
            Some((_, result)) if result.won => tr!("daily-won-no-streak"),
            _ => tr!("daily-not-first"),
        };
        strip.body = text::paragraph([strip.body, remark]);
        let label = if is_copied { tr!("code-copied") } else { tr!("daily-copy-short") };
        let results = text::daily_results(attempts, day);
        let copy = Button::plain(label).explained(results.clone());
        strip.buttons.insert(0, (copy, results.map(StripMessage::CopyResults)));
    }
    strip.with(button, command)
}
