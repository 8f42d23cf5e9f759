use std::path::PathBuf;

use clap::Args;

use crate::store::{Settings, Store};
use crate::text::{self, LanguageTag, tr};

#[derive(Args, Debug)]
pub struct CommonOptions {
    #[arg(long, global = true, value_name = "DIR", env = "MINESWEEPER_DATA_DIR", help = tr!("help-data-dir"))]
    data_dir: Option<PathBuf>,
    #[arg(long, global = true, value_name = "TAG", help = tr!("help-lang"))]
    lang: Option<LanguageTag>,
}

impl CommonOptions {
    /// The player's data. Their stored language takes over from here, unless `--lang` names one.
    pub fn store(&self) -> Store {
        let store = Store::new(self.data_dir.as_deref());
        let stored = || store.peek::<Settings>()?.language?.parse().ok();
        if let Some(language) = self.lang.clone().or_else(stored) {
            text::set_language(Some(&language));
        }
        store
    }
}

/// The command line, with the language taken from it first, because parsing it prints the help.
pub fn parse<Arguments: clap::Parser>() -> Arguments {
    let words: Vec<_> =
        std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let mut parts = words.iter().flat_map(|word| word.splitn(2, '='));
    let language = parts.find(|&part| part == "--lang").and_then(|_| parts.next()?.parse().ok());
    text::set_language(language.as_ref());
    Arguments::parse()
}
