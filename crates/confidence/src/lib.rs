//! Measures of a speech recognizer's word confidences.
