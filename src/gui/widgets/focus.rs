//! Where the focus goes when no control has it. Each screen and dialog names a default for it.

use egui::{Context, EventFilter, Id, Key, Order};

#[derive(Clone, Default)]
struct Focus {
    /// The screen or dialog that was last drawn in front.
    front: Option<Id>,
    default: Option<Id>,
    /// The default that was given the focus, until the focus moves on.
    placed: Option<Id>,
    /// The control that gets the focus back when its screen is next drawn.
    restoring: Option<Id>,
}

fn with<R>(ctx: &Context, work: impl FnOnce(&mut Focus) -> R) -> R {
    ctx.data_mut(|data| work(data.get_temp_mut_or_default(Id::NULL)))
}

/// Comes before anything is drawn. A new `front` does not inherit the focus.
pub fn begin(ctx: &Context, front: Id) {
    if with(ctx, |focus| focus.front.replace(front)) != Some(front) {
        ctx.memory_mut(|memory| memory.stop_text_input());
    }
}

/// Of those that are named in a frame, the last one counts. It should show no ring.
pub fn set_default(ctx: &Context, id: Id) {
    with(ctx, |focus| focus.default = Some(id));
}

/// Whether neither the player nor a control has put the focus anywhere.
pub fn is_unclaimed(ctx: &Context) -> bool {
    let placed = with(ctx, |focus| focus.placed);
    ctx.memory(|memory| memory.focused()).is_none_or(|focused| Some(focused) == placed)
}

/// The control that the player has put the focus on, for [`restore`].
pub fn take_claimed(ctx: &Context) -> Option<Id> {
    let focused = ctx.memory(|memory| memory.focused()).filter(|_| !is_unclaimed(ctx));
    with(ctx, |focus| focus.restoring.take()).or(focused)
}

pub fn restore(ctx: &Context, control: Option<Id>) {
    with(ctx, |focus| focus.restoring = control);
}

/// While this widget has the focus, arrows do not take it to another.
pub fn keep_arrows(ctx: &Context, id: Id) {
    let arrows =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ctx.memory_mut(|memory| memory.set_focus_lock_filter(id, arrows));
}

/// Comes after all is drawn, and returns what has the focus. `is_outdated` is whether what was
/// drawn has changed since; then nothing is returned, as the focus may be about to move.
pub fn end(ctx: &Context, is_outdated: bool) -> Option<Id> {
    let drawn = |id: Id| {
        ctx.viewport(|viewport| viewport.this_pass.widgets.get(id).copied())
            .filter(|widget| widget.enabled)
    };
    let (default, placed) = with(ctx, |focus| (focus.default.take(), focus.placed));
    let default = default.and_then(drawn);
    let restored =
        with(ctx, |focus| focus.restoring.take_if(|_| default.is_some() && !is_outdated));
    if let Some(control) = restored.and_then(drawn) {
        ctx.memory_mut(|memory| memory.request_focus(control.id));
    }
    let is_behind = |order| order == Order::Background;
    let has_dialog = default.is_some_and(|default| !is_behind(default.layer_id.order));
    let focused = (ctx.memory(|memory| memory.focused()).and_then(drawn))
        .filter(|widget| !(has_dialog && is_behind(widget.layer_id.order)))
        .map(|widget| widget.id);
    // Tab takes a second pass to get from the last control to the first.
    let is_tabbing = focused.is_none() && ctx.input(|input| input.key_pressed(Key::Tab));
    match default.filter(|_| !is_outdated && !is_tabbing) {
        Some(_) if focused.is_some() && focused != placed => {
            with(ctx, |focus| focus.placed = None);
            focused
        }
        Some(default) => {
            if focused != Some(default.id) {
                ctx.memory_mut(|memory| memory.request_focus(default.id));
            }
            if with(ctx, |focus| focus.placed.replace(default.id)) != Some(default.id) {
                ctx.request_repaint();
            }
            Some(default.id)
        }
        None => {
            if focused.is_none() {
                // A screen reader would speak the bare window in between.
                ctx.request_discard("nothing has the focus");
                ctx.request_repaint();
            }
            None
        }
    }
}
