use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{iter, thread};

use super::mixer::Mixer;
use super::{Sound, device};

/// An open device keeps a thread awake, so it is closed this long after the last sound began.
const STAYS_OPEN: Duration = Duration::from_secs(2);
/// A sound that a slow device has kept waiting longer would seem to belong to another move.
const LATEST: Duration = Duration::from_millis(400);

struct Request {
    sound: Sound,
    volume: u8,
    asked: Instant,
}

/// Plays sounds on a thread, which the first one starts. Without a device they go unheard.
#[derive(Default)]
pub struct Speaker(Option<Sender<Request>>);

impl Speaker {
    pub fn play(&mut self, sound: Sound, volume: u8) {
        let requests = self.0.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::channel();
            thread::Builder::new().name("sound".into()).spawn(move || serve(&receiver)).ok();
            sender
        });
        requests.send(Request { sound, volume, asked: Instant::now() }).ok();
    }
}

fn serve(requests: &Receiver<Request>) {
    for first in requests {
        let mixer = Mixer::default();
        let device = device::open(mixer.clone());
        let following = iter::from_fn(|| requests.recv_timeout(STAYS_OPEN).ok());
        for Request { sound, volume, asked } in iter::once(first).chain(following) {
            if let Some((rate, _)) = device.as_ref().filter(|_| asked.elapsed() < LATEST) {
                mixer.add(&sound.render(*rate, volume));
            }
        }
    }
}
