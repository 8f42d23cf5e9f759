use crate::store::{Document, Store, StoreError};

type Change<D> = Box<dyn Fn(&mut D)>;

/// A stored document as this copy of the game sees it, with the changes that the file still lacks.
#[derive(Default)]
pub(super) struct Held<D> {
    pub value: D,
    unsaved: Vec<Change<D>>,
    file: Presence,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Presence {
    #[default]
    NeverSeen,
    There,
    /// It has vanished or been damaged, and the value may hold what it no longer does.
    Lost,
}

impl<D: Document> Held<D> {
    /// Making the change twice must be the same as making it once.
    pub fn change(&mut self, change: impl Fn(&mut D) + 'static) {
        change(&mut self.value);
        self.unsaved.push(Box::new(change));
    }

    /// Whether the file has vanished since the last look. The next save then writes it again.
    pub fn has_just_vanished(&mut self, store: &Store) -> bool {
        let vanished = self.file == Presence::There && !store.has::<D>();
        if vanished {
            self.file = Presence::Lost;
        }
        vanished
    }

    pub fn reload(&mut self, store: &mut Store) -> Result<(), StoreError> {
        self.look_for_damage(store);
        let mut stored = store.read()?;
        self.restore(&mut stored);
        self.unsaved.iter().for_each(|change| change(&mut stored));
        self.value = stored;
        if self.file == Presence::NeverSeen {
            self.look_for_file(store);
        }
        Ok(())
    }

    /// Saves the changes that are waiting and `change`, and takes in what other copies stored.
    /// On failure `change` is made here only, and it is for the caller to try again.
    pub fn save_with(
        &mut self,
        store: &mut Store,
        change: impl Fn(&mut D),
    ) -> Result<(), StoreError> {
        change(&mut self.value);
        self.unsaved.iter().for_each(|change| change(&mut self.value));
        self.value = self.write(store, change)?;
        Ok(())
    }

    /// Takes in nothing: another copy's settings must not change this one under the player.
    pub fn save(&mut self, store: &mut Store) -> Result<(), StoreError> {
        if !self.unsaved.is_empty() || self.file == Presence::Lost {
            self.write(store, |_| {})?;
        }
        Ok(())
    }

    /// `first` comes before the changes that are waiting, since they may be about it.
    fn write(&mut self, store: &mut Store, first: impl Fn(&mut D)) -> Result<D, StoreError> {
        self.look_for_damage(store);
        let written = store.update(|stored| {
            self.restore(stored);
            first(stored);
            self.unsaved.iter().for_each(|change| change(stored));
        })?;
        self.unsaved.clear();
        self.look_for_file(store);
        Ok(written)
    }

    fn restore(&self, stored: &mut D) {
        if self.file == Presence::Lost {
            stored.recover(&self.value);
        }
    }

    fn look_for_damage(&mut self, store: &Store) {
        if self.file == Presence::There && store.is_damaged::<D>() {
            self.file = Presence::Lost;
        }
    }

    fn look_for_file(&mut self, store: &Store) {
        self.file = if store.has::<D>() { Presence::There } else { Presence::NeverSeen };
    }
}
