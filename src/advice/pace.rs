//! How quickly a hand is likely to come on, judged by its distance and its useful tiles alone.

/// How many unseen tiles usually bring a hand nearer, at each distance from ready.
const USUAL_OUTS: [f64; 7] = [6.0, 17.0, 32.0, 47.0, 60.0, 68.0, 74.0];

/// The share of a hand's useful tiles that it can call from the seat before, and from any other.
pub(crate) const CALLABLE: [f64; 2] = [0.6, 0.15];

pub(crate) fn usual_outs(distance: i8) -> f64 {
    USUAL_OUTS[(distance.max(0) as usize).min(USUAL_OUTS.len() - 1)]
}

/// The useful tiles of a hand at each step from `distance` down to ready, given the `outs` that it has now. A hand that
/// is wider than usual stays wider, but by less at each step.
pub(crate) fn outs_ahead(distance: i8, outs: f64) -> impl Iterator<Item = (i8, f64)> {
    let widths = std::iter::successors(Some(outs / usual_outs(distance)), |width| Some(width.sqrt()));
    (0..=distance.max(0)).rev().zip(widths).map(|(step, width)| (step, width * usual_outs(step)))
}
