//! Exact edit-distance alignment, error counts and word error rates over any token type.
