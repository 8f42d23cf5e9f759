use std::path::Path;

/// The files under `dir`, outside `app`, whose text has these words.
fn mentioning(words: &str, dir: &Path) -> Vec<String> {
    let paths = std::fs::read_dir(dir).unwrap().map(|entry| entry.unwrap().path());
    let found = |path: std::path::PathBuf| match std::fs::read_to_string(&path) {
        _ if path.ends_with("gui/app") => Vec::new(),
        Ok(text) => Vec::from_iter(text.contains(words).then(|| path.display().to_string())),
        Err(_) => mentioning(words, &path),
    };
    paths.flat_map(found).collect()
}

#[test]
fn only_the_app_can_change_the_session() {
    let gui = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/gui");
    assert!(!mentioning("&Session", &gui).is_empty(), "the screens were read");
    assert_eq!(mentioning("&mut Session", &gui), [""; 0]);
}
