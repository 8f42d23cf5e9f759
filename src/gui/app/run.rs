//! What each command does.

use egui::{Context, ViewportCommand};

use super::App;
use crate::game::{Action, Mode, Move, Status};
use crate::gui::command::{BoardCommand, Command};
use crate::gui::dialogs::{CustomBoard, Daily, Dialog, Keys, Scores, SettingsForm, Share};
use crate::gui::screens::{CourseLesson, Games, Learn, Progress, Puzzles, Screen};
use crate::gui::widgets::speech;
use crate::platform::{self, Sound};
use crate::session::Session;
use crate::store::{Learnt, Table};
use crate::text::{self, Said, tr};

impl App {
    pub(super) fn run(&mut self, ctx: &Context, command: Command) {
        if !matches!(command, Command::Move(_) | Command::Point(_)) {
            self.play.stop_motion();
        }
        let command = self.leave_screens_for(command);
        if self.is_barred(&command) || self.asks_first(ctx, &command) {
            return ctx.request_repaint();
        }
        let (session, screen) = (&mut self.session, self.screens.last_mut());
        let (table, status) = (session.live().table(), session.live().game().status());
        match command {
            // These two come before the frame is drawn, and need no other.
            Command::Move(played) => return self.act(ctx, Action::Move(played)),
            Command::Point(point) => return session.point_at(point),
            Command::Undo => self.act(ctx, Action::Undo),
            Command::Redo => self.act(ctx, Action::Redo),
            Command::DealAgain(mode, start) => {
                if mode != table.mode {
                    session.take_offer(mode);
                }
                self.act(ctx, Action::Move(Move::Open(start)))
            }
            Command::NewGame => session.new_game(),
            Command::Start(source) => self.start(source),
            Command::StartFrom(game) => {
                session.start_from(&game);
                self.paused_by_cover = Some(session.live().id());
                self.uncover_game();
            }
            Command::Race(game) => self.race(game),
            Command::Choose(table) => session.choose(table),
            Command::Level(level) => {
                session.choose(Table { spec: level.spec(), mode: session.own_mode() })
            }
            // An empty slot leads to where it is filled.
            Command::SavedBoard(slot) => {
                let saved = session.profile.settings().saved_boards[slot];
                let mode = session.own_mode();
                let choose = |spec| Command::Choose(Table { spec, mode });
                self.run(ctx, saved.map_or(Command::CustomBoard, choose));
            }
            Command::Mode(mode) => session.choose(Table { mode, ..table }),
            Command::Strict(strict) => {
                session.set_strict(strict);
                session.profile.change_settings(move |settings| settings.strict = strict);
            }
            Command::Competition(competition) => session.set_competition(competition),
            Command::NoGuess => {
                let usual =
                    if table.mode.is_no_guess() { Mode::Classic } else { Mode::NoGuess(None) };
                let before = self.play.mode_before.replace(table.mode);
                let mode = before
                    .filter(|before| before.is_no_guess() == usual.is_no_guess())
                    .unwrap_or(usual);
                session.choose(Table { mode, ..table });
                speech::say(ctx, text::mode(mode));
            }
            Command::PlayDaily(day, level) => session.play_daily(day, level),
            Command::TryAgain => session.retry(),
            Command::BringBack => drop(session.bring_back()),
            Command::Pause if status == Status::Paused => drop(session.act(Action::Resume)),
            Command::Pause => drop(session.act(Action::Pause)),
            Command::Hint if status == Status::Playing => drop(session.ask_for_hint()),
            Command::HintBack => session.turn_hint_back(),
            Command::Odds => drop(session.toggle_odds()),
            Command::Flagging(flagging) => session.set_flagging(flagging),
            Command::Dismiss => session.dismiss(),
            Command::SayNeighbours if status != Status::Paused => {
                speech::say(ctx, text::neighbours(self.play.view.cursor(), session.live().game()));
            }
            Command::SayStatus => {
                let (live, time_ms) = (session.live(), session.live().time_ms());
                let ghost = live.ghost().filter(|_| status.is_under_way());
                let gap =
                    ghost.map(|it| text::race_standing(it, live.game(), time_ms).1.in_one_line());
                let words = gap.into_iter().chain([text::status(live.game(), time_ms)]);
                speech::say(ctx, text::paragraph(words.chain(spoken_counters(session))))
            }
            Command::ReviewGame if status.is_over() => self.review_current(),
            Command::Hint | Command::SayNeighbours | Command::ReviewGame => {}
            Command::CopyResults(results) => {
                ctx.copy_text(results);
                speech::say(ctx, tr!("code-copied"));
                self.play.has_copied = true;
            }
            Command::CopyCode | Command::CopyLink => {
                let is_code = matches!(command, Command::CopyCode);
                let Some(text) = (if is_code { session.code() } else { session.link() }) else {
                    return;
                };
                ctx.copy_text(text);
                speech::say(ctx, tr!("code-copied"));
            }

            Command::ChangeSettings(change) => {
                session.profile.change_settings(move |all| change(all))
            }
            Command::PreviewSound => self.sound(Some(Sound::Area)),
            Command::ChangeRules(rules) => session.change_rules(rules),
            Command::Language(language) => {
                platform::set_language(&mut session.profile, language);
                ctx.send_viewport_cmd(ViewportCommand::Title(tr!("app-name")));
            }
            Command::RenameScore(game, name) => session.profile.rename_score(game, name),
            Command::ClearScores(table) => session.profile.clear_scores(table),

            Command::Watch(game) => self.review_kept(game),
            Command::Unfinished => self.list_unfinished(),
            Command::Resume(game) => self.resume(game),
            Command::DeleteUnfinished(game) => self.delete_unfinished(game),
            Command::Puzzles(wanted) => {
                self.screens.push(Screen::Puzzles(Puzzles::new(session, wanted).into()))
            }
            Command::Progress => {
                self.screens.push(Screen::Progress(Progress::new(session).into()));
            }
            Command::Games => {
                self.screens.retain(|screen| matches!(screen, Screen::Progress(_)));
                self.dialog_under = None;
                self.screens.push(Screen::Games(Games::new(session).into()));
            }
            Command::Learn => self.screens.push(Screen::Learn(Learn::new(session).into())),
            Command::OpenLesson(lesson) => {
                self.screens.push(Screen::Lesson(CourseLesson::new(lesson, session).into()))
            }
            Command::FirstLesson => self.screens.push(Screen::FirstLesson(Box::default())),
            Command::SkipFirstLesson => {
                session.profile.learn(Learnt::FirstLesson);
                self.play.offers_first_lesson = false;
            }
            Command::Lesson(command) => self.run_in_lesson(ctx, command),
            Command::Back => {
                self.leave_screens(self.screens.len().saturating_sub(1));
                let session = &self.session;
                self.dialog = self.dialog_under.take();
                match self.screens.last_mut() {
                    Some(Screen::Progress(progress)) => progress.stars = session.profile.stars(),
                    Some(Screen::Games(games)) => games.set_stars(session.profile.stars()),
                    Some(Screen::Learn(learn)) => **learn = Learn::new(session),
                    _ => {}
                }
            }
            Command::Review(command) => {
                let Some(Screen::Review(review)) = screen else { return };
                review.run(ctx, command).into_iter().for_each(|next| self.run(ctx, next));
            }
            Command::Star(game, starred) => {
                let Some(Screen::Review(review)) = screen else { return };
                review.kept = Some((game, starred));
                session.profile.set_star(game, starred);
            }
            Command::Puzzle(command) => self.run_puzzle(ctx, command),
            Command::Export(replay, format) => self.export(*replay, format),
            Command::Paste => self.wants_paste = true,
            Command::Analyse => self.analyse(),
            Command::Analysis(command) => {
                let Some(Screen::Analysis(analysis)) = screen else { return };
                analysis.run(ctx, command);
            }
            Command::Import(command) => self.run_import(command),
            Command::OpenFile => self.file_dialogs.ask_to_open(session),

            Command::Daily => self.dialog = Some(Dialog::Daily(Daily::new(session))),
            Command::Scores => {
                let error =
                    session.profile.reload_leaderboard().err().map(|why| text::store_error(&why));
                self.dialog =
                    Some(Dialog::Scores(Scores::new(session, self.play.latest_score, error)));
            }
            Command::CustomBoard => {
                self.dialog = Some(Dialog::CustomBoard(CustomBoard::new(session).focused()))
            }
            Command::Share => self.dialog = Some(Dialog::Share(Share::new(session))),
            Command::Settings => self.dialog = Some(Dialog::Settings(SettingsForm::new(session))),
            Command::Keys => self.dialog = Some(Dialog::Keys(Keys::default())),
            Command::Counters => {
                let shown = !session.profile.settings().counters;
                session.profile.change_settings(move |settings| settings.counters = shown);
                speech::say(
                    ctx,
                    spoken_counters(session).unwrap_or_else(|| tr!("counters-hidden")),
                );
            }
            Command::AllCounters => self.dialog = Some(Dialog::Counters),
            Command::ChooseFigures => self.dialog = Some(Dialog::Figures),
            Command::Help => self.dialog = Some(Dialog::Help),
            Command::Notices => self.dialog = Some(Dialog::notices(&self.notices)),
            Command::ClearNotices => self.notices.clear(),
            Command::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            Command::QuitUnsaved => {
                self.may_lose = true;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
            Command::Board(BoardCommand::Fit) => self.play.view.fit(),
            // The controls that these are for read their own keys.
            Command::Board(_) | Command::Menu | Command::Scroll(..) => {}
        }
        self.pause_if_covered();
        self.play.fit_view(&self.session);
        ctx.request_repaint();
    }

    /// Takes the screens away if the command leads elsewhere. Returns what it meant on them.
    fn leave_screens_for(&mut self, command: Command) -> Command {
        let command = match (command, self.screens.last()) {
            (Command::TryAgain, Some(Screen::Review(review))) => {
                review.retry(self.session.live().id())
            }
            (command, _) => command,
        };
        let leaves = match command {
            Command::NewGame | Command::TryAgain | Command::PlayDaily(..) => true,
            Command::Level(_) | Command::Choose(_) | Command::NoGuess => true,
            Command::Progress | Command::Learn | Command::FirstLesson => true,
            Command::BringBack => self.session.can_bring_back(),
            _ => false,
        };
        if leaves {
            self.leave_screens(0);
            self.dialog_under = None;
        }
        command
    }
}

/// While they are shown.
fn spoken_counters(session: &Session) -> Option<String> {
    let settings = Some(session.profile.settings()).filter(|settings| settings.counters)?;
    let body = text::counters(&settings.figures, &session.live().readings());
    Some(Said { title: tr!("counters"), body }.in_one_line())
}
