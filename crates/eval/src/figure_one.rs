//! The paper's worked example.

use earmark_transcript::{Annotation, Confidence, Recording, Transcript, Turn};

/// The two turns of the paper's Figure 1, with its four annotators' marks and its confidences.
pub fn figure_one() -> Recording {
    let said = ["this is to illustrate the idea", "and here we have very relevant information"];
    // The inserted word is illegible in the scan, and any word will do.
    let heard: [(&str, &[f64]); 2] = [
        ("this is to illuminate idea now", &[1.0, 1.0, 1.0, 0.9, 0.8, 0.8]),
        ("and he behaves irreverent formation", &[0.8, 0.7, 0.8, 0.8, 0.9]),
    ];
    let heard = heard.map(|(text, confidences)| {
        let mut turn = Turn::from_text(text);
        for (word, &confidence) in turn.words.iter_mut().zip(confidences) {
            word.confidence = Confidence::new(confidence).ok();
        }
        turn
    });
    let marks = [0, 0, 4, 6].map(|start| Annotation {
        relevant: Some(vec![(start, 6), (7, 13)]),
        ..Annotation::default()
    });
    Recording {
        name: "figure-1".to_owned(),
        reference: Transcript::new(said.map(Turn::from_text).into()),
        annotations: marks.into(),
        hypothesis: Transcript::new(heard.into()),
    }
}
