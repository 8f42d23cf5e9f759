//! An import: it merges the backups and data directories that it finds, and packs each new
//! recording.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::files::{FoundFile, RecordingError, Recordings};
use super::known_games::{Knowledge, KnownGames, fingerprint};
use crate::formats::Format;
use crate::game::{Game, Outcome};
use crate::replay::{Clicks, Replay, Summary};
use crate::stats::{Batch, GameId, Name, Played, Table, in_whole_seconds};
use crate::store::history::{Edit, ImportId, NewBlock, OwnGames, Stamped};
use crate::store::{DataDir, StoreError};

/// The list of imports shows no more of the chosen names than this.
const MOST_SOURCES: usize = 3;
/// Games that are here already fill no block, so they are noted this often in case of a kill.
const NOTE_EVERY: Duration = Duration::from_millis(200);

#[derive(Clone)]
pub struct ImportRequest {
    /// Recordings, backups and data directories, and folders that hold recordings at any depth.
    pub paths: Vec<PathBuf>,
    /// The reader's language, which helps with names that aren't in UTF-8.
    pub language: String,
    /// The name for recordings that have none.
    pub unnamed: Name,
}

#[derive(Debug, Default)]
pub struct ImportReport {
    pub added: usize,
    pub known: usize,
    /// How many of the recordings are wins that were cleared from their table, and stay out of it.
    pub cleared: usize,
    /// How many of the known games had been imported under the wrong mode.
    pub corrected: usize,
    /// How many backups and data directories were merged.
    pub merged: usize,
    pub refused: Vec<(PathBuf, RecordingError)>,
    /// `None` unless there is something to take back.
    pub batch: Option<Batch>,
    pub was_stopped: bool,
    /// What ended the import early. The games that were added before stay.
    pub error: Option<StoreError>,
}

impl DataDir {
    /// `progress` is told how many files of how many are done, and can stop the import.
    pub fn import(
        &self,
        request: &ImportRequest,
        progress: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> ImportReport {
        let (mut report, mut own) = (ImportReport::default(), None);
        // Imports have a lock of their own, so that games can end meanwhile.
        let done = self.lock_file(".import-lock").and_then(|_lock| {
            let done = self.import_all(request, progress, &mut report, &mut own);
            // What came in before a stop or an error is ranked too.
            let dir = self.in_background(None);
            dir.report(dir.rebuild_leaderboard(own));
            done
        });
        match done {
            Err(StoreError::Cancelled) => ImportReport { was_stopped: true, ..report },
            other => ImportReport { error: other.err(), ..report },
        }
    }

    fn import_all(
        &self,
        request: &ImportRequest,
        progress: impl FnMut(usize, usize) -> ControlFlow<()>,
        report: &mut ImportReport,
        own: &mut Option<OwnGames>,
    ) -> Result<(), StoreError> {
        let (profiles, files) = self.find_files(&request.paths)?;
        self.report(self.read_leaderboard());
        for source in profiles {
            match self.merge(&source)? {
                Ok(merged) => {
                    report.merged += 1;
                    report.added += merged.added;
                    report.known += merged.known;
                    report.refused.extend(
                        merged.faults.into_iter().map(|(file, why)| (source.join(file), why)),
                    );
                }
                Err(why) => report.refused.push((source, why)),
            }
        }
        if files.is_empty() {
            return Ok(());
        }
        let known = KnownGames::read(self, own.insert(self.read_own_games()?))?;
        let (id, pending) = (ImportId(rand::random()), Pending::default());
        // A stop mustn't keep what has been read from being stored.
        let dir = &self.in_background(None);
        let mut importer = Importer { dir, request, report, known, id, pending, packed: 0 };
        let read = importer.read_all(files, progress).and_then(|()| importer.flush());
        let count = (importer.packed > 0).then_some(Stamped(0, Edit::Packed(id, importer.packed)));
        read.and(dir.append(count.as_slice()).map(drop))
    }
}

struct Importer<'a> {
    dir: &'a DataDir,
    request: &'a ImportRequest,
    report: &'a mut ImportReport,
    known: KnownGames,
    id: ImportId,
    pending: Pending,
    /// How many games are in the pack.
    packed: usize,
}

