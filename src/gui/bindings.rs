//! The one table that ties commands to their keys, their menu entries and their rows in the help.

use egui::os::OperatingSystem;
use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use super::command::{
    BoardCommand, Command, ImportCommand, LessonCommand, PuzzleCommand, ReviewCommand,
};
use crate::board::Level;
use crate::text::tr;

/// Where and when a key means its command.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Everywhere,
    Game,
    Paused,
    /// A game or a run of puzzles has ended.
    Finished,
    /// Any board in sight.
    View,
    /// A board that takes the keys.
    Board,
    Review,
    /// A review whose board has not been tabbed to.
    Timeline,
    /// A review in which no button has the focus.
    Playback,
    Puzzles,
    Lesson,
    /// Text that scrolls.
    Page,
    /// A screen over the game that has no use of its own for the key.
    Screen,
}

/// The modifiers that go with a key. Ctrl is Cmd on a Mac.
#[derive(Clone, Copy)]
enum With {
    Plain,
    Ctrl,
    CtrlShift,
    Shift,
    MaybeShift,
    AtLeastShift,
    Any,
}

impl With {
    fn least(self) -> Modifiers {
        match self {
            Self::Plain | Self::MaybeShift | Self::Any => Modifiers::NONE,
            Self::Ctrl => Modifiers::COMMAND,
            Self::CtrlShift => Modifiers::COMMAND | Modifiers::SHIFT,
            Self::Shift | Self::AtLeastShift => Modifiers::SHIFT,
        }
    }

    fn allows(self, down: Modifiers) -> bool {
        match self {
            Self::MaybeShift => !down.command && !down.alt,
            Self::AtLeastShift => down.shift,
            Self::Any => true,
            _ => down.matches_exact(self.least()),
        }
    }
}

type Keys = &'static [(With, Key)];
type Label = fn() -> String;
type KeyNames = fn(&Binding, &Context) -> String;

pub struct Binding {
    pub command: Command,
    scope: Scope,
    keys: Keys,
    /// A key that is held down gives the command again.
    repeats: bool,
    pub label: Label,
    /// Its group in the menu, which is in the table's order.
    pub menu: Option<u8>,
    /// Its row in the help, and how that names the keys.
    help: Option<(u8, KeyNames)>,
}

const fn bind(scope: Scope, command: Command, keys: Keys) -> Binding {
    Binding { command, scope, keys, repeats: false, label: String::new, menu: None, help: None }
}

