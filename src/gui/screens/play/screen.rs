use egui::{Context, Event, Popup, Rect, Ui, pos2};

use super::commentary::{self, Blocked};
use super::ready::Experience;
use super::{cards, covers, daily, ending, race, status_bar, top_bar};
use crate::game::{Effect, Futile, Mode, Move, Status};
use crate::gui::bindings::{self, Scope};
use crate::gui::board::{
    BoardView, ClickSettings, Controls, Motion, Overlay, Picture, SECONDS_TO_SEE_THE_END, Subject,
};
use crate::gui::command::{Barred, Command, Help};
use crate::gui::layout::{Layout, canvas};
use crate::gui::screens::strip::Strip;
use crate::gui::theme::{self, Palette};
use crate::gui::widgets::{self, Counters};
use crate::session::{Hinting, Overview, Session};
use crate::solver::proof::Hint;
use crate::store::{Assists, GameId, Learnt, Notice};

pub struct Play {
    pub view: BoardView,
    /// The game that the view was last fitted to.
    view_of: Option<GameId>,
    pub controls: Controls,
    motion: Motion,
    /// The last click was turned away, and the strip says why.
    pub blocked: Option<Blocked>,
    pub overview: Overview,
    /// The day's results have just been copied.
    pub has_copied: bool,
    last_move_at: f64,
    /// The help that was asked for once, and that the strip asks about.
    pub asking: Option<Help>,
    /// What was last asked for, if Competition rules turned it away.
    pub barred: Option<Barred>,
    /// The mode that the key for no-guess boards last left, and goes back to.
    pub mode_before: Option<Mode>,
    /// The score whose name can be edited.
    pub latest_score: Option<GameId>,
    /// It has been neither done nor skipped.
    pub offers_first_lesson: bool,
    /// Of a game that the best times do not hold, such as a daily board.
    has_won: bool,
}

impl Play {
    pub fn new(session: &Session) -> Self {
        Self {
            view: BoardView::new("game", session.live().game().grid()),
            view_of: None,
            controls: Controls::default(),
            motion: Motion::Still,
            blocked: None,
            overview: Overview::default(),
            has_copied: false,
            last_move_at: 0.0,
            asking: None,
            barred: None,
            mode_before: None,
            latest_score: None,
            offers_first_lesson: !session.profile.learnt().0.contains(&Learnt::FirstLesson),
            has_won: session.profile.leaderboard().tables().is_empty()
                && session.profile.daily_attempts().wins() > 0,
        }
    }

    fn experience(&self, session: &Session) -> Experience {
        if self.has_won || !session.profile.leaderboard().tables().is_empty() {
            Experience::HasWon
        } else if self.offers_first_lesson {
            Experience::Untaught
        } else {
            Experience::Taught
        }
    }

    /// Call it whenever the session may have changed games.
    pub fn fit_view(&mut self, session: &Session) {
        let live = session.live();
        if self.view.grid() != live.game().grid() {
            self.view = BoardView::new("game", live.game().grid());
        }
        self.view.fix_cell_size(session.profile.settings().cell_size);
        if self.view_of.replace(live.id()) != Some(live.id()) {
            self.view.forget_game();
            self.asking = None;
            if let Some(cell) = live.start_cell().or(live.game().last_move().map(Move::cell)) {
                self.view.put_cursor_at(cell);
            }
        }
    }

    pub fn stop_motion(&mut self) {
        (self.motion, self.blocked, self.has_copied) = (Motion::Still, None, false);
    }

    pub fn handle(&mut self, ctx: &Context, event: &Event, session: &Session) -> Option<Command> {
        let game = session.live().game();
        let given =
            |scope| bindings::command(ctx, scope, event).filter(|_| self.view.has_keyboard(ctx));
        if game.status() == Status::Paused {
            self.controls.skip(ctx, event);
            return given(Scope::Paused);
        }
        if game.status().is_over()
            && ctx.time() - self.last_move_at > SECONDS_TO_SEE_THE_END
            && let Some(command) = given(Scope::Finished)
        {
            let onward = daily::onward(session.live(), self.overview.today());
            let command = onward.map_or(command, |(_, onward)| onward);
            return Some(session.live().ghost().map_or(command, |_| Command::TryAgain));
        }
        let settings = self.click_settings(session);
        let played = self.controls.handle(ctx, event, &mut self.view, game.position(), settings);
        match *event {
            // A finger has no path from one click to the next.
            Event::PointerMoved(_) if ctx.input(|input| input.any_touches()) => None,
            Event::PointerMoved(point) => self.view.point_at(point).map(Command::Point),
            _ => played.map(Command::Move),
        }
    }

    /// What happens by time alone.
    pub fn wait(&mut self, ctx: &Context, session: &Session) -> Option<Command> {
        let (position, settings) = (session.live().game().position(), self.click_settings(session));
        let hold_ms = session.profile.settings().long_press_ms;
        self.controls
            .long_press(ctx, &self.view, position, settings.flagging, hold_ms)
            .map(Command::Move)
    }

