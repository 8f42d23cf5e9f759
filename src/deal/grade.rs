use std::ops::ControlFlow;

use super::dealer::Dealer;
use super::depth::{SINGLES, depths};
use crate::game::{FirstClick, Grade, Layout};

/// The grade of a layout from its start cell; `None` if it needs a guess, or has no start cell.
///
/// A stall that is past the solver's default budget counts as a guess.
pub fn grade(layout: &Layout) -> Option<Grade> {
    let mut go_on = |_| ControlFlow::Continue(());
    let mut dealer = Dealer::new(layout.spec(), layout.start()?, FirstClick::Safe, &mut go_on);
    for cell in layout.grid().cells() {
        dealer.mines[dealer.padded.place(cell)] = layout.is_mine(cell).into();
    }
    dealer.wanted = SINGLES..=u32::MAX;
    dealer.restart().expect("nothing cancels");
    let mut grades = Grade::ALL.iter().copied();
    grades.find(|&grade| dealer.is_cleared() && depths(grade).contains(&dealer.depth))
}
