//! A key with its modifiers: as it is pressed, stored and shown.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use crate::text::tr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shortcut {
    /// Ctrl is Cmd on a Mac.
    pub modifiers: Modifiers,
    pub key: KeyName,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyName {
    Named(Key),
    /// The lower-case character that the key types, where egui has no name for it, such as ö.
    Typed(char),
}

const STORED_MODIFIERS: [(Modifiers, &str); 3] =
    [(Modifiers::COMMAND, "Ctrl+"), (Modifiers::ALT, "Alt+"), (Modifiers::SHIFT, "Shift+")];

impl Shortcut {
    /// The key that the event presses, unless it's only a modifier. egui names an unknown key by its
    /// position on a US keyboard.
    pub fn by_egui(event: &Event) -> Option<Self> {
        use Key::*;
        let &Event::Key { key, physical_key, pressed: true, modifiers, .. } = event else {
            return None;
        };
        // French and Czech keyboards have punctuation on the digit keys, so those go by position.
        let is_digit = |key: &Key| (Num1..=Num9).contains(key);
        // The zoom keys mean what they type, and so does the number pad without Num Lock.
        let is_literal =
            matches!(key, Plus | Minus | Equals | Home | End | PageUp | PageDown) || is_arrow(key);
        let digit =
            physical_key.filter(|key| is_digit(key) && !is_literal && modifiers.command_only());
        (!(ShiftLeft..=SuperRight).contains(&key))
            .then_some(Self { modifiers, key: KeyName::Named(digit.unwrap_or(key)) })
    }

    /// The key that the event presses, under its own name. Letter keys in other alphabets keep their
    /// Latin names, so that they keep their default actions.
    pub fn of(ctx: &Context, event: &Event) -> Option<Self> {
        let named = Self::by_egui(event)?;
        let is_letter =
            matches!(named.key, KeyName::Named(key) if (Key::A..=Key::Z).contains(&key));
        // What a key types arrives as the next event.
        let typed =
            ctx.input(|input| match input.events.iter().skip_while(|it| *it != event).nth(1) {
                Some(Event::Text(text)) if !is_letter => typed_key(text),
                _ => None,
            });
        Some(Self { key: typed.unwrap_or(named.key), ..named })
    }

    /// Whether it would put a character into a text field.
    pub fn types(self) -> bool {
        !self.modifiers.command
            && match self.key {
                KeyName::Named(key) => key.symbol_or_name().chars().count() == 1,
                KeyName::Typed(_) => true,
            }
    }

    /// Whether it moves the focus, presses a button or works the clipboard, which no command can take over.
    pub fn is_reserved(self) -> bool {
        use Key::*;
        let KeyName::Named(key) = self.key else { return false };
        match key {
            Tab | Escape | Space | Enter | Cut | Copy | Paste => true,
            C | V | X => self.modifiers.command_only(),
            key => is_arrow(key) && self.modifiers.is_none(),
        }
    }

    /// The same on every system and in every language: `Ctrl+Shift+K`.
    pub fn stored(self) -> String {
        let held = STORED_MODIFIERS.iter().filter(|&&(one, _)| self.modifiers.contains(one));
        let held: String = held.map(|&(_, name)| name).collect();
        match self.key {
            KeyName::Named(key) => held + key.name(),
            KeyName::Typed(typed) => format!("{held}{typed}"),
        }
    }

    pub fn restore(mut stored: &str) -> Option<Self> {
        let mut modifiers = Modifiers::NONE;
        for (modifier, name) in STORED_MODIFIERS {
            if let Some(rest) = stored.strip_prefix(name) {
                (modifiers, stored) = (modifiers | modifier, rest);
            }
        }
        Some(Self {
            modifiers,
            key: Key::from_name(stored).map(KeyName::Named).or_else(|| typed_key(stored))?,
        })
    }

    pub fn written(self, ctx: &Context) -> String {
        let whole = ctx.format_shortcut(&KeyboardShortcut::new(self.modifiers, Key::A));
        let modifiers = (whole.strip_suffix('A').unwrap_or_default())
            .replace("Ctrl", &tr!("key-ctrl"))
            .replace("Shift", &tr!("key-shift"));
        let key = match self.key {
            KeyName::Named(key) => key,
            // The capital of ß is two letters.
            KeyName::Typed(typed) if typed.to_uppercase().len() > 1 => {
                return format!("{modifiers}{typed}");
            }
            KeyName::Typed(typed) => return format!("{modifiers}{}", typed.to_uppercase()),
        };
        let key = match key {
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

fn typed_key(text: &str) -> Option<KeyName> {
    text.to_lowercase().parse().ok().filter(|typed: &char| !typed.is_ascii()).map(KeyName::Typed)
}

fn is_arrow(key: Key) -> bool {
    matches!(key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight)
}

#[test]
fn every_key_is_restored_as_it_was_stored() {
    let all = Modifiers::COMMAND | Modifiers::ALT | Modifiers::SHIFT;
    for key in Key::ALL.iter().copied().map(KeyName::Named).chain(['ö', 'ß'].map(KeyName::Typed))
    {
        for modifiers in [Modifiers::NONE, Modifiers::SHIFT, all] {
            let shortcut = Shortcut { modifiers, key };
            assert_eq!(Shortcut::restore(&shortcut.stored()), Some(shortcut));
        }
    }
    assert_eq!(
        Shortcut { modifiers: all, key: KeyName::Named(Key::Plus) }.stored(),
        "Ctrl+Alt+Shift+Plus"
    );
}
