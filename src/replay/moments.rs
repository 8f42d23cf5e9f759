//! What stands out in a game, gathered as its moves are judged.

use super::{Judgement, OpeningMove, Verdict, longest_pause};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Accuracy {
    pub safe: usize,
    /// Not counting those that were spared.
    pub moves: usize,
    /// The forced guesses of a fair game.
    pub spared: usize,
}

impl Accuracy {
    pub fn share(self) -> Option<f64> {
        (self.moves > 0).then(|| self.safe as f64 / self.moves as f64)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Its place among the opening moves.
    pub index: usize,
    pub kind: MomentKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentKind {
    LongestPause,
    ForcedGuess,
    NeedlessGuess,
    Mine,
}

pub struct Highlights {
    pub accuracy: Accuracy,
    /// In the order of the game. A pause comes before the move that ended it.
    pub moments: Vec<Moment>,
    longest_pause: Option<usize>,
}

impl Highlights {
    /// Of a game with these moves, none of them judged yet.
    pub fn new(moves: &[OpeningMove]) -> Self {
        Self {
            accuracy: Accuracy::default(),
            moments: Vec::new(),
            longest_pause: longest_pause(moves),
        }
    }

    /// Takes in the next move.
    pub fn add(&mut self, opening: &OpeningMove, judgement: &Judgement) {
        let Accuracy { safe, moves, spared } = &mut self.accuracy;
        let index = *moves + *spared;
        *safe += usize::from(judgement.verdict == Verdict::Safe);
        *(if judgement.spared { spared } else { moves }) += 1;
        let pause = (self.longest_pause == Some(index)).then_some(MomentKind::LongestPause);
        let kind = match judgement.verdict {
            _ if opening.fatal => Some(MomentKind::Mine),
            Verdict::CertainMine => Some(MomentKind::Mine),
            Verdict::NeedlessGuess => Some(MomentKind::NeedlessGuess),
            Verdict::ForcedGuess => Some(MomentKind::ForcedGuess),
            Verdict::Safe | Verdict::Unknown => None,
        };
        self.moments.extend(pause.into_iter().chain(kind).map(|kind| Moment { index, kind }));
    }
}
