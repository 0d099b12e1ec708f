//! Word error rate of a hypothesis against its reference, with error analysis.
