//! Readers and writers for the transcript formats of speech recognizers.
