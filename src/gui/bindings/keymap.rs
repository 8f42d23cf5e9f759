//! The keys that the player has chosen, laid over the table.
//!
//! A chosen key replaces its command's own, and hides the same key wherever else the table has it.
//! So to forget a choice gives both commands their keys back.

use std::sync::Arc;

use egui::{Context, Event, Id};

use super::table::With;
use super::{BINDINGS, Binding, KeyAction, KeyName, Scope, Shortcut};
use crate::store::ChosenKeys;

/// By a binding's name, its key or that it has none.
#[derive(Clone, Default)]
pub struct Keymap(Arc<[(&'static str, Option<Shortcut>)]>);

/// Why a key cannot simply be given to a command.
pub enum Conflict {
    Reserved,
    /// These commands have it, and can give it up.
    With(Vec<&'static Binding>),
}

impl Keymap {
    /// A name or a key that this release does not know changes nothing.
    pub fn new(stored: &ChosenKeys) -> Self {
        let chosen = stored.iter().filter_map(|(name, key)| {
            let name = Binding::named_so(name).next()?.name?;
            let shortcut = Shortcut::restore(key).filter(|shortcut| !shortcut.is_reserved());
            (shortcut.is_some() || key.is_empty()).then_some((name, shortcut))
        });
        Self(chosen.collect())
    }

    pub fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    pub fn apply(self, ctx: &Context) {
        // Otherwise egui's own Ctrl+Q would quit, whichever key the player has chosen.
        ctx.options_mut(|options| options.quit_shortcuts.clear());
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    /// Whether the binding's keys are not the table's.
    pub fn changes(&self, bound: &Binding) -> bool {
        !self.keys(bound).eq(bound.default_keys())
    }

    pub fn shortcuts(&self, bound: &Binding) -> impl Iterator<Item = Shortcut> {
        self.keys(bound).map(|(with, key)| Shortcut { modifiers: with.least(), key })
    }

    pub fn conflict(&self, name: &str, wanted: Shortcut) -> Option<Conflict> {
        let mut others: Vec<_> = (BINDINGS.iter())
            .filter(|other| other.name != Some(name) && other.meets(name))
            .filter(|other| self.accepts(other, wanted))
            .map(|other| other.name.and_then(|name| Binding::named_so(name).next()))
            .collect();
        others.sort_by_key(|other| other.map(|other| other.name));
        others.dedup_by_key(|other| other.map(|other| other.name));
        match others.into_iter().collect::<Option<Vec<_>>>().filter(|_| !wanted.is_reserved()) {
            None => Some(Conflict::Reserved),
            Some(others) => (!others.is_empty()).then_some(Conflict::With(others)),
        }
    }

    /// Gives the key to the command of this name, and takes it from any that was given it before.
    pub fn choose(stored: &mut ChosenKeys, name: &str, shortcut: Option<Shortcut>) {
        let key = shortcut.map(Shortcut::stored).unwrap_or_default();
        stored.retain(|other, theirs| {
            let is_taken = shortcut.is_some() && *theirs == key;
            !(is_taken && Binding::named_so(other).any(|other| other.meets(name)))
        });
        stored.insert(name.to_owned(), key);
    }

    /// Gives the command of this name the table's keys again, whichever has been given one of them since.
    pub fn reset(stored: &mut ChosenKeys, name: &str) {
        let usual = Self::default();
        stored.retain(|other, key| {
            let wants = |own: &Binding| {
                own.meets(other) && Shortcut::restore(key).is_some_and(|it| usual.accepts(own, it))
            };
            other != name && !Binding::named_so(name).any(wants)
        });
    }

    fn keys(&self, bound: &Binding) -> impl Iterator<Item = (With, KeyName)> {
        let own = self.0.iter().find(|&&(name, _)| Some(name) == bound.name).map(|own| own.1);
        let is_kept = move |&(with, key): &(With, KeyName)| {
            let hides = |&(name, chosen): &(&str, Option<Shortcut>)| {
                chosen.is_some_and(|it| it.key == key && with.allows(it.modifiers))
                    && bound.meets(name)
            };
            Shortcut { modifiers: with.least(), key }.is_reserved()
                || (own.is_none() && !self.0.iter().any(hides))
        };
        let chosen = own.flatten().map(|own| (With::Exactly(own.modifiers), own.key));
        chosen.into_iter().chain(bound.default_keys().filter(is_kept))
    }

    fn accepts(&self, bound: &Binding, down: Shortcut) -> bool {
        self.keys(bound).any(|(with, key)| key == down.key && with.allows(down.modifiers))
    }
}

/// The action that the event gives in this scope.
pub fn action(ctx: &Context, scope: Scope, event: &Event) -> Option<KeyAction> {
    let (own, keymap) = (Shortcut::of(ctx, event)?, Keymap::of(ctx));
    // The player may have chosen a letter for an action that is available everywhere.
    if own.types() && ctx.text_edit_focused() {
        return None;
    }
    // A key such as ö that has no action under its own name acts by its position.
    let is_chosen = keymap.0.iter().any(|&(_, chosen)| chosen.is_some_and(|it| it.key == own.key));
    let down = if is_chosen { own } else { Shortcut::by_egui(event)? };
    let found =
        BINDINGS.iter().find(|bound| bound.scope == scope && keymap.accepts(bound, down))?;
    let is_repeat = matches!(event, Event::Key { repeat: true, .. });
    (found.repeats || !is_repeat).then_some(found.action)
}

/// All that this frame's keys give in this scope, for what acts on them while it is drawn.
pub fn pressed(ctx: &Context, scope: Scope) -> Vec<KeyAction> {
    let is_key = |event: &&Event| matches!(event, Event::Key { .. });
    let keys: Vec<_> = ctx.input(|input| input.events.iter().filter(is_key).cloned().collect());
    keys.iter().filter_map(|event| action(ctx, scope, event)).collect()
}
