//! Fingers. egui passes the first one on as the left button; this knows what that leaves out.

use std::time::Duration;

use egui::{Context, Pos2, TouchId, TouchPhase};

#[derive(Default)]
pub struct Fingers {
    down: Vec<TouchId>,
    /// Where the only finger went down, where it is, and since when, until it has had its effect.
    press: Option<([Pos2; 2], f64)>,
    /// The button events that come next are a finger's.
    in_use: bool,
}

impl Fingers {
    pub fn follow(&mut self, id: TouchId, phase: TouchPhase, point: Pos2, now: f64) {
        self.in_use = true;
        match phase {
            TouchPhase::Start => {
                self.down.retain(|&other| other != id);
                self.down.push(id);
                self.press = (self.down.len() == 1).then_some(([point; 2], now));
            }
            TouchPhase::Move => self.press.iter_mut().for_each(|([_, at], _)| *at = point),
            TouchPhase::End | TouchPhase::Cancel => {
                self.down.retain(|&other| other != id);
                self.press = None;
            }
        }
    }

    /// The pointer has gone, as it does after every touch.
    pub fn leave(&mut self) {
        self.in_use = false;
    }

    pub fn are_in_use(&self) -> bool {
        self.in_use
    }

    pub fn are_several(&self) -> bool {
        self.down.len() > 1
    }

    pub fn lift_all(&mut self) {
        *self = Self::default();
    }

    /// Where a finger went down and where it is, once, when it has been held long enough.
    pub fn take_long_press(&mut self, ctx: &Context, hold_ms: u16) -> Option<[Pos2; 2]> {
        let left = self.press?.1 + f64::from(hold_ms) / 1000.0 - ctx.time();
        if left > 0.0 {
            ctx.request_repaint_after(Duration::from_secs_f64(left));
        }
        self.press.take_if(|_| left <= 0.0).map(|(points, _)| points)
    }
}
