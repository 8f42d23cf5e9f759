use crate::common::Home;
use crate::program::{command, run};

#[test]
fn the_language_follows_the_option_then_the_setting_then_the_system() {
    let home = Home::new();
    let in_a_french_system = |arguments: &[&str]| {
        let output = command(&home, arguments).env("LANGUAGE", "fr_CA").output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    let in_language = |tag| run(&home, &format!("scores --lang {tag}"), "").out;
    let all = ["en", "de", "es", "fr", "ja", "zh-CN"].map(in_language);
    assert_eq!(all.iter().collect::<std::collections::BTreeSet<_>>().len(), 6);
    assert_eq!(
        [in_language("tlh"), in_language("de-AT"), in_language("zh")],
        [0, 1, 5].map(|at| all[at].clone())
    );
    if cfg!(target_os = "linux") {
        assert_eq!(in_a_french_system(&["scores"]), all[3]);
    }

    let played = run(&home, "play", "l\nl de\n");
    assert!(
        played.answers()[0].contains("de (Deutsch)") && played.answers()[1].contains("Minen"),
        "{}",
        played.out
    );
    assert_eq!(in_a_french_system(&["scores"]), all[1]);
    assert_eq!(in_a_french_system(&["--lang=ja", "scores"]), all[4]);
}

#[test]
fn the_help_is_translated_too() {
    assert!(run(&Home::new(), "play --help --lang de", "").out.contains("Minen"));
}
