//! Seeded random events, through every screen. `EVENTS` says how many, and `SEED` where to begin.

use std::collections::BTreeSet;

use egui::{
    Event, Key, Modifiers, PointerButton, Pos2, Role, TouchDeviceId, TouchId, TouchPhase, Vec2,
    pos2, vec2,
};
use egui_kittest::Harness;
use egui_kittest::kittest::{AccessKitNode, Queryable};
use minesweeper::game::{Game, Look, Status};
use minesweeper::store::Played;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::common::{self, Home, covered, moves};
use crate::driver::{Window, button, click};

const EVENTS_TO_A_WINDOW: usize = 1000;
const PLACES: [&str; 10] = [
    "Minefield",
    "Timeline",
    "No wins yet",
    "Player name",
    "Flag the mines",
    "Everyone gets",
    "Another board",
    "Win streak",
    "Sort by",
    "Open a cell that is certainly safe",
];

#[test]
fn no_events_break_the_game_or_what_is_stored() {
    let (mut visited, mut results) = (BTreeSet::new(), [0; 2]);
    let windows = common::rounds("EVENTS", 3000).div_ceil(EVENTS_TO_A_WINDOW);
    for seed in (common::rounds("SEED", 0)..).take(windows) {
        // A panic then names its seed.
        let thread = std::thread::Builder::new().name(format!("seed {seed}"));
        let (places, history) = thread.spawn(move || one_window(seed)).unwrap().join().unwrap();
        visited.extend(places);
        history.iter().for_each(|played| results[usize::from(played.won)] += 1);
    }
    assert!(visited.len() > PLACES.len() / 2, "{visited:?}");
    common::say(&format!("games lost and won: {results:?}; seen: {visited:?}"));
}

/// Returns the places that it came to, and the games that it finished.
fn one_window(seed: usize) -> (BTreeSet<&'static str>, Vec<Played>) {
    let mut visited = BTreeSet::new();
    let home = Home::new();
    let large = format!("{} ", "..X.......".repeat(12)).repeat(40);
    let session = if seed % 4 == 1 { home.session_on(&large) } else { home.session() };
    let mut window = Window::with(Harness::builder().allow_missing_glyphs(), session);
    let mut hands =
        Hands { chance: common::chance(seed as u64), size: vec2(564.0, 724.0), at: Pos2::ZERO };
    let mut left = EVENTS_TO_A_WINDOW;
    while left > 0 {
        let count = hands.chance.random_range(1..4).min(left);
        left -= count;
        let events: Vec<Event> = (0..count).flat_map(|_| hands.next(&mut window)).collect();
        let before = (window.session().live().id(), window.game().clone());
        home.wait_ms(hands.chance.random_range(0..400));
        window.frame(events);
        assert_sound(window.game());
        if before.0 == window.session().live().id() {
            assert_goes_on_from(&before.1, window.game());
        }
        if left.is_multiple_of(10) {
            visited.extend(PLACES.into_iter().filter(|words| window.shows(words)));
        }
    }
    assert_stored(&home, window);
    (visited, home.history())
}

fn assert_sound(game: &Game) {
    assert_eq!(Game::replay(game.setup(), game.events().to_vec()).as_ref(), Ok(game));
    let count = |wanted: fn(Look) -> bool| {
        game.grid().cells().filter(|&cell| wanted(game.look(cell))).count()
    };
    let open = count(|look| matches!(look, Look::Tile(tile) if tile.is_open()));
    assert_eq!(open, game.opened().len());
    assert_eq!(count(|look| look == Look::Exploded) > 0, game.status() == Status::Lost);
    let is_cleared = open == game.setup().spec.safe_cells();
    assert!(!is_cleared || game.status().is_over());
}

/// A record only grows, and nothing makes practice ranked again or changes a first result.
fn assert_goes_on_from(before: &Game, now: &Game) {
    assert!(moves(now).starts_with(&moves(before)) && now.time_ms() >= before.time_ms());
    assert!(before.practice().is_none() || now.practice() == before.practice());
    assert!(before.first_outcome().is_none() || now.first_outcome() == before.first_outcome());
}

/// After a crash, the next start has the game, the scores and the settings that the window had.
fn assert_stored(home: &Home, window: Window) {
    let session = window.session();
    let game = session.live().saved().is_unfinished().then(|| moves(window.game()));
    let (leaderboard, settings) =
        (session.profile.leaderboard().clone(), session.profile.settings().clone());
    drop(window);
    let mut later = home.session();
    assert!(later.profile.take_notices().is_empty());
    assert_eq!(later.live().saved().is_unfinished().then(|| moves(later.live().game())), game);
    assert_eq!((later.profile.leaderboard(), later.profile.settings()), (&leaderboard, &settings));
}

