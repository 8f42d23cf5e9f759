//! What the desktop prefers. Until it has answered, that is a light theme with motion.

use egui::{Context, Id};
use mundy::{ColorScheme, Interest, Preferences, Subscription};

use crate::store::{ReducedMotion, Settings};

#[derive(Clone, Copy, Default)]
pub(super) struct Desktop {
    pub dark: bool,
    reduces_motion: bool,
}

impl Desktop {
    pub fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }
}

/// Listens on a thread, for as long as the subscription is kept.
pub fn follow_desktop(ctx: &Context) -> Subscription {
    let ctx = ctx.clone();
    Preferences::subscribe(Interest::ColorScheme | Interest::ReducedMotion, move |preferences| {
        let desktop = Desktop {
            dark: preferences.color_scheme == ColorScheme::Dark,
            reduces_motion: preferences.reduced_motion == mundy::ReducedMotion::Reduce,
        };
        ctx.data_mut(|data| data.insert_temp(Id::NULL, desktop));
        ctx.request_repaint();
    })
}

pub fn animates(ctx: &Context, settings: &Settings) -> bool {
    match settings.reduced_motion {
        ReducedMotion::System => !Desktop::of(ctx).reduces_motion,
        ReducedMotion::On => false,
        ReducedMotion::Off => true,
    }
}
