//! Brings recordings in: each game once, into a pack of this import's own, and then into the records.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::batches::ImportLock;
use super::import_files::RecordingError;
use super::known_games::{KnownGames, fingerprint};
use super::pack::{Header, NewBlock};
use super::shared_games::write_known;
use super::{Batch, DataDir, FileKind, GameId, Name, Origin, Played, StoreError, Table};
use crate::game::{Game, Outcome};
use crate::replay::{Clicks, Replay, Summary};

/// The list of imports names no more of what was chosen.
const MOST_SOURCES: usize = 3;

#[derive(Clone)]
pub struct ImportRequest {
    /// Files, and folders of them at any depth.
    pub paths: Vec<PathBuf>,
    /// The reader's, which helps with names that are not in UTF-8.
    pub language: String,
    /// For the recordings that name no player.
    pub unnamed: Name,
}

#[derive(Debug, Default)]
pub struct ImportReport {
    pub added: usize,
    pub known: usize,
    pub refused: Vec<(PathBuf, RecordingError)>,
    /// `None` unless a game was added.
    pub batch: Option<Batch>,
    pub was_stopped: bool,
    /// What ended it early. The games that were added before stay.
    pub error: Option<StoreError>,
}

impl DataDir {
    /// `progress` is told how many files of how many are done, and can stop the import.
    pub fn import(
        &self,
        request: &ImportRequest,
        progress: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> ImportReport {
        let mut report = ImportReport::default();
        let done = Importer::new(self, request, &mut report).and_then(|mut importer| {
            let read = importer.read_all(progress).and_then(|()| importer.flush());
            read.and(importer.finish())
        });
        match done {
            Err(StoreError::Cancelled) => ImportReport { was_stopped: true, ..report },
            other => ImportReport { error: other.err(), ..report },
        }
    }
}

struct Importer<'a> {
    dir: &'a DataDir,
    request: &'a ImportRequest,
    report: &'a mut ImportReport,
    lock: ImportLock,
    batch: Batch,
    block: NewBlock,
    /// The games that were here already.
    known: Vec<GameId>,
}

impl<'a> Importer<'a> {
    fn new(
        dir: &'a DataDir,
        request: &'a ImportRequest,
        report: &'a mut ImportReport,
    ) -> Result<Self, StoreError> {
        let lock = dir.lock_imports()?;
        let batch = Batch(dir.last_batch()?.map_or(1, |last| last.0.saturating_add(1)));
        Ok(Self {
            dir,
            request,
            report,
            lock,
            batch,
            block: NewBlock::default(),
            known: Vec::new(),
        })
    }

    fn read_all(
        &mut self,
        mut progress: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<(), StoreError> {
        let files = self.dir.find_recordings(&self.request.paths)?;
        let (mut known, total) = (KnownGames::read(self.dir)?, files.len());
        for (done, file) in files.into_iter().enumerate() {
            if progress(done, total).is_break() {
                self.report.was_stopped = true;
                break;
            }
            let (path, read) = file.read(&self.request.language);
            let Some(read) = read.transpose() else { continue };
            match read.and_then(|(replay, changed)| self.game_of(replay, changed)) {
                Ok((played, replay)) if known.insert(&played, self.dir) => {
                    self.block.add(&played, &replay);
                }
                Ok((played, _)) => {
                    self.known.push(played.game);
                    self.report.known += 1;
                }
                Err(error) => self.report.refused.push((path, error)),
            }
            if self.block.is_full() {
                self.flush()?;
            }
        }
        Ok(())
    }

    /// As with a game that is played here, its first result counts. One with no date takes its file's.
    fn game_of(
        &self,
        mut replay: Replay,
        changed: Timestamp,
    ) -> Result<(Played, Replay), RecordingError> {
        let outcome = replay.game.first_outcome().ok_or(RecordingError::Unfinished)?;
        let Outcome { won, ranked, events, .. } = outcome;
        if events < replay.game.events().len() {
            let first = replay.game.events()[..events].iter().cloned();
            let game =
                Game::replay(replay.game.setup(), first).expect("a game's own events replay");
            replay = Replay { clicks: Clicks::of(&game), game, ..replay };
        }
        let (game, setup) = (&replay.game, replay.game.setup());
        let table = Table { spec: setup.spec, mode: replay.ranked_as.unwrap_or(setup.mode) };
        let summary = Summary::unjudged(game, replay.clicks);
        let player = Name::cut(&replay.player).unwrap_or_else(|| self.request.unnamed.clone());
        let date = in_whole_seconds(replay.date.unwrap_or(changed));
        let won_at_once = won && game.later_moves() == 0;
        let played = Played {
            ranked: ranked || (replay.ranked_as.is_some() && !won_at_once),
            origin: Origin::Imported(self.batch),
            ..Played::new(fingerprint(game), table, outcome, summary, player, date)
        };
        Ok((played, replay))
    }

    fn flush(&mut self) -> Result<(), StoreError> {
        if self.block.is_empty() {
            return Ok(());
        }
        let (block, path) = (std::mem::take(&mut self.block), self.dir.pack_path(self.batch)?);
        let games = block.len();
        if self.report.batch.is_some() {
            block.append(&path)?;
        } else {
            let header = Header {
                version: FileKind::Import.version(),
                date: in_whole_seconds(Timestamp::now()),
                sources: sources(&self.request.paths),
            };
            self.lock.mark_records_stale()?;
            block.create(&path, &header)?;
        }
        self.report.batch = Some(self.batch);
        self.report.added += games;
        Ok(())
    }

    fn finish(self) -> Result<(), StoreError> {
        if self.report.batch.is_none() {
            return Ok(());
        }
        let noted = write_known(&self.dir.pack_path(self.batch)?, &self.known);
        // What came in before a stop is ranked too.
        noted.and(self.dir.in_background(None).rank_imports(&self.lock))
    }
}

fn in_whole_seconds(moment: Timestamp) -> Timestamp {
    Timestamp::from_second(moment.as_second()).unwrap_or(moment)
}

fn sources(paths: &[PathBuf]) -> Vec<String> {
    let name = |path: &Path| {
        let whole = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        whole.file_name().unwrap_or(whole.as_os_str()).to_string_lossy().into_owned()
    };
    let more = (paths.len() > MOST_SOURCES).then(|| "…".to_owned());
    paths.iter().take(MOST_SOURCES).map(|path| name(path)).chain(more).collect()
}
