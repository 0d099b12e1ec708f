//! The figures that the paper prints, by table.

pub const RECORDINGS: [&str; 4] = ["BACK", "19CENT", "BUCHANAN", "GRAY"];

/// A figure for each of the [`RECORDINGS`], and their mean where the paper gives one.
pub type Column = ([f64; 4], Option<f64>);

/// r of the sum, mean, count, avgth and geometric mean.
pub const TABLE_1: [Column; 5] = [
    ([-0.43, -0.51, -0.12, -0.03], None),
    ([-0.53, -0.52, -0.43, -0.42], None),
    ([-0.55, -0.48, -0.35, -0.25], None),
    ([-0.58, -0.48, -0.48, -0.44], None),
    ([-0.53, -0.53, -0.42, -0.38], None),
];

/// Speakers, turns, words, minutes, topics and WER.
pub const TABLE_2: [Column; 6] = [
    ([5.0, 2.0, 4.0, 5.0], None),
    ([24.0, 27.0, 69.0, 70.0], None),
    ([1216.0, 1281.0, 3252.0, 2205.0], None),
    ([8.6, 8.6, 17.3, 11.9], None),
    ([4.0, 4.0, 4.0, 3.0], None),
    ([0.256, 0.326, 0.325, 0.498], Some(0.351)),
];

/// Accuracy on the reference.
pub const TABLE_3: [Column; 1] = [([0.533, 0.596, 0.513, 0.443], Some(0.522))];

/// Accuracy and WER at α = 0, with EXP at 3, and with MULT at 10.
pub const TABLE_4: [Column; 6] = [
    ([0.411, 0.501, 0.412, 0.280], Some(0.401)),
    ([0.262, 0.267, 0.306, 0.369], Some(0.301)),
    ([0.648, 0.501, 0.444, 0.296], Some(0.472)),
    ([0.188, 0.267, 0.269, 0.340], Some(0.266)),
    ([0.575, 0.501, 0.429, 0.317], Some(0.456)),
    ([0.215, 0.267, 0.296, 0.357], Some(0.283)),
];

/// r of avgth and WER, by turn.
pub const TABLE_5: [Column; 1] = [([-0.79, -0.11, -0.43, -0.03], None)];

/// Accuracy and WER of BACK's first topic, at α = 0 and with EXP at 3.
pub const TABLE_6: [(f64, f64); 2] = [(0.428, 0.292), (0.885, 0.118)];

/// For each turn: accuracy on the reference, accuracy on the hypothesis, and WER.
pub const FIGURE_1: [[f64; 3]; 2] = [[0.58, 1.0, 0.5], [0.89, 0.0, 1.2]];
