//! A key with its modifiers: as it is pressed, stored and shown.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use crate::text::tr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shortcut {
    /// Ctrl is Cmd on a Mac.
    pub modifiers: Modifiers,
    pub key: Key,
}

const STORED_MODIFIERS: [(Modifiers, &str); 3] =
    [(Modifiers::COMMAND, "Ctrl+"), (Modifiers::ALT, "Alt+"), (Modifiers::SHIFT, "Shift+")];

impl Shortcut {
    /// What the event presses, unless that is only a modifier.
    pub fn of(event: &Event) -> Option<Self> {
        use Key::*;
        let &Event::Key { key, physical_key, pressed: true, modifiers, .. } = event else {
            return None;
        };
        // French and Czech keyboards type other signs with the digits' keys.
        let is_digit = |key: &Key| (Num1..=Num9).contains(key);
        // The number pad has the same keys, and without Num Lock they are not meant as digits.
        let is_pad = matches!(key, Home | End | PageUp | PageDown) || is_arrow(key);
        let digit = physical_key.filter(|key| is_digit(key) && !is_pad && modifiers.command_only());
        (!(ShiftLeft..=SuperRight).contains(&key))
            .then_some(Self { modifiers, key: digit.unwrap_or(key) })
    }

    /// Whether it moves the focus, presses a button or works the clipboard, which no command can take over.
    pub fn is_reserved(self) -> bool {
        use Key::*;
        match self.key {
            Tab | Escape | Space | Enter | Cut | Copy | Paste => true,
            C | V | X => self.modifiers.command_only(),
            key => is_arrow(key) && self.modifiers.is_none(),
        }
    }

    /// The same on every system and in every language: `Ctrl+Shift+K`.
    pub fn stored(self) -> String {
        let held = STORED_MODIFIERS.iter().filter(|&&(one, _)| self.modifiers.contains(one));
        held.map(|&(_, name)| name).chain([self.key.name()]).collect()
    }

    pub fn restore(mut stored: &str) -> Option<Self> {
        let mut modifiers = Modifiers::NONE;
        for (modifier, name) in STORED_MODIFIERS {
            if let Some(rest) = stored.strip_prefix(name) {
                (modifiers, stored) = (modifiers | modifier, rest);
            }
        }
        Some(Self { modifiers, key: Key::from_name(stored)? })
    }

    pub fn written(self, ctx: &Context) -> String {
        let whole = ctx.format_shortcut(&KeyboardShortcut::new(self.modifiers, Key::A));
        let modifiers = (whole.strip_suffix('A').unwrap_or_default())
            .replace("Ctrl", &tr!("key-ctrl"))
            .replace("Shift", &tr!("key-shift"));
        let key = match self.key {
            Key::Space => &tr!("key-space-bar"),
            Key::Enter => &tr!("key-enter"),
            Key::ArrowUp => "↑",
            Key::ArrowDown => "↓",
            Key::ArrowLeft => "←",
            Key::ArrowRight => "→",
            key => key.symbol_or_name(),
        };
        modifiers + key
    }
}

fn is_arrow(key: Key) -> bool {
    matches!(key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight)
}

#[test]
fn every_key_is_restored_as_it_was_stored() {
    let all = Modifiers::COMMAND | Modifiers::ALT | Modifiers::SHIFT;
    for &key in Key::ALL {
        for modifiers in [Modifiers::NONE, Modifiers::SHIFT, all] {
            let shortcut = Shortcut { modifiers, key };
            assert_eq!(Shortcut::restore(&shortcut.stored()), Some(shortcut));
        }
    }
    assert_eq!(Shortcut { modifiers: all, key: Key::Plus }.stored(), "Ctrl+Alt+Shift+Plus");
}
