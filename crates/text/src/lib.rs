//! Spoken words to tokens: normalizing, disfluencies, stems and stop words.
