//! Working out in the background how few clicks a board takes.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use super::job::{Progress, Query, Waker};
use crate::game::Layout;
use crate::replay::{self, Routes};
use crate::store::Figure;

/// Its answers are by a number that tells one layout from the next.
#[derive(Default)]
pub struct RouteSearch {
    zinis: Query<usize, [u32; 2]>,
    /// Apart, since on a large board it takes far longer.
    fewest: Query<usize, (u32, bool)>,
}

impl RouteSearch {
    pub fn work(
        &mut self,
        key: usize,
        layout: &Arc<Layout>,
        wanted: &BTreeSet<Figure>,
        waker: &Waker,
    ) {
        if wanted.contains(&Figure::Zini) || wanted.contains(&Figure::HumanZini) {
            self.zinis.work_on(key, waker, Duration::ZERO, || {
                let layout = Arc::clone(layout);
                move |_: &Progress| [replay::zini(&layout), replay::human_zini(&layout)]
            });
        }
        if wanted.contains(&Figure::Fewest) {
            self.fewest.work_on(key, waker, Duration::ZERO, || {
                let layout = Arc::clone(layout);
                move |progress: &Progress| {
                    let fewest = replay::fewest_clicks(&layout, Some(&progress.cancel));
                    (fewest.count(), fewest.exact)
                }
            });
        }
    }

    pub fn is_working(&self) -> bool {
        self.zinis.is_working() || self.fewest.is_working()
    }

    pub fn cancel(&mut self) {
        self.zinis.cancel();
        self.fewest.cancel();
    }

    pub fn get(&self, key: usize) -> Routes {
        let (zini, human_zini) = self.zinis.get(key).map(|&zinis| zinis.into()).unzip();
        Routes { zini, human_zini, fewest: self.fewest.get(key).copied() }
    }
}
