//! Term weighting, similarity and maximal marginal relevance with confidence boosting.
