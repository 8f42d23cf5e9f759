//! The mine total, where a line states it.

use super::lines::Line;

const MINES: [&str; 9] =
    ["mines", "mine", "bombs", "minen", "minas", "bomben", "地雷", "雷", "雷数"];
const LEFT: [&str; 6] = ["left", "remaining", "remain", "übrig", "restantes", "more"];
/// A longer line is no statement of a total.
const MOST_BYTES: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    count: u32,
    /// The count leaves out the flags.
    is_left: bool,
    /// The line says nothing else, so the count cannot be of some part of the board.
    pub is_plain: bool,
}

impl Total {
    pub fn with_flags(self, flags: usize) -> u32 {
        self.count.saturating_add(if self.is_left { flags as u32 } else { 0 })
    }

    pub fn of_all(count: u32) -> Self {
        Self { count, is_left: false, is_plain: true }
    }

    /// As in `Mines: 10`, `only 3 mines left!` or, in any language, the console's `Flags: 1/3`.
    pub fn stated(line: &Line<'_>) -> Option<Self> {
        let text = Some(line.text).filter(|text| text.len() < MOST_BYTES)?.to_lowercase();
        if let [_, flags, _] = text.split("   ").collect::<Vec<_>>()[..]
            && let Some((label, total)) = flags.split_once('/')
            && label.contains([':', '：'])
        {
            return total.parse().ok().map(Self::of_all);
        }
        let words: Vec<&str> =
            text.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
        let is_left = words.iter().any(|word| LEFT.contains(word));
        let is_filler = |word: &&str| LEFT.contains(word) || ["total", "in", "all"].contains(word);
        let words: Vec<&str> = words.into_iter().filter(|word| !is_filler(word)).collect();
        let counts = |number: usize| -> Vec<u32> {
            let named = words.windows(2).filter(|pair| MINES.contains(&pair[1 - number]));
            named.filter_map(|pair| pair[number].parse().ok()).collect()
        };
        let before = Some(counts(0)).filter(|counts| !counts.is_empty());
        let [count] = before.unwrap_or_else(|| counts(1))[..] else { return None };
        Some(Self { count, is_left, is_plain: words.len() == 2 })
    }
}

/// The two sides and any total of a line such as `30x16x99`, with which a `.mine` file begins.
pub fn size(line: &Line<'_>) -> Option<([usize; 2], Option<Total>)> {
    let numbers = line.text.trim().splitn(4, ['x', 'X', '×', '/']).map(|it| it.parse().ok());
    match numbers.collect::<Option<Vec<u32>>>()?[..] {
        [cols, rows] => Some(([cols as usize, rows as usize], None)),
        [cols, rows, mines] => Some(([cols as usize, rows as usize], Some(Total::of_all(mines)))),
        _ => None,
    }
}