#[rustfmt::skip]
pub const BINDINGS: &[Binding] = {
    use {BoardCommand as B, Command as C, Key as K, ReviewCommand as R, Scope::*, With::*};
    &[
        bind(Everywhere, C::NewGame, &[(Plain, K::F2), (Ctrl, K::N)]).menu(0, || tr!("new-game"))
            .help_as(7, || tr!("new-game"), Binding::first_shortcut),
        bind(Everywhere, C::TryAgain, &[(Ctrl, K::R)]).menu(0, || tr!("try-again")),
        bind(Everywhere, C::BringBack, &[(Ctrl, K::B)]).menu(0, || tr!("bring-back")),
        bind(Game, C::Unfinished, &[(Ctrl, K::U)]).menu(0, || tr!("unfinished-ask")),
        bind(Everywhere, C::Daily, &[(Ctrl, K::D)]).menu(0, || tr!("daily-ask")),
        bind(Game, C::Undo, &[(Ctrl, K::Z)]).repeats().menu(1, || tr!("undo")).row(10),
        bind(Game, C::Redo, &[(Ctrl, K::Y), (CtrlShift, K::Z)]).repeats().menu(1, || tr!("redo")).row(11),
        bind(Game, C::Hint, &[(Plain, K::H)]).menu(1, || tr!("hint")).row(5),
        bind(Game, C::Odds, &[(Plain, K::O)]).menu(1, || tr!("show-odds")).row(6),
        bind(View, C::Board(B::Fit), &[(Any, K::Num0)]).repeats().menu(1, || tr!("fit")).row(19),
        bind(Everywhere, C::Scores, &[(Ctrl, K::L)]).menu(2, || tr!("scores")).row(13),
        bind(Everywhere, C::Progress, &[(Ctrl, K::I)]).menu(2, || tr!("progress")),
        bind(Everywhere, C::Learn, &[(Ctrl, K::T)]).menu(2, || tr!("learn")),
        bind(Everywhere, C::OpenFile, &[(Ctrl, K::O)]).menu(2, || tr!("open-file")),
        bind(Everywhere, C::Import(ImportCommand::Show), &[(CtrlShift, K::O)]).menu(2, || tr!("import-ask")),
        bind(Game, C::Share, &[]).menu(2, || tr!("share-ask")),
        bind(Everywhere, C::Settings, &[(Ctrl, K::Comma)]).menu(3, || tr!("settings")),
        bind(Everywhere, C::Help, &[(Plain, K::F1)]).menu(3, || tr!("how-to-play")),
        bind(Everywhere, C::Quit, &[(Ctrl, K::Q)]).menu(3, || tr!("quit")),

        bind(Everywhere, C::Level(Level::Beginner), &[(Ctrl, K::Num1)])
            .help_as(8, || tr!("level"), |first, ctx| first.shortcut(ctx) + "…4"),
        bind(Everywhere, C::Level(Level::Intermediate), &[(Ctrl, K::Num2)]),
        bind(Everywhere, C::Level(Level::Expert), &[(Ctrl, K::Num3)]),
        bind(Everywhere, C::CustomBoard, &[(Ctrl, K::Num4)]),
        bind(Everywhere, C::NoGuess, &[(Ctrl, K::G)]),
        bind(Game, C::HintBack, &[(Shift, K::H)]).repeats().help(5, || tr!("key-hint-back")),
        bind(Game, C::Dismiss, &[(Plain, K::Escape)]),
        bind(Game, C::Menu, &[(Any, K::F10)]).help(9, || tr!("menu")),
        bind(Game, C::Pause, &[(Plain, K::P)]).help(12, || tr!("pause")),
        bind(Game, C::ReviewGame, &[(Plain, K::R)]).help(14, || tr!("review")),
        bind(Game, C::SayNeighbours, &[(Plain, K::N)]).help(21, || tr!("key-neighbours")),
        bind(Game, C::SayStatus, &[(Plain, K::S)]).help(22, || tr!("key-status")),
        bind(Paused, C::Pause, &[(Any, K::Space), (Any, K::Enter)]),
        bind(Finished, C::NewGame, &[(Any, K::Enter)]),

        bind(Board, C::Board(B::Cursor(-1, 0)), &[(Plain, K::ArrowUp)]).repeats()
            .help_as(1, || tr!("key-move"), |_, _| tr!("key-arrows")),
        bind(Board, C::Board(B::Cursor(1, 0)), &[(Plain, K::ArrowDown)]).repeats(),
        bind(Board, C::Board(B::Cursor(0, -1)), &[(Plain, K::ArrowLeft)]).repeats(),
        bind(Board, C::Board(B::Cursor(0, 1)), &[(Plain, K::ArrowRight)]).repeats(),
        bind(Board, C::Board(B::Cursor(-10, 0)), &[(Plain, K::PageUp)]).repeats(),
        bind(Board, C::Board(B::Cursor(10, 0)), &[(Plain, K::PageDown)]).repeats(),
        bind(Board, C::Board(B::Cursor(0, i32::MIN)), &[(Plain, K::Home)]).repeats(),
        bind(Board, C::Board(B::Cursor(0, i32::MAX)), &[(Plain, K::End)]).repeats(),
        bind(Board, C::Board(B::Open), &[(MaybeShift, K::Space), (MaybeShift, K::Enter)])
            .help_as(2, || tr!("key-open"), |_, _| tr!("key-space")),
        bind(Board, C::Board(B::Mark), &[(MaybeShift, K::F)]).help(3, || tr!("key-mark")),
        bind(Board, C::Board(B::Chord), &[(MaybeShift, K::C)]).help(4, || tr!("key-chord")),
        bind(View, C::Board(B::ZoomIn), &[(Any, K::Plus), (Any, K::Equals)]).repeats()
            .help_as(18, || tr!("key-zoom"), |_, _| "+  −".into()),
        bind(View, C::Board(B::ZoomOut), &[(Any, K::Minus)]).repeats(),
        bind(View, C::Board(B::Pan(-1.0, 0.0)), &[(AtLeastShift, K::ArrowUp)]).repeats()
            .help_as(20, || tr!("key-pan"), |_, _| tr!("key-shift") + "+" + &tr!("key-arrows")),
        bind(View, C::Board(B::Pan(1.0, 0.0)), &[(AtLeastShift, K::ArrowDown)]).repeats(),
        bind(View, C::Board(B::Pan(0.0, -1.0)), &[(AtLeastShift, K::ArrowLeft)]).repeats(),
        bind(View, C::Board(B::Pan(0.0, 1.0)), &[(AtLeastShift, K::ArrowRight)]).repeats(),

        bind(Timeline, C::Review(R::By(-1)), &[(Plain, K::ArrowLeft)]).repeats()
            .help_as(15, || tr!("previous-move"), |_, _| "←".into()),
        bind(Timeline, C::Review(R::By(1)), &[(Plain, K::ArrowRight)]).repeats()
            .help_as(16, || tr!("next-move"), |_, _| "→".into()),
        bind(Timeline, C::Review(R::To(0)), &[(Plain, K::Home)]).repeats(),
        bind(Timeline, C::Review(R::To(usize::MAX)), &[(Plain, K::End)]).repeats(),
        bind(Timeline, C::Review(R::Moment { next: false }), &[(Plain, K::ArrowUp)]).repeats(),
        bind(Timeline, C::Review(R::Moment { next: true }), &[(Plain, K::ArrowDown)]).repeats(),
        bind(Review, C::Review(R::Summary), &[(MaybeShift, K::S)]),
        bind(Review, C::Review(R::Tab(1)), &[(Plain, K::V)]),
        bind(Review, C::Review(R::Tab(-1)), &[(Shift, K::V)]),
        bind(Playback, C::Review(R::PlayOrPause), &[(MaybeShift, K::Space)]).repeats(),
        bind(Review, C::Review(R::PlayOrPause), &[(MaybeShift, K::P)]).repeats(),
        bind(Review, C::Review(R::Mistake { next: true }), &[(Plain, K::M)]).repeats()
            .help(17, || tr!("next-mistake")),
        bind(Review, C::Review(R::Mistake { next: false }), &[(Shift, K::M)]).repeats(),
        bind(Review, C::Review(R::Why), &[(Plain, K::H)]).repeats(),
        bind(Review, C::Review(R::StepBack), &[(Shift, K::H)]).repeats(),
        bind(Review, C::Review(R::TryFromHere), &[(MaybeShift, K::T)]).repeats(),
        bind(Review, C::Back, &[(MaybeShift, K::Escape)]).repeats(),

        bind(Puzzles, C::Puzzle(PuzzleCommand::Advance), &[(Plain, K::H)]),
        bind(Puzzles, C::Puzzle(PuzzleCommand::StepBack), &[(Shift, K::H)]).repeats(),
        bind(Lesson, C::Lesson(LessonCommand::Explain), &[(Plain, K::H)]),
        bind(Lesson, C::Lesson(LessonCommand::StepBack), &[(Shift, K::H)]).repeats(),
        bind(Screen, C::Back, &[(Any, K::Escape)]).repeats(),
        bind(Page, C::Scroll(1.0, 0.0), &[(Any, K::ArrowUp)]).repeats(),
        bind(Page, C::Scroll(-1.0, 0.0), &[(Any, K::ArrowDown)]).repeats(),
        bind(Page, C::Scroll(0.0, 1.0), &[(Any, K::PageUp)]).repeats(),
        bind(Page, C::Scroll(0.0, -1.0), &[(Any, K::PageDown)]).repeats(),
    ]
};

