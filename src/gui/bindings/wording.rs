//! Formats the current shortcuts for the menu, the help and tooltips.

use egui::Context;
use egui::os::OperatingSystem;

use super::{BINDINGS, Binding, KeyAction, KeyName, Keymap, Scope, Shortcut};
use crate::text::tr;

/// The sections of the list of shortcuts, in display order.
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

    /// The sort key for lists of shortcuts. Within a group, actions that aren't in the help come
    /// last.
    pub fn place(&self) -> (Group, u8) {
        let help = self.help.or_else(|| self.family().find_map(|member| member.help));
        (self.group(), help.map_or(u8::MAX, |(row, ..)| row))
    }

    /// Returns the shortcut to display, or an empty string if there is none. If there are several,
    /// Windows shows the first and other systems show the last.
    pub fn shortcut(&self, ctx: &Context) -> String {
        let mut keys = self.written(ctx).into_iter();
        let is_windows = ctx.os() == OperatingSystem::Windows;
        if is_windows { keys.next() } else { keys.next_back() }.unwrap_or_default()
    }

    pub(super) fn first_shortcut(&self, ctx: &Context) -> String {
        self.written(ctx).into_iter().next().unwrap_or_default()
    }

    /// Formats each of the binding's shortcuts for display.
    pub fn written(&self, ctx: &Context) -> Vec<String> {
        Keymap::of(ctx).shortcuts(self).map(|shortcut| shortcut.written(ctx)).collect()
    }

    /// Returns the bindings that share this one's row in the help. Their names have the same
    /// prefix, like `zoom.in` and `zoom.out`.
    fn family(&self) -> impl Iterator<Item = &'static Self> {
        let stem = |bound: &Self| bound.name?.split('.').next();
        Self::rebindable().filter(move |other| stem(other) == stem(self))
    }
}

/// Returns the rows of the help's shortcut table, each as a group, a label and its keys.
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

/// Returns the action's first shortcut, or an empty string if it has none.
pub fn key_for(ctx: &Context, action: KeyAction) -> String {
    let bindings = BINDINGS.iter().filter(|bound| bound.action == action);
    bindings.flat_map(|bound| bound.written(ctx)).next().unwrap_or_default()
}

/// Formats a clipboard shortcut such as Ctrl+C. These can't be rebound.
pub fn clipboard_key(ctx: &Context, key: egui::Key) -> String {
    Shortcut { modifiers: egui::Modifiers::COMMAND, key: KeyName::Named(key) }.written(ctx)
}

fn or_none(key: String) -> String {
    if key.is_empty() { tr!("key-none") } else { key }
}
