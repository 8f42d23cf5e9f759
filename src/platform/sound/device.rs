//! The system's default output. `open` returns its sample rate, and what keeps it playing until dropped.

use super::mixer::Mixer;

/// miniaudio loads the system's libraries as it runs, where cpal would need ALSA's to build and to start.
#[cfg(not(any(windows, target_os = "macos")))]
pub fn open(mixer: Mixer) -> Option<(u32, impl Sized)> {
    use maudio::audio::sample_rate::SampleRate;
    use maudio::backend::Backend;
    use maudio::context::ContextBuilder;
    use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

    let backends = [Backend::PulseAudio, Backend::Alsa];
    let context = ContextBuilder::new().preferred_backends(backends).build().ok()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(2)
        .sample_rate(SampleRate::Sr48000)
        .period_size_millis(10)
        .with_callback(move |_, samples| mixer.fill(samples, 2))
        .ok()?;
    device.device_start().ok()?;
    Some((48_000, device))
}

/// cpal needs no C compiler for these systems, so they can be checked from any other.
#[cfg(any(windows, target_os = "macos"))]
pub fn open(mixer: Mixer) -> Option<(u32, impl Sized)> {
    use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (rate, channels) = (config.sample_rate, config.channels.into());
    let fill = move |samples: &mut [f32], _: &_| mixer.fill(samples, channels);
    let stream = device.build_output_stream(config, fill, drop, None).ok()?;
    stream.play().ok()?;
    Some((rate, stream))
}
