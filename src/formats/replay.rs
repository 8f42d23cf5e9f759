//! Our own replay: a game's record in RON.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::record::{StoredClicks, StoredEvent, StoredSetup};
use super::{Fault, MAX_EVENTS, Misread, Whereabouts};
use crate::game::Game;
use crate::review::Replay;

const VERSION: u64 = 1;
/// What file managers know a replay by, among other RON files.
const FIRST_LINE: &str = "// Minesweeper replay\n";

#[derive(Serialize, Deserialize)]
struct StoredReplay {
    version: u64,
    player: String,
    date: Option<Timestamp>,
    setup: StoredSetup,
    clicks: StoredClicks,
    events: Vec<StoredEvent>,
}

pub fn write(replay: &Replay) -> String {
    let stored = StoredReplay {
        version: VERSION,
        player: replay.player.clone(),
        date: replay.date,
        setup: replay.game.setup().into(),
        clicks: replay.clicks.into(),
        events: replay.game.events().iter().map(StoredEvent::from).collect(),
    };
    let layout = ron::ser::PrettyConfig::new().depth_limit(2).indentor("").separator("");
    format!(
        "{FIRST_LINE}{}\n",
        ron::ser::to_string_pretty(&stored, layout).expect("stored types are plain data")
    )
}

pub fn read(text: &str) -> Result<Replay, Misread> {
    let on_line = |line, fault| Misread { at: Whereabouts::Line(line), fault };
    if text.lines().count() > MAX_EVENTS + 100 {
        return Err(on_line(MAX_EVENTS, Fault::TooManyEvents));
    }
    let parsed = ron::from_str::<StoredReplay>(text);
    let version = parsed
        .as_ref()
        .map(|stored| stored.version)
        .ok()
        .or_else(|| super::record::version_of(text));
    if version > Some(VERSION) {
        return Err(on_line(1, Fault::Newer));
    }
    let stored = parsed.map_err(|error| {
        let is_at_end =
            error.span.end.line >= text.lines().count() && !text.trim_end().ends_with("\n)");
        on_line(
            error.span.end.line,
            if is_at_end { Fault::CutOff } else { Fault::Syntax(error.code.to_string()) },
        )
    })?;
    let mut game = Game::new(stored.setup.restore().map_err(|_| on_line(1, Fault::Foreign))?);
    for (event, number) in stored.events.into_iter().zip(1..) {
        let fault = if number > MAX_EVENTS { Fault::TooManyEvents } else { Fault::Foreign };
        let applied = event
            .restore()
            .ok()
            .filter(|_| number <= MAX_EVENTS)
            .and_then(|event| game.apply(event).ok());
        applied.ok_or(Misread { at: Whereabouts::Event(number), fault })?;
    }
    Ok(Replay { game, player: stored.player, date: stored.date, clicks: stored.clicks.into() })
}
