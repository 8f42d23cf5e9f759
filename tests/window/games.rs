//! Tests the list of all games, and the records other than best times.

use egui::{Key, Modifiers, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use minesweeper::board::BoardSpec;
use minesweeper::stats::{GameResult, ImportNumber, Name, Origin};

use crate::common::{Home, rawvf, with_no_flags, won};
use crate::driver::Window;

/// Stores `count` games. Game `index` takes `10 + index` seconds and has a 3BV of `30 + index`.
/// Every third game is a loss.
fn with_games(count: u32) -> Home {
    let home = Home::new();
    let game = |index: u32| {
        with_no_flags(
            index == 7,
            GameResult {
                won: !index.is_multiple_of(3),
                competition: index == 8,
                player: Name::new(if index == 4 { "Grace" } else { "Ada" }).unwrap(),
                origin: if index == 5 { Origin::Imported(ImportNumber(1)) } else { Origin::Own },
                ..won(index.into(), 10_000 + 1000 * u64::from(index), 30 + index, 100)
            },
        )
    };
    home.add_results(&(0..count).map(game).collect::<Vec<_>>());
    home
}

fn list(home: &Home) -> Window {
    let mut window = Window::new(home.session());
    window.press(Modifiers::COMMAND, Key::I);
    window.wait_for("All games");
    window.click("All games");
    window.wait_for("3BV/s ");
    window
}

fn rows(window: &Window) -> Vec<String> {
    let rows = window.0.query_all_by_label_contains("3BV/s ");
    rows.filter_map(|row| row.accesskit_node().label()).collect()
}

fn focused(window: &Window) -> String {
    window.0.get_by(|node| node.is_focused()).accesskit_node().label().unwrap_or_default()
}

fn choose(window: &mut Window, control: &str, option: &str) {
    window.click(control);
    window.click(option);
}

#[test]
fn keys_reach_every_game_and_only_visible_rows_are_drawn() {
    let home = with_games(2000);
    let mut window = list(&home);
    for size in [vec2(564.0, 724.0), vec2(340.0, 480.0)] {
        window.0.set_size(size);
        for (key, time) in [
            (Key::End, "0:10.000"),
            (Key::ArrowDown, "0:10.000"),
            (Key::ArrowUp, "0:11.000"),
            (Key::Home, "33:29.000"),
            (Key::ArrowDown, "33:28.000"),
        ] {
            window.keys(&[key]);
            assert!(focused(&window).starts_with(time), "{key:?}: {}", focused(&window));
            let row = window.0.get_by(|node| node.is_focused()).rect();
            assert!(window.0.ctx.content_rect().contains_rect(row) && rows(&window).len() < 20);
        }
    }
}

#[test]
fn the_list_sorts_with_wins_first_and_each_filter_narrows_it() {
    let home = with_games(12);
    let mut window = list(&home);
    choose(&mut window, "Sort by", "Time");
    window.wait_for("Ascending");
    let mut is_sorted = || {
        window.settle();
        rows(&window)[0].starts_with("0:11.000")
    };
    assert!((0..1000).any(|_| is_sorted()));
    assert!(rows(&window)[8].starts_with("0:10.000"), "the fastest game was lost");
    window.click("Filter");
    type Narrow = fn(&mut Window);
    let filters: [(Narrow, &str, &str); 5] = [
        (|window| choose(window, "Result", "Lost"), "4 of 12", "0:10.000"),
        (|window| choose(window, "Flags", "No flags"), "1 of 12", "0:17.000"),
        (|window| choose(window, "Source", "Imported"), "1 of 12", "0:15.000"),
        (|window| window.click("Competition"), "1 of 12", "0:18.000"),
        (|window| window.fill("Player name", "gRA"), "1 of 12", "0:14.000"),
    ];
    for (narrow, count, first) in filters {
        narrow(&mut window);
        window.wait_for(count);
        assert!(rows(&window)[0].starts_with(first), "{:?}", rows(&window));
        window.click("Reset");
        window.wait_for("12 games");
    }
    choose(&mut window, "Mode", "Fair");
    window.wait_for("No matching games");
}

#[test]
fn a_row_opens_its_review_and_a_star_given_there_shows_in_the_list() {
    let home = with_games(3);
    home.win(&mut home.session(), 4321);
    let mut window = list(&home);
    window.keys(&[Key::ArrowDown, Key::Enter]);
    window.click("Star this game");
    window.keys(&[Key::Escape]);
    window.wait_for("Starred");
    assert!(focused(&window).starts_with("Review: 0:04.321"), "{}", focused(&window));
    window.click("Filter");
    window.click("Starred");
    window.wait_for("1 of 4");
}

#[test]
fn other_records_are_one_click_away_from_the_best_times() {
    let home = with_games(100);
    let mut window = Window::new(home.session());
    window.press(Modifiers::COMMAND, Key::L);
    window.click("Intermediate");
    assert!(window.shows("0:11.000") && !window.shows("3BV") && !window.shows("1:48.000"));
    window.click("More records");
    window.click("Efficiency");
    assert!(window.shows("128.0%") && window.shows("1:48.000") && !window.shows("0:11.000"));
    window.click("Competition");
    assert!(window.shows("0:18.000") && !window.shows("128.0%") && window.shows("at least 30"));
}

#[test]
fn only_a_speed_player_is_told_of_a_record_of_efficiency() {
    for competition in [false, true] {
        let home = Home::new();
        let faster = |second| {
            with_no_flags(true, GameResult { competition: true, ..won(second, 1, 200, 9999) })
        };
        home.add_results(&(0..10).map(faster).collect::<Vec<_>>());
        let mut session = home.session();
        session.profile.change_settings(move |settings| settings.competition = competition);
        home.win(&mut session, 50_000);
        let mut window = Window::new(session);
        assert_eq!(window.shows("New record: efficiency, time for 3BV"), competition);
        window.press(Modifiers::COMMAND, Key::L);
        assert_eq!(window.shows("Review: Efficiency"), competition);
    }
}

#[test]
fn an_import_keeps_the_filter_and_recognises_a_translated_default_name() {
    let home = with_games(12);
    let mut window = list(&home);
    window.click("Filter");
    choose(&mut window, "Result", "Won");
    window.wait_for("8 of 12");
    window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::O);
    window.drop_files([home.file("a.rawvf", rawvf("Spieler", 900))]);
    while window.session().importing.is_busy() {
        window.0.step();
    }
    window.keys(&[Key::Escape]);
    window.wait_for("9 of 13");
    assert!(window.shows("0:00.900") && !window.shows("Spieler"));
    window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::O);
    window.wait_for("Player");
    assert!(!window.shows("Spieler"));
}

