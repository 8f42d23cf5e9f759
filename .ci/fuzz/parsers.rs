//! The libFuzzer entry point. `PARSER` selects the target, so that one build can fuzz any parser.

#![no_main]

use std::sync::LazyLock;

#[path = "../../fuzz/targets.rs"]
mod targets;

static TARGET: LazyLock<targets::Check> = LazyLock::new(|| {
    let wanted = std::env::var("PARSER").unwrap_or_default();
    let found = targets::ALL.into_iter().find(|&(name, _)| name == wanted);
    found
        .unwrap_or_else(|| panic!("set PARSER to one of {:?}", targets::ALL.map(|(name, _)| name)))
        .1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));
