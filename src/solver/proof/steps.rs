use crate::board::Cell;

/// Steps that find the mines it relies on, then the step that settles the cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub cell: Cell,
    /// Each relies only on flags that are proved right, and on the mines of earlier ones.
    pub groundwork: Vec<Step>,
    pub last: Step,
}

/// One argument, which can be checked alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub reason: Reason,
    /// The numbers that it reads. For a pair, the one that needs mines comes first.
    pub numbers: Vec<Cell>,
    /// The mines that it takes as found.
    pub relies_on: Vec<Cell>,
    /// The mines that it finds.
    pub finds: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Each number touches just as many covered cells as it counts.
    Filled,
    /// The number has all its mines.
    Satisfied,
    /// The first number must put as many mines into the `shared` cells as the second has room for.
    Pair { shared: Vec<Cell>, needs: [u8; 2], pattern: Option<Pattern> },
    /// The opposite of what the cell is would settle these cells, one after another, until a number breaks.
    Chain { mines: Vec<Cell>, clear: Vec<Cell>, broken: Cell, too_many: bool },
    /// With the cell the opposite of what it is, no way of filling the `group` fits all the numbers.
    Cases { group: Vec<Cell> },
    /// The same, and no way of filling the `group` uses exactly the mines that are `left`.
    Counting { group: Vec<Cell>, left: u32 },
}

/// What players call a row of numbers along a wall, once found mines are taken off them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
}

/// Kinds of proof, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    OneNumber,
    TwoNumbers,
    Chain,
    Counting,
}

impl Proof {
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.groundwork.iter().chain([&self.last])
    }

    /// That of its hardest step.
    pub fn kind(&self) -> Kind {
        let kind = |step: &Step| match step.reason {
            Reason::Filled | Reason::Satisfied => Kind::OneNumber,
            Reason::Pair { .. } => Kind::TwoNumbers,
            Reason::Chain { .. } | Reason::Cases { .. } => Kind::Chain,
            Reason::Counting { .. } => Kind::Counting,
        };
        self.steps().map(kind).fold(Kind::OneNumber, Kind::max)
    }
}
