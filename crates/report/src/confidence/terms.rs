//! What the terms of the confidence report mean.

pub(super) const TERMS: [(&str, &str); 12] = [
    ("Confidence", "The recognizer's own score for a word, from 0 to 1."),
    (
        "Correct",
        "A recognized word is correct if the alignment pairs it with the same word of the \
         reference. A word that the recognizer left out has no confidence, so only WER counts it.",
    ),
    ("WER", "Word error rate: substituted, deleted and inserted words, per word of the reference."),
    (
        "Threshold",
        "A word is doubted if its confidence is at or below the threshold. A higher one catches \
         more wrong words, and doubts more right ones.",
    ),
    (
        "ROC curve and AUC",
        "The curve shows that trade at every threshold. The area under it (AUC) is the chance that \
         a wrong word has a lower confidence than a right one.",
    ),
    (
        "NCE",
        "Normalized cross entropy, as NIST's sclite gives it: how much more the confidences tell, \
         taken as chances of being right, than the overall share of correct words does.",
    ),
    (
        "Reliability",
        "Words grouped by confidence. If the confidences are calibrated, each group's mean is its \
         share of correct words.",
    ),
    ("ECE", "Expected calibration error: the gap between those two, averaged over all words."),
    (
        "The paper",
        "Zechner and Waibel, “Minimizing Word Error Rate in Textual Summaries of Spoken Language” \
         (2000). Its WER divides the errors by the recognized words.",
    ),
    (
        "Bucket",
        "A run of recognized words that stands for a passage. Each metric sums up a bucket's \
         confidences in one number.",
    ),
    ("avgth", "The share of a bucket's words whose confidence is above the threshold."),
    (
        "r",
        "Pearson's correlation between a metric and the buckets' WER. At -1 the metric tells \
         exactly which passages were heard worst; at 0 it tells nothing.",
    ),
];