    pub fn follow_move(&mut self, ctx: &Context, played: Move, effect: Effect, session: &Session) {
        let animates = theme::animates(ctx, session.profile.settings());
        if animates {
            self.motion = Motion::after(played, effect, ending::of(session), ctx.time());
        }
        self.blocked = (effect == Effect::Futile(Futile::Protected)).then_some(Blocked::Marked);
        self.last_move_at = ctx.time();
        self.has_won |= session.live().game().status() == Status::Won;
        if session.has_score() {
            self.latest_score = Some(session.live().id());
        }
    }

    /// `in_front` is whether no dialog lies over it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        notices: &[Notice],
        in_front: bool,
        commands: &mut Vec<Command>,
    ) {
        let (live, game) = (session.live(), session.live().game());
        let layout = Layout::of_game(canvas(ui), game.grid(), session.profile.settings().counters);
        let takes_moves = matches!(game.status(), Status::Ready | Status::Playing);
        let playable = takes_moves && !Popup::is_any_open(ui);
        let chords = session.profile.settings().left_click_chords;
        let pointer =
            self.controls.pointer(ui, &self.view, game.position(), chords).filter(|_| playable);

        top_bar::show(ui, layout.bar, session, self.view.overflows(), commands);
        let pressing = playable && self.controls.is_pressing();
        let (ending, motion) = (ending::of(session), self.motion);
        status_bar::show(ui, layout.status, live, pressing, (ending, motion), commands);
        let hint = match live.hint() {
            // A risk would be untrue of a guess that cannot lose.
            Some(Hinting::Ready(Hint::Guess { .. }, _)) if live.forced().is_some() => None,
            Some(Hinting::Ready(hint, page)) => Some((hint, page)),
            _ => None,
        };
        let assists = if takes_moves { session.assists() } else { Assists::default() };
        let (subject, overlay) = (
            Subject::Game(game),
            &Overlay { assists, ..Overlay::new(live.odds(), hint, game.grid()) },
        );
        let (start, path) = (live.start_cell(), &race::pointer(ui, session));
        let picture =
            Picture { pointer, start, motion, ending, path, ..Picture::still(subject, overlay) };
        let card = self.view.show(ui, layout.board, picture);
        self.view.set_default_focus(ui);
        if game.status() == Status::Paused && in_front && covers::pause_cover(ui, card) {
            commands.push(Command::Pause);
        }
        let (experience, today) = (self.experience(session), self.overview.today());
        let strip = self.asking.map_or_else(
            || commentary::strip(session, overlay, notices, self.blocked, experience, today),
            |help| commentary::ask(help, live),
        );
        let strip = daily::ending(strip, live, today, self.has_copied);
        let strip = self.barred.map_or(strip, commentary::barred);
        let has_cards = game.layout().is_none() && live.dealing().is_none() && notices.is_empty();
        self.show_strip(ui, strip, &layout, has_cards, session, commands);
        if let Some(side) = layout.side {
            widgets::card(ui, side, 12.0, Palette::of(ui).line);
            commands.extend(Counters::of_game(session).panel(ui, side));
        }
        commands.extend(layout.band.and_then(|band| Counters::of_game(session).band(ui, band)));
    }

    /// With what shares its place: the minimap, the open-or-flag toggle and the cards.
    fn show_strip(
        &mut self,
        ui: &mut Ui,
        strip: Strip<Command>,
        &Layout { strip: whole, narrow, .. }: &Layout,
        has_cards: bool,
        session: &Session,
        commands: &mut Vec<Command>,
    ) {
        let (live, size) = (session.live(), covers::TOGGLE);
        let takes_moves = matches!(live.game().status(), Status::Ready | Status::Playing);
        let has_toggle = takes_moves && self.has_toggle(session);
        let has_minimap = !(narrow && has_cards) && strip.has_room_for_minimap(ui, whole, narrow);
        let minimap = match has_minimap {
            true => self.view.show_minimap(ui, whole, Subject::Game(live.game())),
            false => 0.0,
        };
        let stacked = narrow && !(has_cards && strip.buttons.is_empty());
        let indent = minimap + if has_toggle && !stacked { size.x + 8.0 } else { 0.0 };
        let places =
            has_cards.then(|| cards::places(ui, &strip, whole, narrow, stacked, indent)).flatten();
        let words = places.map_or(whole, |places| places.words);
        if has_toggle {
            let row = places.map_or(whole, |it| if narrow { it.words } else { it.cards });
            let corner = match stacked {
                true => pos2(whole.left(), row.bottom() - size.y - 4.0),
                false => pos2(whole.left() + minimap, row.center().y - size.y / 2.0),
            };
            let flagging = live.saved().flagging;
            let flipped = covers::flag_toggle(ui, Rect::from_min_size(corner, size), flagging);
            commands.extend(flipped.then_some(Command::Flagging(!flagging)));
        }
        commands.extend(strip.show(ui, words, stacked, indent));
        let (experience, today) = (self.experience(session), self.overview.today());
        commands.extend(places.and_then(|it| cards::show(ui, it.cards, experience, today)));
    }

    fn has_toggle(&self, session: &Session) -> bool {
        session.profile.settings().flag_toggle
            || session.live().saved().flagging
            || self.controls.has_been_touched()
    }

    fn click_settings(&self, session: &Session) -> ClickSettings {
        ClickSettings {
            chords: session.profile.settings().left_click_chords,
            swapped_buttons: session.profile.settings().swapped_buttons,
            flagging: session.live().saved().flagging,
        }
    }
}
