//! Scores summaries and confidences against an annotated reference.
