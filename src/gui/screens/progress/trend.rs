//! A smooth line through a player's results.

/// How far the weight of a win reaches, as a share of all the wins and at the least.
const REACH: f64 = 0.15;
const LEAST_REACH: f64 = 3.0;
const STEPS: u32 = 60;

/// Each of its points is a mean of the `points` near it, which are in the order of their x.
pub fn through(points: &[[f64; 2]]) -> Vec<[f64; 2]> {
    let &[[first, _], .., [last, _]] = points else { return Vec::new() };
    let reach = (REACH * (last - first)).max(LEAST_REACH);
    let at = |step| {
        let x = first + (last - first) * f64::from(step) / f64::from(STEPS);
        let weight = |point: &[f64; 2]| (-((point[0] - x) / reach).powi(2)).exp();
        let sum: f64 = points.iter().map(|point| weight(point) * point[1]).sum();
        [x, sum / points.iter().map(weight).sum::<f64>()]
    };
    (0..=STEPS).map(at).collect()
}

#[test]
fn it_falls_steadily_where_times_fall_by_fits_and_starts() {
    let times: Vec<_> =
        (1..=20).map(|win| [f64::from(win), f64::from(60 - 2 * win + win % 2 * 15)]).collect();
    let trend = through(&times);
    assert!(trend.is_sorted_by(|earlier, later| earlier[1] > later[1]), "{trend:?}");
    assert!(trend[0][1] > 60.0 && trend[trend.len() - 1][1] < 35.0, "{trend:?}");
}
