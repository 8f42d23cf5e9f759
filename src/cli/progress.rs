//! A progress bar for slow commands.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// Returns a callback that takes the progress, from 0 to 1, and draws a bar if there is a terminal.
/// The bar appears after a short delay, and disappears when the callback is dropped.
pub fn progress_bar() -> impl FnMut(f32) {
    const STEPS: f32 = 1000.0;
    let began = Instant::now();
    let mut bar = None;
    move |share| {
        if began.elapsed() > Duration::from_millis(200) {
            let style = || {
                ProgressStyle::with_template("{wide_bar} {percent:>3}%").expect("a fixed template")
            };
            bar.get_or_insert_with(|| ProgressBar::new(STEPS as u64).with_style(style()))
                .set_position((share * STEPS) as u64);
        }
    }
}