struct Hands {
    chance: Xoshiro256PlusPlus,
    size: Vec2,
    at: Pos2,
}

impl Hands {
    /// One thing that a player or the system does.
    fn next(&mut self, window: &mut Window) -> Vec<Event> {
        use Key::*;
        let chance = &mut self.chance;
        let buttons = [PointerButton::Primary, PointerButton::Secondary, PointerButton::Middle];
        let which =
            if chance.random_bool(0.7) { buttons[0] } else { *buttons.choose(chance).unwrap() };
        let press = |key: Option<&Key>, modifiers| {
            let key = *key.unwrap();
            [true, false]
                .map(|pressed| Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers,
                })
                .into()
        };
        // Most things close a menu, so its items would hardly ever be reached.
        let items: Vec<Pos2> =
            window.0.query_all_by_role(Role::MenuItem).map(|item| item.rect().center()).collect();
        if let Some(&item) = items.choose(chance).filter(|_| chance.random()) {
            return click(buttons[0], item).into();
        }
        match chance.random_range(0..100) {
            0..6 => {
                let is_control = |node: &AccessKitNode<'_>| {
                    node.role() == Role::ComboBox
                        || node.role() == Role::Button
                            && !node.label().is_some_and(|name| name.contains(": "))
                };
                let places: Vec<Pos2> =
                    window.0.query_all_by(is_control).map(|node| node.rect().center()).collect();
                places.choose(chance).into_iter().flat_map(|&at| click(buttons[0], at)).collect()
            }
            6..28 => {
                self.at = pos2(
                    chance.random_range(-9.0..self.size.x),
                    chance.random_range(-9.0..self.size.y),
                );
                [&[Event::PointerMoved(self.at)][..], &click(which, self.at)].concat()
            }
            // Random clicks alone would never win.
            28..32 if window.game().status() == Status::Playing => {
                let safe = covered(window.game(), false).into_iter().take(40);
                safe.filter_map(|cell| window.find(cell))
                    .flat_map(|at| click(buttons[0], at))
                    .collect()
            }
            28..38 => vec![button(which, chance.random(), self.at)],
            38..72 => {
                let keys = [
                    Space, Enter, Escape, Escape, Tab, Tab, ArrowLeft, ArrowRight, ArrowUp,
                    ArrowDown, Home, End, PageDown, F, C, H, O, P, M, N, S, R, R, T, Plus, Minus,
                    Num0, Backspace, V, W, G, B,
                ];
                press(
                    keys.choose(chance),
                    if chance.random_ratio(1, 8) { Modifiers::SHIFT } else { Modifiers::NONE },
                )
            }
            72..81 => press(
                [N, R, B, E, Z, Z, Y, I, T, D, L, G, K, O, Comma, Num1, Num1, Num3, Num4, Num5]
                    .choose(chance),
                Modifiers::COMMAND,
            ),
            81 => press([F1, F2, F10, F10].choose(chance), Modifiers::NONE),
            82..84 => vec![Event::Text((*["7", "李\"", "-"].choose(chance).unwrap()).to_owned())],
            84 => vec![Event::Paste(
                (*["MS-40J0J554JVZNE3V4B5Q1VZ8", "MS-4", "x", "01*\n02*\n01F"]
                    .choose(chance)
                    .unwrap())
                .to_owned(),
            )],
            85..87 => vec![Event::Zoom(chance.random_range(0.2..4.0))],
            87..91 => {
                let phase = *[
                    TouchPhase::Start,
                    TouchPhase::Move,
                    TouchPhase::End,
                    TouchPhase::End,
                    TouchPhase::Cancel,
                ]
                .choose(chance)
                .unwrap();
                let (device_id, id) = (TouchDeviceId(0), TouchId(chance.random_range(0..2)));
                vec![Event::Touch { device_id, id, phase, pos: self.at, force: None }]
            }
            91..93 => vec![Event::PointerGone],
            93..95 => vec![Event::WindowFocused(chance.random())],
            95..98 => {
                let any = vec2(chance.random_range(20.0..1400.0), chance.random_range(20.0..900.0));
                self.size = if chance.random() { any } else { vec2(564.0, 724.0) };
                window.0.set_size(self.size);
                Vec::new()
            }
            // The window goes to another monitor, or is minimised, or comes back.
            _ => {
                let input = window.0.input_mut();
                let viewport = input.viewports.entry(input.viewport_id).or_default();
                viewport.native_pixels_per_point = [1.0, 1.25, 2.0].choose(chance).copied();
                viewport.monitor_size =
                    [vec2(800.0, 600.0), vec2(2560.0, 1440.0)].choose(chance).copied();
                viewport.minimized = Some(chance.random_ratio(1, 10));
                Vec::new()
            }
        }
    }
}
