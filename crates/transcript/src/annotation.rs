use serde::{Deserialize, Serialize};

use crate::Transcript;

/// One annotator's marks on a reference. What is `None` was not annotated, which differs
/// from finding nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Annotation {
    /// Who marked it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<String>,
    /// Half-open ranges of relevant words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub relevant: Option<Vec<(usize, usize)>>,
    /// The first word of each topic after the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub boundaries: Option<Vec<usize>>,
}

/// A mark that does not fit its reference.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnnotationError {
    /// A range that ends before it starts.
    #[error("the relevant range [{0}, {1}] ends before it starts")]
    Backwards(usize, usize),
    /// A position beyond the last word.
    #[error("position {position} is past the end of the reference, which has {words} words")]
    PastTheEnd {
        /// The position that was marked.
        position: usize,
        /// The reference's length.
        words: usize,
    },
}

impl Annotation {
    /// Checks that every mark lies within a reference of `words` words.
    pub fn check(&self, words: usize) -> Result<(), AnnotationError> {
        for &(start, end) in self.relevant.iter().flatten() {
            if start > end {
                return Err(AnnotationError::Backwards(start, end));
            }
            if end > words {
                return Err(AnnotationError::PastTheEnd { position: end, words });
            }
        }
        match self.boundaries.iter().flatten().find(|&&position| position >= words) {
            Some(&position) => Err(AnnotationError::PastTheEnd { position, words }),
            None => Ok(()),
        }
    }
}

/// One recording of a corpus: what was said, what people marked in it, and what a recognizer heard.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    /// Its name in the corpus.
    pub name: String,
    /// What was said.
    pub reference: Transcript,
    /// The marks on the reference.
    pub annotations: Vec<Annotation>,
    /// The transcript under test, with its speakers joined in. It may be the reference itself.
    pub hypothesis: Transcript,
}
