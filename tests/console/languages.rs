//! Tests for how the command-line program chooses its language.

use crate::common::Home;
use crate::program::{command, run};

#[test]
fn the_language_follows_the_option_then_the_setting_then_the_system() {
    let home = Home::new();
    let in_a_french_system = |arguments: &[&str]| {
        let output = command(&home, arguments)
            .env("LC_ALL", "fr_CA.UTF-8")
            .env_remove("LANGUAGE")
            .output()
            .unwrap();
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
#[cfg(target_os = "linux")]
fn the_locale_variables_override_each_other_as_in_posix_and_gettext() {
    let home = Home::new();
    for (variables, language) in [
        ("LANG=de_DE.UTF-8", "de"),
        ("LANG=de_DE.UTF-8 LC_ALL=C", "en"),
        ("LANG=de_DE.UTF-8 LC_ALL=", "de"),
        ("LANG=de_DE.UTF-8 LC_MESSAGES=POSIX", "en"),
        ("LANG=de_DE.UTF-8 LC_ALL=it_IT.UTF-8", "en"),
        ("LANG=de_DE.UTF-8 LC_MESSAGES=es_ES@euro", "es"),
        ("LC_MESSAGES=es_ES LC_ALL=zh_CN.GBK", "zh-CN"),
        ("LANG=de_DE.UTF-8 LANGUAGE=it:ja:fr", "ja"),
        ("LANG=de_DE.UTF-8 LANGUAGE=C:fr", "en"),
        ("LANGUAGE=fr LC_ALL=C", "en"),
        ("LANGUAGE=fr LANG=C.UTF-8", "en"),
        ("LANGUAGE=fr", "en"),
    ] {
        let mut scores = command(&home, &["scores"]);
        for name in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
            scores.env_remove(name);
        }
        scores.envs(variables.split(' ').map(|variable| variable.split_once('=').unwrap()));
        assert_eq!(
            String::from_utf8(scores.output().unwrap().stdout).unwrap(),
            run(&home, &format!("scores --lang {language}"), "").out,
            "{variables}"
        );
    }
}

#[test]
fn the_help_is_translated_too() {
    assert!(run(&Home::new(), "play --help --lang de", "").out.contains("Minen"));
}
