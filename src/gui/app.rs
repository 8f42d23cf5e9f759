use std::time::Duration;

use egui::{
    Align2, Context, Event, Id, Key, Popup, Rect, Role, Sense, Ui, ViewportCommand, WidgetInfo,
    vec2,
};

use super::board::{BoardView, Controls, Motion, Overlay, Scene};
use super::command::Command;
use super::dialogs::Dialog;
use super::layout::Layout;
use super::look::{self, Palette, bold, regular};
use super::window::Window;
use super::{commentary, status_bar, top_bar};
use crate::game::{Action, Effect, Futile, Move, Status};
use crate::live::{Dealing, Hinting, Session};
use crate::solver::proof::Hint;
use crate::store::{GameId, Notice, Table};
use crate::text::tr;

/// How long a frame waits for the solver. Nearly always that is enough, and the odds do not flicker.
const PATIENCE: Duration = Duration::from_millis(3);

/// The window's contents.
pub struct App {
    session: Session,
    window: Window,
    view: BoardView,
    /// The game that the view was last fitted to.
    view_of: Option<GameId>,
    controls: Controls,
    motion: Motion,
    /// The last click met a mark.
    blocked: bool,
    dialog: Option<Dialog>,
    /// The game that a dialog paused, and that goes on when it closes.
    paused_by_dialog: Option<GameId>,
    /// The score whose name can be edited.
    latest_score: Option<GameId>,
    notices: Vec<Notice>,
}

