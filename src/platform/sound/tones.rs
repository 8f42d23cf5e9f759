//! Generates the sounds by additive synthesis. Each sound is a few notes, and each note is a sum of
//! sine waves with a quick attack and a gradual decay.

use std::f32::consts::{PI, TAU};

/// The fade-in time of a note. Anything shorter is heard as a click.
const ATTACK_SECONDS: f32 = 0.004;
/// The levels of the first three harmonics. The overtones make low notes audible on laptop
/// speakers.
const HARMONICS: [f32; 3] = [0.76, 0.18, 0.06];

#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Open,
    Area,
    Flag,
    Unflag,
    Chord,
    Loss,
    Win,
    Record,
    /// A correct answer to a puzzle or an exercise.
    Right,
    Wrong,
}

/// One note: its start and length in milliseconds, its first and last pitch in hertz, and its
/// level.
struct Tone(u16, u16, [f32; 2], f32);

impl Sound {
    /// Renders the sound in mono at `rate` samples per second. `volume` is a percentage.
    pub fn render(self, rate: u32, volume: u8) -> Vec<f32> {
        // Square the volume, because perceived loudness is roughly the square root of the
        // amplitude.
        let gain = (f32::from(volume) / 100.0).powi(2);
        let count = |ms: u16| usize::from(ms) * rate as usize / 1000;
        let mut samples = Vec::new();
        for &Tone(start, length, [from, to], level) in self.notes() {
            let (start, length) = (count(start), count(length));
            samples.resize(samples.len().max(start + length), 0.0);
            for (index, sample) in samples[start..start + length].iter_mut().enumerate() {
                let (time, done) = (index as f32 / rate as f32, index as f32 / length as f32);
                let phase = TAU * time * (from + (to - from) * done / 2.0);
                let wave = HARMONICS.iter().zip(1_u8..);
                let wave: f32 =
                    wave.map(|(share, nth)| share * (phase * f32::from(nth)).sin()).sum();
                let attack = (1.0 - (PI * (time / ATTACK_SECONDS).min(1.0)).cos()) / 2.0;
                *sample += gain * level * attack * (1.0 - done).powi(3) * wave;
            }
        }
        samples
    }

    /// Returns the sound's notes. The tunes are in C major, so that overlapping sounds don't clash.
    fn notes(self) -> &'static [Tone] {
        const G4: [f32; 2] = [392.0; 2];
        const C5: [f32; 2] = [523.3; 2];
        const E5: [f32; 2] = [659.3; 2];
        const G5: [f32; 2] = [784.0; 2];
        const C6: [f32; 2] = [1046.5; 2];
        const E6: [f32; 2] = [1318.5; 2];
        const G6: [f32; 2] = [1568.0; 2];
        match self {
            Self::Open => &[Tone(0, 55, [620.0, 480.0], 0.34)],
            Self::Area => &[Tone(0, 90, G4, 0.26), Tone(35, 100, C5, 0.24), Tone(70, 140, E5, 0.2)],
            Self::Flag => &[Tone(0, 80, [880.0, 1320.0], 0.26)],
            Self::Unflag => &[Tone(0, 70, [900.0, 600.0], 0.2)],
            Self::Chord => &[Tone(0, 45, E5, 0.28), Tone(32, 65, G5, 0.26)],
            Self::Loss => &[
                Tone(0, 520, [170.0, 50.0], 0.32),
                Tone(0, 300, [263.0, 90.0], 0.16),
                Tone(8, 160, [411.0, 140.0], 0.12),
            ],
            Self::Win => &[
                Tone(0, 260, C5, 0.26),
                Tone(85, 260, E5, 0.26),
                Tone(170, 280, G5, 0.26),
                Tone(255, 420, C6, 0.26),
            ],
            Self::Record => &[
                Tone(0, 200, G5, 0.24),
                Tone(70, 200, C6, 0.24),
                Tone(140, 220, E6, 0.22),
                Tone(280, 160, C6, 0.22),
                Tone(370, 580, G6, 0.16),
                Tone(370, 580, E6, 0.14),
                Tone(370, 580, C5, 0.16),
            ],
            Self::Right => &[Tone(0, 160, G5, 0.26), Tone(90, 260, C6, 0.26)],
            Self::Wrong => &[Tone(0, 150, [293.7; 2], 0.34), Tone(120, 230, [246.9; 2], 0.34)],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::{self, *};

    const ALL: [Sound; 10] = [Open, Area, Flag, Unflag, Chord, Loss, Win, Record, Right, Wrong];

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    fn dot(a: &[f32], b: &[f32]) -> f32 {
        a.iter().zip(b).map(|(a, b)| a * b).sum()
    }

    #[test]
    fn sounds_are_short_quiet_and_free_of_clicks_at_any_sample_rate() {
        for (sound, rate) in ALL.iter().flat_map(|&it| [44_100, 48_000, 96_000].map(|at| (it, at)))
        {
            let samples = sound.render(rate, 100);
            let ms = samples.len() * 1000 / rate as usize;
            let longest = if matches!(sound, Open | Flag | Unflag | Chord) { 100 } else { 1000 };
            assert!((50..longest).contains(&ms), "{sound:?} lasts {ms} ms");
            assert!((0.1..0.5).contains(&peak(&samples)), "{sound:?}: {}", peak(&samples));
            for end in [&samples[..8], &samples[samples.len() - 8..]] {
                assert!(peak(end) < 0.003, "{sound:?} starts or stops with a jump");
            }
            let bends: Vec<f32> = samples.windows(3).map(|s| s[0] - 2.0 * s[1] + s[2]).collect();
            assert!(peak(&bends) < 0.04, "{sound:?} has a jump inside");
        }
    }

    #[test]
    fn no_two_sounds_are_strongly_correlated() {
        let rendered = ALL.map(|sound| (sound, sound.render(12_000, 100)));
        for (one, a) in &rendered {
            for (other, b) in rendered.iter().filter(|(other, _)| other != one) {
                let likeness = (0..60).map(|lag| dot(&a[lag..], b).abs()).fold(0.0, f32::max);
                let likeness = likeness / (dot(a, a) * dot(b, b)).sqrt();
                assert!(likeness < 0.6, "{one:?} and {other:?}: {likeness}");
            }
        }
    }

    #[test]
    fn half_the_volume_is_a_quarter_of_the_amplitude() {
        let [none, half, full] = [0, 50, 100].map(|volume| peak(&Win.render(48_000, volume)));
        assert!(none == 0.0 && (full / half - 4.0).abs() < 1e-3);
    }
}
