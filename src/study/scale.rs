//! Round numbers for the axes of charts.

/// Returns the least of 1, 2, 5, 10, 20, 50 and so on, times `unit`, that is at least `wanted`.
pub fn round_step(wanted: f64, unit: f64) -> f64 {
    (0..)
        .flat_map(|power| [1.0, 2.0, 5.0].map(|step| step * unit * 10f64.powi(power)))
        .find(|step| *step >= wanted)
        .expect("the steps grow without end")
}
