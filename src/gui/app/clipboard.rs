//! The system's clipboard. Its owner is another program, which may never answer, so threads ask it.

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use egui::{Context, Event, Key, OutputCommand};
use winit::window::Window;

use crate::session::Loading;

/// Text that comes later than this is dropped, since by then it would cover a game unasked.
const PASTE_TIMEOUT: Duration = Duration::from_secs(2);

pub struct Clipboard {
    backend: Backend,
    /// Under X11, what was copied lasts only while one of these does.
    _owner: Option<arboard::Clipboard>,
    paste: Option<(Instant, Loading<Option<String>>)>,
}

impl Clipboard {
    pub fn new(window: &Arc<Window>) -> Self {
        Self { backend: Backend::of(window), _owner: arboard::Clipboard::new().ok(), paste: None }
    }

    /// Turns the clipboard's keys into the events that text fields know.
    pub fn translate(&mut self, ctx: &Context, events: &mut Vec<Event>) {
        if let Some((asked, job)) = &mut self.paste {
            let late = || (asked.elapsed() > PASTE_TIMEOUT).then_some(None);
            match late().or_else(|| job.take()) {
                // No text is an answer too.
                Some(text) => {
                    events.insert(0, Event::Paste(text.unwrap_or_default().replace("\r\n", "\n")));
                    self.paste = None;
                }
                None => ctx.request_repaint_after(PASTE_TIMEOUT.saturating_sub(asked.elapsed())),
            }
        }
        events.retain_mut(|event| {
            match clipboard_key(event) {
                Some(Key::Cut) => *event = Event::Cut,
                Some(Key::Copy) => *event = Event::Copy,
                Some(Key::Paste) => {
                    self.ask(ctx);
                    return false;
                }
                // The player has gone on, and an answer now would cover their game.
                _ if matches!(event, Event::PointerButton { pressed: true, .. }) => {
                    self.paste = None
                }
                _ => {}
            }
            true
        });
    }

    /// The text comes as an event of a later frame.
    pub fn ask(&mut self, ctx: &Context) {
        let backend = self.backend.clone();
        self.paste.get_or_insert_with(|| (Instant::now(), Loading::spawn(move |_| backend.read())));
        ctx.request_repaint();
    }

    /// Whether a thread that still waits for the clipboard's owner keeps the window from closing.
    pub fn holds_window(&self) -> bool {
        match &self.backend {
            #[cfg(all(unix, not(target_os = "macos")))]
            Backend::Wayland(shared) => Arc::strong_count(shared) > 1,
            Backend::Arboard => false,
        }
    }

    /// Hands over what this frame has copied.
    pub fn take_copied(&self, ctx: &Context) {
        let copied = ctx.output(|output| {
            output.commands.iter().rev().find_map(|command| match command {
                OutputCommand::CopyText(text) => Some(text.clone()),
                _ => None,
            })
        });
        if let Some(text) = copied {
            let backend = self.backend.clone();
            thread::spawn(move || backend.write(text));
        }
    }
}

/// The key that a shortcut stands for.
fn clipboard_key(event: &Event) -> Option<Key> {
    let &Event::Key { key, pressed: true, modifiers, .. } = event else { return None };
    Some(match key {
        Key::X if modifiers.command_only() => Key::Cut,
        Key::Delete if modifiers.shift_only() && cfg!(windows) => Key::Cut,
        Key::C | Key::Insert if modifiers.command_only() => Key::Copy,
        Key::V if modifiers.command_only() => Key::Paste,
        Key::Insert if modifiers.shift_only() => Key::Paste,
        _ => key,
    })
}

#[derive(Clone)]
enum Backend {
    /// The window is dropped after the clipboard, which borrows its connection.
    #[cfg(all(unix, not(target_os = "macos")))]
    Wayland(Arc<(std::sync::Mutex<smithay_clipboard::Clipboard>, Arc<Window>)>),
    /// X11, Windows and macOS.
    Arboard,
}

impl Backend {
    #[cfg(all(unix, not(target_os = "macos")))]
    fn of(window: &Arc<Window>) -> Self {
        use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
        let Ok(RawDisplayHandle::Wayland(handle)) = window.display_handle().map(|it| it.as_raw())
        else {
            return Self::Arboard;
        };
        // SAFETY: The display lasts as long as its window, which is kept beside the clipboard.
        #[expect(unsafe_code, reason = "Wayland gives the clipboard only to a window's connection")]
        let clipboard = unsafe { smithay_clipboard::Clipboard::new(handle.display.as_ptr()) };
        Self::Wayland(Arc::new((clipboard.into(), Arc::clone(window))))
    }

    #[cfg(not(all(unix, not(target_os = "macos"))))]
    fn of(_: &Arc<Window>) -> Self {
        Self::Arboard
    }

    fn read(&self) -> Option<String> {
        match self {
            #[cfg(all(unix, not(target_os = "macos")))]
            Self::Wayland(shared) => shared.0.lock().ok()?.load().ok(),
            Self::Arboard => arboard::Clipboard::new().ok()?.get_text().ok(),
        }
    }

    fn write(&self, text: String) -> Option<()> {
        match self {
            #[cfg(all(unix, not(target_os = "macos")))]
            Self::Wayland(shared) => shared.0.lock().ok().map(|clipboard| clipboard.store(text)),
            Self::Arboard => arboard::Clipboard::new().ok()?.set_text(text).ok(),
        }
    }
}
