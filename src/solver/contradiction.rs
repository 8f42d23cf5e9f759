use crate::board::Cell;

/// Why no layout fits a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Contradiction {
    /// These numbers, in reading order, cannot all be right, whatever the mine total. As far as
    /// the budget reaches, none of them can be left out.
    #[error("no arrangement of mines fits the numbers at {}", places(.0))]
    Numbers(Vec<Cell>),
    /// The numbers do not fit the mine total.
    ///
    /// The total can lie between `fewest` and `most`: some positions take 2 or 4 mines, but not 3.
    /// Past the budget the two are only bounds, and the total lies outside them.
    #[error(
        "a mine count of {mines} is not possible (the minimum is {fewest} and the maximum is {most})"
    )]
    Total {
        /// The position's total.
        mines: u32,
        /// The smallest total that fits.
        fewest: u32,
        /// The largest total that fits.
        most: u32,
    },
}

fn places(cells: &[Cell]) -> String {
    let place = |cell: &Cell| {
        let [row, col] = cell.numbered();
        format!("row {row}, column {col}")
    };
    cells.iter().map(place).collect::<Vec<_>>().join("; ")
}
