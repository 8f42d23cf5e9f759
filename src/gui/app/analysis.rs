//! The ways onto the analysis board.

use super::App;
use crate::board::{CellMap, Draft, Tile};
use crate::formats::notation::Note;
use crate::game::{Action, Status};
use crate::gui::screens::{AnalysisScreen, Screen};

impl App {
    /// Whether to analyse now would take the position of a game that is under way.
    pub(super) fn analyses_game(&self) -> bool {
        self.screens.is_empty() && self.session.live().game().status().is_under_way()
    }

    /// The position in sight. Without one, the board as it was left, or else an empty one.
    pub(super) fn analyse(&mut self) {
        if self.analyses_game() {
            self.session.act(Action::Disclose).ok();
        }
        let live = self.session.live().game();
        let game = match self.screens.last() {
            Some(Screen::Analysis(_)) => return,
            Some(Screen::Review(review)) => Some(review.playback.shown()),
            Some(_) => None,
            None => Some(live).filter(|game| game.status() != Status::Ready),
        };
        match game.map(|game| game.position_before_loss()) {
            Some(position) => self.analyse_draft(position.into(), Vec::new()),
            None => {
                let tiles = CellMap::filled(live.grid(), Tile::Covered);
                let screen =
                    self.analysis_screen(Draft { tiles, mines: Some(live.position().mines) });
                self.screens.push(Screen::Analysis(screen));
            }
        }
    }

    pub(super) fn analyse_draft(&mut self, draft: Draft, notes: Vec<Note>) {
        let mut screen = self.analysis_screen(draft.clone());
        screen.take(draft, notes);
        self.screens.push(Screen::Analysis(screen));
        self.dialog = None;
    }

    /// The only one there is, taken from wherever it lies. The first begins with `draft`.
    fn analysis_screen(&mut self, draft: Draft) -> Box<AnalysisScreen> {
        let under = self.screens.iter().position(|screen| matches!(screen, Screen::Analysis(_)));
        self.leave_screens(under.unwrap_or(self.screens.len()));
        self.left_analysis.take().unwrap_or_else(|| AnalysisScreen::new(draft).into())
    }
}
