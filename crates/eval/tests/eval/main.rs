//! Expected values come from the paper or are worked out by hand.

mod confidence;
mod consensus;
mod figure_one;
mod pk;
mod protocols;
mod truth;

use earmark_eval::{Annotation, Recording, Transcript, Turn};

/// Turns are parted by `|`, and two speakers take them by turns.
fn transcript(text: &str) -> Transcript {
    let turns = text.split('|').zip(["A", "B"].into_iter().cycle());
    Transcript::new(turns.map(|(text, speaker)| Turn::from_text(text).by(speaker)).collect())
}

fn marks(relevant: &[(usize, usize)], boundaries: &[usize]) -> Annotation {
    Annotation { by: None, relevant: Some(relevant.into()), boundaries: Some(boundaries.into()) }
}

fn recording(said: &str, heard: &str, annotations: &[Annotation]) -> Recording {
    Recording {
        name: "call".to_owned(),
        reference: Transcript { language: Some("en".into()), ..transcript(said) },
        annotations: annotations.into(),
        hypothesis: transcript(heard),
    }
}

#[track_caller]
fn assert_near(found: Option<f64>, expected: f64) {
    assert!(found.is_some_and(|it| (it - expected).abs() < 1e-9), "{found:?} is not {expected}");
}
