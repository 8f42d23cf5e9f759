//! Tests the log and the message that the player gets after a panic.

use egui::{Key, ViewportCommand, ViewportId};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use minesweeper::gui::{crash, install_fonts};

use crate::common::Home;

#[test]
fn the_message_names_the_log_only_if_there_is_one_and_closes_by_key() {
    let home = Home::new();
    let (written, empty) = (home.file("crash.log", "panicked"), home.file("full disk.log", ""));
    let cases = [
        (&written, written.to_str().unwrap(), Key::Enter),
        (&empty, "couldn't be saved", Key::Escape),
    ];
    for (log, words, key) in cases {
        let builder = Harness::builder().with_context_setup(install_fonts);
        let mut message = builder.build_ui(|ui| crash::show_message(ui, log));
        message.run_steps(3);
        message.get_by_label_contains(words);
        message.key_down(key);
        message.step();
        let commands = &message.output().viewport_output[&ViewportId::ROOT].commands;
        assert!(commands.contains(&ViewportCommand::Close), "{key:?}");
    }
}

/// A panic hook applies to the whole process, so the test starts a copy of itself to crash. It runs
/// only on Linux, where removing the display stops the crash window from opening.
#[cfg(target_os = "linux")]
#[test]
fn a_panic_in_a_job_is_logged_and_reported_and_the_game_is_kept() {
    use std::path::Path;
    use std::process::{Command, ExitCode};
    use std::time::Duration;

    use egui::PointerButton::Primary;
    use minesweeper::game::Mode;
    use minesweeper::session::{BoardSource, Overrides, Session, TimeSource};
    use minesweeper::store::{DataDir, Profile};

    use crate::common::{at, layout, picture};
    use crate::driver::{BOARD, Window};

    if let Some(dir) = std::env::var_os("CRASH_IN") {
        let (dir, program) = (Path::new(&dir), Path::new(env!("CARGO_BIN_EXE_minesweeper")));
        let code = crash::guard(&dir.with_file_name("logs"), program, || {
            let profile = Profile::open(DataDir::new(Some(dir)));
            let mut session = Session::open(profile, Overrides::default(), TimeSource::system());
            session.start(BoardSource::Known(layout(BOARD), Mode::Classic));
            let mut window = Window::with(Harness::builder().allow_missing_glyphs(), session);
            window.click_cells(Primary, &[at(1, 4)]);
            window.menu("Settings");
            for name in ["Display", "Language", "Deutsch"] {
                window.click(name);
            }
            minesweeper::session::Loading::<()>::spawn(|_| panic!("the job broke"))
                .wait(Duration::MAX);
            ExitCode::SUCCESS
        });
        return assert_eq!(code, ExitCode::from(101));
    }

    let home = Home::new();
    let mut copy = Command::new(std::env::current_exe().unwrap());
    copy.args(["--exact", std::thread::current().name().unwrap()]).env("CRASH_IN", home.dir());
    let output = copy.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    assert!(output.status.success(), "{output:?}");

    let mut logs = std::fs::read_dir(home.dir().with_file_name("logs")).unwrap();
    let log = logs.next().unwrap().unwrap().path();
    let logged = std::fs::read_to_string(&log).unwrap();
    assert!(logged.contains("the job broke") && logged.contains(file!()), "{logged}");
    let told = String::from_utf8(output.stderr).unwrap();
    assert!(told.contains("abgestürzt") && told.contains(log.to_str().unwrap()), "{told}");
    assert_eq!(picture(home.session().live().game()), "*1.. *1.. *111 ****");
}