impl Binding {
    const fn repeats(mut self) -> Self {
        self.repeats = true;
        self
    }

    const fn menu(mut self, group: u8, label: Label) -> Self {
        (self.menu, self.label) = (Some(group), label);
        self
    }

    /// In the help too, under its name in the menu.
    const fn row(self, row: u8) -> Self {
        let label = self.label;
        self.help(row, label)
    }

    const fn help(self, row: u8, label: Label) -> Self {
        self.help_as(row, label, Self::shortcut)
    }

    const fn help_as(mut self, row: u8, label: Label, keys: KeyNames) -> Self {
        (self.help, self.label) = (Some((row, keys)), label);
        self
    }

    /// Of several, Windows shows the first and other systems the last. Empty if there is none.
    pub fn shortcut(&self, ctx: &Context) -> String {
        let is_windows = ctx.os() == OperatingSystem::Windows;
        written(ctx, if is_windows { self.keys.first() } else { self.keys.last() })
    }

    fn first_shortcut(&self, ctx: &Context) -> String {
        written(ctx, self.keys.first())
    }

    fn accepts(&self, key: Key, down: Modifiers) -> bool {
        self.keys.iter().any(|&(with, own)| own == key && with.allows(down))
    }
}

fn written(ctx: &Context, key: Option<&(With, Key)>) -> String {
    key.map_or_else(String::new, |&(with, key)| {
        ctx.format_shortcut(&KeyboardShortcut::new(with.least(), key))
            .replace("Comma", ",")
            .replace("Ctrl", &tr!("key-ctrl"))
            .replace("Shift", &tr!("key-shift"))
    })
}