impl App {
    /// The context must have had [`super::install_fonts`] before the first frame.
    pub fn new(session: Session) -> Self {
        Self {
            window: Window::new(&session),
            view: BoardView::new(session.live().game().grid()),
            view_of: None,
            session,
            controls: Controls::default(),
            motion: Motion::Still,
            blocked: false,
            dialog: None,
            paused_by_dialog: None,
            latest_score: None,
            notices: Vec::new(),
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// One frame. Input comes first, so that a move shows in the frame that received it.
    pub fn show(&mut self, ui: &mut Ui) {
        look::apply_theme(ui, self.session.settings());
        ui.set_style(ui.global_style());
        self.keep_time(ui);
        self.fit_view();
        for event in ui.input(|input| input.events.clone()) {
            self.handle(ui, &event);
        }
        let ctx = ui.ctx().clone();
        self.session.on_work_done(move || ctx.request_repaint());
        if let Some((played, effect)) = self.session.work(PATIENCE) {
            self.follow_move(ui, played, effect);
        }
        self.notices.extend(self.session.take_notices());

        let commands = self.draw(ui);
        self.show_dialog(ui);
        for command in commands {
            self.run(ui, command);
        }
        self.window.follow(ui, &mut self.session);
        if matches!(self.session.live().dealing(), Some(Dealing::Running { .. })) {
            ui.request_repaint_after(Duration::from_millis(100));
        }
        if self.session.live().game().status() == Status::Playing {
            ui.request_repaint_after(Duration::from_millis(
                1000 - self.session.live().time_ms() % 1000,
            ));
        }
    }

    pub fn close(&mut self) {
        self.window.remember(&mut self.session);
        self.session.close();
    }

    fn keep_time(&mut self, ctx: &Context) {
        if ctx.input(|input| input.viewport().visible()) == Some(false) {
            self.session.pause();
        }
        self.session.tick();
    }

    fn handle(&mut self, ctx: &Context, event: &Event) {
        let covered = self.dialog.is_some() || Popup::is_any_open(ctx);
        let game = self.session.live().game();
        match Command::of_event(event) {
            Some(command) if !covered || command == Command::Quit => self.run(ctx, command),
            _ if covered => self.controls.cancel(),
            _ if game.status() == Status::Paused => {
                self.controls.cancel();
                let go_on = matches!(
                    event,
                    Event::Key { key: Key::Space | Key::Enter, pressed: true, repeat: false, .. }
                );
                if go_on && self.view.has_keyboard(ctx) {
                    self.run(ctx, Command::Pause);
                }
            }
            _ => {
                let chords = self.session.settings().left_click_chords;
                if let Some(played) =
                    self.controls.handle(ctx, event, &mut self.view, game.position(), chords)
                {
                    self.play(ctx, played);
                }
            }
        }
    }

    fn play(&mut self, ctx: &Context, played: Move) {
        // A finished game refuses the move, which is all that should happen.
        if let Ok(effect) = self.session.act(Action::Move(played)) {
            self.follow_move(ctx, played, effect);
        }
    }

    fn follow_move(&mut self, ctx: &Context, played: Move, effect: Effect) {
        if self.session.settings().animations {
            self.motion = Motion::after(played, effect, ctx.time());
        } else {
            self.blocked = effect == Effect::Futile(Futile::Protected);
        }
        if self.session.place().is_some() {
            self.latest_score = Some(self.session.live().id());
        }
    }

    fn run(&mut self, ctx: &Context, command: Command) {
        let session = &mut self.session;
        let (table, status) = (session.live().table(), session.live().game().status());
        match command {
            Command::NewGame => session.new_game(),
            Command::Level(level) => session.choose(Table { spec: level.spec(), ..table }),
            Command::TryAgain => session.retry(),
            Command::BringBack => drop(session.bring_back()),
            Command::Undo => drop(session.act(Action::Undo)),
            Command::Redo => drop(session.act(Action::Redo)),
            Command::Pause if status == Status::Paused => drop(session.act(Action::Resume)),
            Command::Pause => session.pause(),
            // Before the first click there is nothing to hint at.
            Command::Hint if status == Status::Ready => {}
            Command::Hint => drop(session.ask_for_hint()),
            Command::Odds => drop(session.toggle_odds()),
            Command::Dismiss => session.dismiss(),
            Command::NoGuess => session.choose(Table { mode: table.mode.other(), ..table }),
            Command::DealAgain(start) => self.play(ctx, Move::Open(start)),
            Command::CustomBoard => self.open(Dialog::custom_board(&self.session)),
            Command::Scores => {
                let dialog = Dialog::scores(session, self.latest_score);
                self.open(dialog);
            }
            Command::Settings => self.open(Dialog::settings(&self.session)),
            Command::Help => self.open(Dialog::Help),
            Command::Notices => self.open(Dialog::notices(&self.notices)),
            Command::ClearNotices => self.notices.clear(),
            Command::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
        (self.motion, self.blocked) = (Motion::Still, false);
        self.fit_view();
        ctx.request_repaint();
    }

    fn fit_view(&mut self) {
        let live = self.session.live();
        if self.view.grid() != live.game().grid() {
            self.view = BoardView::new(live.game().grid());
        }
        if self.view_of != Some(live.id())
            && let Some(cell) = live.start_cell().or(live.game().last_move().map(Move::cell))
        {
            self.view.put_cursor_at(cell);
        }
        self.view_of = Some(live.id());
    }

    fn open(&mut self, dialog: Dialog) {
        if self.session.act(Action::Pause).is_ok() {
            self.paused_by_dialog = Some(self.session.live().id());
        }
        self.dialog = Some(dialog);
    }

    fn show_dialog(&mut self, ctx: &Context) {
        let Some(dialog) = &mut self.dialog else { return };
        if !dialog.show(ctx, &mut self.session) {
            self.dialog = None;
            if self.paused_by_dialog.take() == Some(self.session.live().id()) {
                self.session.act(Action::Resume).ok();
            }
            ctx.request_repaint();
        }
        self.fit_view();
    }

    fn draw(&mut self, ui: &mut Ui) -> Vec<Command> {
        let mut commands = Vec::new();
        let layout = Layout::new(ui.content_rect());
        let (live, game) = (self.session.live(), self.session.live().game());
        let playable =
            matches!(game.status(), Status::Ready | Status::Playing) && !Popup::is_any_open(ui);
        let chords = self.session.settings().left_click_chords;
        let pointer =
            self.controls.pointer(ui, &self.view, game.position(), chords).filter(|_| playable);

        top_bar::show(ui, layout.bar, &self.session, &mut commands);
        status_bar::show(
            ui,
            layout.status,
            live,
            playable && self.controls.is_pressing(),
            &mut commands,
        );
        let hint = match live.hint() {
            // After a loss, only a move that was safe is worth showing.
            Some(Hinting::Ready(Hint::Guess { .. }, _)) if game.status().is_over() => None,
            Some(Hinting::Ready(hint, page)) => Some((hint, page)),
            _ => None,
        };
        let overlay = &Overlay::new(live.odds(), hint, game.grid());
        let scene = Scene { game, overlay, pointer, start: live.start_cell(), motion: self.motion };
        let card = self.view.show(ui, layout.board, scene);
        if game.status() == Status::Paused && self.dialog.is_none() && pause_cover(ui, card) {
            commands.push(Command::Pause);
        }
        let strip = commentary::strip(&self.session, overlay, &self.notices, self.blocked);
        commands.extend(strip.show(ui, layout.strip, layout.narrow));
        commands
    }
}

/// Returns whether it was clicked.
fn pause_cover(ui: &Ui, card: Rect) -> bool {
    let palette = Palette::of(ui);
    let response = ui.interact(card, Id::unique("pause cover"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!("paused")));
    let (painter, centre) = (ui.painter(), card.center());
    let advice = painter.layout_no_wrap(tr!("paused-detail"), regular(13.0), palette.quiet);
    let plate = Rect::from_center_size(centre, vec2(advice.size().x + 56.0, 92.0));
    painter.rect(plate, 12.0, palette.card, (1.0, palette.line), egui::StrokeKind::Inside);
    painter.text(
        centre - vec2(0.0, 12.0),
        Align2::CENTER_CENTER,
        tr!("paused"),
        bold(22.0),
        palette.text,
    );
    painter.galley(centre + vec2(-advice.size().x / 2.0, 9.0), advice, palette.quiet);
    response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}

impl eframe::App for App {
    /// The only call that a minimised window still gets.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.keep_time(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.close();
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
