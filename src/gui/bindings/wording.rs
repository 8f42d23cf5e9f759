//! How the menu, the help and tooltips name the keys that commands have now.

use egui::Context;
use egui::os::OperatingSystem;

use super::{BINDINGS, Binding, KeyAction, KeyName, Keymap, Scope, Shortcut};
use crate::text::tr;

/// The parts of the list of keys, in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Board,
    Game,
    Review,
}

impl Group {
    pub fn name(self) -> String {
        match self {
            Self::Board => tr!("minefield"),
            Self::Game => tr!("settings-game"),
            Self::Review => tr!("review"),
        }
    }
}

impl Binding {
    pub fn group(&self) -> Group {
        match self.scope {
            Scope::Board | Scope::View => Group::Board,
            Scope::Review | Scope::Timeline | Scope::Playback => Group::Review,
            _ => Group::Game,
        }
    }

    /// In a list of keys. In each group, those that the help leaves out come last.
    pub fn place(&self) -> (Group, u8) {
        let help = self.help.or_else(|| self.family().find_map(|member| member.help));
        (self.group(), help.map_or(u8::MAX, |(row, ..)| row))
    }

    /// Of several, Windows shows the first and other systems the last. Empty if there is none.
    pub fn shortcut(&self, ctx: &Context) -> String {
        let mut keys = self.written(ctx).into_iter();
        let is_windows = ctx.os() == OperatingSystem::Windows;
        if is_windows { keys.next() } else { keys.next_back() }.unwrap_or_default()
    }

    pub(super) fn first_shortcut(&self, ctx: &Context) -> String {
        self.written(ctx).into_iter().next().unwrap_or_default()
    }

    /// Each of its keys.
    pub fn written(&self, ctx: &Context) -> Vec<String> {
        Keymap::of(ctx).shortcuts(self).map(|shortcut| shortcut.written(ctx)).collect()
    }

    /// Those that share its row in the help: their names are alike up to a full stop.
    fn family(&self) -> impl Iterator<Item = &'static Self> {
        let stem = |bound: &Self| bound.name?.split('.').next();
        Self::rebindable().filter(move |other| stem(other) == stem(self))
    }
}

/// Each is a group, an action and its keys.
pub fn help_rows(ctx: &Context) -> Vec<(Group, String, String)> {
    let keymap = Keymap::of(ctx);
    let row = |bound: &Binding| {
        let (_, label, usual) = bound.help?;
        let keys = match bound.family().any(|member| keymap.changes(member)) {
            true => bound.family().map(|it| or_none(it.first_shortcut(ctx))).collect(),
            false => vec![usual(bound, ctx)],
        };
        Some((bound.group(), label(), keys.join(", ")))
    };
    let mut bindings: Vec<_> = BINDINGS.iter().filter(|it| it.help.is_some()).collect();
    bindings.sort_by_cached_key(|bound| bound.place());
    bindings.into_iter().filter_map(row).collect()
}

/// The first key that gives the action, or nothing if it has none.
pub fn key_for(ctx: &Context, action: KeyAction) -> String {
    let bindings = BINDINGS.iter().filter(|bound| bound.action == action);
    bindings.flat_map(|bound| bound.written(ctx)).next().unwrap_or_default()
}

/// A letter of the clipboard, which no command can take over.
pub fn clipboard_key(ctx: &Context, key: egui::Key) -> String {
    Shortcut { modifiers: egui::Modifiers::COMMAND, key: KeyName::Named(key) }.written(ctx)
}

fn or_none(key: String) -> String {
    if key.is_empty() { tr!("key-none") } else { key }
}