/// The command that the event gives in this scope.
pub fn command(scope: Scope, event: &Event) -> Option<Command> {
    let &Event::Key { key, physical_key, pressed: true, repeat, modifiers } = event else {
        return None;
    };
    // French and Czech keyboards type other signs with the digits' keys.
    let is_digit = |key: &Key| matches!(key, Key::Num1 | Key::Num2 | Key::Num3 | Key::Num4);
    // The number pad has the same keys, and without Num Lock they are not meant as digits.
    let is_pad = matches!(key, Key::End | Key::ArrowDown | Key::PageDown | Key::ArrowLeft);
    let digit = physical_key.filter(|key| is_digit(key) && !is_pad && With::Ctrl.allows(modifiers));
    let found = (BINDINGS.iter())
        .find(|bound| bound.scope == scope && bound.accepts(digit.unwrap_or(key), modifiers))?;
    (found.repeats || !repeat).then(|| found.command.clone())
}

/// All that this frame's keys give in this scope, for what acts on them while it is drawn.
pub fn pressed(ctx: &Context, scope: Scope) -> Vec<Command> {
    ctx.input(|input| input.events.iter().filter_map(|event| command(scope, event)).collect())
}

/// Each is an action and its keys.
pub fn help_rows(ctx: &Context) -> impl Iterator<Item = (String, String)> + use<> {
    let row =
        |bound: &Binding| bound.help.map(|(row, keys)| (row, (bound.label)(), keys(bound, ctx)));
    let mut rows: Vec<_> = BINDINGS.iter().filter_map(row).collect();
    rows.sort_by_key(|&(row, ..)| row);
    rows.into_iter().map(|(_, action, keys)| (action, keys))
}

/// The name and the key of the first command that is `wanted`.
pub fn tooltip(ctx: &Context, wanted: fn(&Command) -> bool) -> String {
    let words = |bound: &Binding| format!("{} ({})", (bound.label)(), bound.first_shortcut(ctx));
    BINDINGS.iter().find(|bound| wanted(&bound.command)).map(words).unwrap_or_default()
}

#[test]
fn no_key_is_bound_twice_in_scopes_that_are_active_together() {
    use Scope::*;
    // A review ignores its board's moves, so there `Playback` may have the key that opens a cell.
    let together: [&[Scope]; 8] = [
        &[Everywhere, Screen, Lesson, View, Board],
        &[Everywhere, Game, View, Board],
        &[Everywhere, Game, View, Paused],
        &[Everywhere, Game, View, Finished],
        &[Everywhere, Review, View, Timeline, Playback],
        &[Everywhere, Review, View, Board],
        &[Everywhere, Screen, Puzzles, View, Board],
        &[Everywhere, Screen, Puzzles, Page, Finished],
    ];
    for bound in BINDINGS {
        assert!(together.concat().contains(&bound.scope));
        for scopes in together.iter().filter(|scopes| scopes.contains(&bound.scope)) {
            for &(with, key) in bound.keys {
                let active = BINDINGS.iter().filter(|other| scopes.contains(&other.scope));
                assert_eq!(
                    active.filter(|other| other.accepts(key, with.least())).count(),
                    1,
                    "{key:?}"
                );
            }
        }
    }
}