/// What has been read, but not yet stored.
#[derive(Default)]
struct Pending {
    block: NewBlock,
    /// The games that are in another import's pack.
    shared: Vec<GameId>,
    /// How many of those had been taken back, and so count as added.
    returned: usize,
    shared_since: Option<Instant>,
    corrections: Vec<Edit>,
}

impl Importer<'_> {
    fn read_all(
        &mut self,
        files: Vec<FoundFile>,
        mut progress: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<(), StoreError> {
        let total = files.len();
        for (done, file) in files.into_iter().enumerate() {
            if progress(done, total).is_break() {
                self.report.was_stopped = true;
                break;
            }
            let (path, read) = file.read();
            let refusal = match read {
                Ok(recordings) => self.add_all(&recordings)?,
                Err(error) => Some(error),
            };
            self.report.refused.extend(refusal.map(|why| (path, why)));
        }
        Ok(())
    }

    /// Returns what was wrong with the first game that couldn't be used.
    fn add_all(&mut self, file: &Recordings) -> Result<Option<RecordingError>, StoreError> {
        // A converted file repeats the mode that it was once given, so it can't correct that.
        let is_original = !matches!(file.format, Format::Ron | Format::Msr);
        let mut refusal = None;
        for replay in file.replays(&self.request.language) {
            match replay.and_then(|replay| self.game_of(replay, file.changed)) {
                Ok((played, replay)) => self.add(&played, &replay, is_original)?,
                Err(error) => refusal = refusal.or(Some(error)),
            }
        }
        Ok(refusal)
    }

    fn add(
        &mut self,
        played: &Played,
        replay: &Replay,
        is_original: bool,
    ) -> Result<(), StoreError> {
        let (pending, game) = (&mut self.pending, played.game);
        match self.known.insert(played, self.dir) {
            Knowledge::New => pending.block.add(played, replay),
            Knowledge::Repeated => self.report.known += 1,
            Knowledge::Own(own) => {
                self.report.known += 1;
                self.report.cleared += usize::from(self.known.cleared.contains(&own));
            }
            Knowledge::Packed { is_taken_back, is_misread } => {
                pending.shared.push(game);
                pending.shared_since.get_or_insert_with(Instant::now);
                *if is_taken_back { &mut pending.returned } else { &mut self.report.known } += 1;
                self.report.cleared += usize::from(self.known.cleared.contains(&game));
                let correction =
                    Edit::Corrected { game, board: played.table, ranked: played.ranked };
                pending.corrections.extend((is_misread && is_original).then_some(correction));
            }
        }
        let is_due = pending.shared_since.is_some_and(|since| since.elapsed() >= NOTE_EVERY);
        if pending.block.is_full() || is_due { self.flush() } else { Ok(()) }
    }

    /// As with a game that is played here, the first result counts. A recording without a date
    /// takes that of its file.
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
            ..Played::new(fingerprint(game), table, outcome, summary, player, date)
        };
        Ok((played, replay))
    }

    fn flush(&mut self) -> Result<(), StoreError> {
        let Pending { block, shared, returned, corrections, .. } =
            std::mem::take(&mut self.pending);
        let (dir, games) = (self.dir, block.games());
        if self.report.batch.is_none() && (games > 0 || !shared.is_empty()) {
            let (date, sources) =
                (Some(in_whole_seconds(Timestamp::now())), sources(&self.request.paths));
            dir.note([Edit::Imported { import: self.id, date, sources, number: None }])?;
            self.report.batch = Some(dir.read_imported()?.edits.import(self.id).batch);
        }
        // A list of shared games needs no place in the order, but a correction does.
        let corrected = corrections.len();
        let shared = Edit::shared(self.id, &shared).map(|edit| Stamped(0, edit));
        dir.append(&shared.chain(corrections.into_iter().map(Stamped::now)).collect::<Vec<_>>())?;
        self.report.added += returned;
        self.report.corrected += corrected;
        if games > 0 {
            block.append(&dir.import_pack(self.id)?)?;
            self.packed += games;
            self.report.added += games;
        }
        Ok(())
    }
}

fn sources(paths: &[PathBuf]) -> Vec<String> {
    let name = |path: &Path| {
        let whole = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        whole.file_name().unwrap_or(whole.as_os_str()).to_string_lossy().into_owned()
    };
    let more = (paths.len() > MOST_SOURCES).then(|| "…".to_owned());
    paths.iter().take(MOST_SOURCES).map(|path| name(path)).chain(more).collect()
}
