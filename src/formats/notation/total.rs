//! Finds the total number of mines in a line of text.

use super::lines::Line;
use super::signs::Sign;

const MINES: [&str; 10] =
    ["mines", "mine", "minecount", "bombs", "minen", "minas", "bomben", "地雷", "雷", "雷数"];
/// Single words that mean "mines remaining".
const MINES_LEFT: [&str; 2] = ["残り地雷", "剩余雷数"];
const LEFT: [&str; 11] = [
    "left",
    "remaining",
    "remain",
    "more",
    "go",
    "übrig",
    "verbleibende",
    "noch",
    "restantes",
    "quedan",
    "reste",
];
const FILLERS: [&str; 5] = ["total", "count", "in", "all", "to"];
/// Lines of this length or more aren't searched for a total.
const MOST_BYTES: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    count: u32,
    /// Whether the count is of the mines remaining, so the flags must be added to get the total.
    is_left: bool,
    /// Whether the line contains nothing else, so the count can't refer to just part of the board.
    pub is_plain: bool,
}

impl Total {
    pub fn with_flags(self, flags: usize) -> u32 {
        self.count.saturating_add(if self.is_left { flags as u32 } else { 0 })
    }

    fn of_all(count: u32) -> Self {
        Self { count, is_left: false, is_plain: true }
    }

    /// Parses a total such as `Mines: 10`, `only 3 mines left!` or the terminal game's `Flags: 1/3`
    /// footer, which can be in any language.
    pub fn stated(line: &Line<'_>) -> Option<Self> {
        let text = Some(line.text).filter(|text| text.len() < MOST_BYTES)?.to_lowercase();
        if let [_, flags, _] = text.split("   ").collect::<Vec<_>>()[..]
            && let Some((label, total)) = flags.split_once('/')
            && label.contains([':', '：'])
        {
            return total.parse().ok().map(Self::of_all);
        }
        let words = words(&text);
        let named = (0..words.len()).filter(|&index| is_name(words[index]));
        let mentions = |after_colon| -> Vec<(u32, bool)> {
            named.clone().flat_map(|index| mentions(&words, index, after_colon)).collect()
        };
        let labelled = Some(mentions(true)).filter(|mentions| !mentions.is_empty());
        let [(count, is_left)] = labelled.unwrap_or_else(|| mentions(false))[..] else {
            return None;
        };
        let others =
            words.iter().filter(|word| !is_filler(word) && word.contains(char::is_alphanumeric));
        Some(Self { count, is_left, is_plain: others.count() == 2 })
    }
}

/// Splits text into words. Punctuation marks are kept as words, so that a number isn't linked to a
/// word on the other side of one.
fn words(text: &str) -> Vec<&str> {
    let parts = text.split_inclusive(|it: char| !it.is_alphanumeric()).flat_map(|part| {
        let word = part.trim_end_matches(|it: char| !it.is_alphanumeric());
        [word, part[word.len()..].trim()]
    });
    parts.filter(|word| !word.is_empty()).collect()
}

fn is_name(word: &str) -> bool {
    MINES.contains(&word) || MINES_LEFT.contains(&word)
}

fn is_filler(word: &str) -> bool {
    LEFT.contains(&word) || FILLERS.contains(&word)
}

/// Finds the numbers next to the word for "mines" at `index`. Each is paired with whether it counts
/// the remaining mines rather than all of them.
fn mentions(words: &[&str], index: usize, after_colon: bool) -> impl Iterator<Item = (u32, bool)> {
    let (before, after) = (&words[..index], &words[index + 1..]);
    let start = before.iter().rposition(|word| !is_filler(word));
    let end = index + 1 + after.iter().take_while(|word| is_filler(word)).count();
    let word = |at: usize| words.get(at).copied().unwrap_or_default();
    let says_left = |at: usize| LEFT.contains(&word(at)) || MINES_LEFT.contains(&word(at));
    let is_left = (start.map_or(0, |start| start + 1)..end).any(says_left);
    let number = |at: usize| word(at).parse().ok();
    let leading = start
        .filter(|_| !after_colon)
        .and_then(|at| Some((number(at)?, is_left || at.checked_sub(1).is_some_and(says_left))));
    let has_colon = [":", "：", "="].contains(&word(end));
    let trailing = number(end + usize::from(has_colon)).filter(|_| has_colon == after_colon);
    leading.into_iter().chain(trailing.map(|count| (count, is_left)))
}

/// Parses the dimensions and optional mine total from a line such as `30x16x99`, which is how a
/// `.mine` file starts.
pub fn size(line: &Line<'_>) -> Option<([usize; 2], Option<Total>)> {
    let signs = line.tokens.iter().filter(|token| token.sign != Sign::Blank).take(32);
    let text: String = signs.map(|token| token.written).collect();
    let numbers = text.splitn(4, ['x', 'X', '×', '/']).map(|it| it.parse().ok());
    match numbers.collect::<Option<Vec<u32>>>()?[..] {
        [cols, rows] => Some(([cols as usize, rows as usize], None)),
        [cols, rows, mines] => Some(([cols as usize, rows as usize], Some(Total::of_all(mines)))),
        _ => None,
    }
}