#[test]
fn the_8_by_8_beginner_board_is_named_and_listed_with_the_levels() {
    let home = Home::new();
    let mut played = won(1, 4321, 12, 20);
    played.table.spec = BoardSpec::new(8, 8, 10).unwrap();
    home.add_results(&[played]);
    let mut window = Window::new(home.session());
    window.press(Modifiers::COMMAND, Key::L);
    window.click("8 × 8");
    assert!(window.shows("0:04.321"));
    window.keys(&[Key::Escape]);
    window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::I);
    window.wait_for("Beginner 8 × 8");
}

#[test]
fn the_filter_announces_expanding_and_a_drop_down_focuses_its_selection() {
    let home = with_games(12);
    let builder = egui_kittest::Harness::builder().with_os(egui::os::OperatingSystem::Nix);
    let mut window = Window::with(builder, home.session());
    window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::I);
    window.wait_for("3BV/s ");
    window.keys(&[Key::Tab, Key::Enter]);
    assert_eq!(window.spoken(), "Expanded.");
    window.keys(&[Key::Tab, Key::Enter]);
    assert_eq!(focused(&window), "Date");
    window.keys(&[Key::ArrowDown, Key::Enter]);
    assert_eq!(focused(&window), "Sort by");
    window.keys(&[Key::Enter]);
    assert_eq!(focused(&window), "Time");
    window.keys(&[Key::Escape]);
    assert_eq!(focused(&window), "Sort by");
}
