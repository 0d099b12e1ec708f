/// Pearson's r, or `None` if either side never varies or is not finite.
pub fn pearson(pairs: impl IntoIterator<Item = (f64, f64)>) -> Option<f64> {
    // Welford's updates leave a constant's variance at exactly zero.
    let (mut n, mut mean_x, mut mean_y) = (0.0, 0.0, 0.0);
    let (mut xx, mut yy, mut xy) = (0.0, 0.0, 0.0);
    for (x, y) in pairs {
        let (dx, dy) = (x - mean_x, y - mean_y);
        n += 1.0;
        mean_x += dx / n;
        mean_y += dy / n;
        xx += dx * (x - mean_x);
        yy += dy * (y - mean_y);
        xy += dx * (y - mean_y);
    }
    let r = xy / f64::sqrt(xx * yy);
    r.is_finite().then(|| r.clamp(-1.0, 1.0))
}
