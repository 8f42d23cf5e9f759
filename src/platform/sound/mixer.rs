use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The samples that are yet to be heard, shared with the device's thread.
#[derive(Clone, Default)]
pub struct Mixer(Arc<Mutex<VecDeque<f32>>>);

impl Mixer {
    /// They start at once, over whatever is still sounding.
    pub fn add(&self, samples: &[f32]) {
        let mut waiting = self.waiting();
        let length = waiting.len().max(samples.len());
        waiting.resize(length, 0.0);
        waiting.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
    }

    /// Gives every channel the same, and silence after the end.
    pub fn fill(&self, interleaved: &mut [f32], channels: usize) {
        let mut waiting = self.waiting();
        for frame in interleaved.chunks_mut(channels) {
            frame.fill(waiting.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0));
        }
    }

    fn waiting(&self) -> MutexGuard<'_, VecDeque<f32>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_overlap_within_full_scale_and_end_in_silence() {
        let (mixer, mut heard) = (Mixer::default(), [9.0; 10]);
        mixer.add(&[0.125, 0.25, 0.75, 0.5]);
        mixer.fill(&mut heard[..2], 2);
        mixer.add(&[0.5, 0.5]);
        mixer.fill(&mut heard[2..], 2);
        assert_eq!(heard, [0.125, 0.125, 0.75, 0.75, 1.0, 1.0, 0.5, 0.5, 0.0, 0.0]);
    }
}
