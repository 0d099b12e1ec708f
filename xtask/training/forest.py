"""Fits the boosted trees that `network/forest.rs` applies."""

import json
import random
import tempfile
from pathlib import Path

import torch
from catboost import CatBoost, Pool  # type: ignore[import-not-found]
from recordings import Recording
from torch import Tensor

DEPTH = 6
SETTINGS = {
    "loss_function": "CrossEntropy",
    "iterations": 1000,
    "depth": DEPTH,
    "learning_rate": 0.05,
    "l2_leaf_reg": 30,
    "border_count": 31,
    "rsm": 0.2,
    "subsample": 0.5,
    "leaf_estimation_iterations": 1,
    "boost_from_average": False,
    "allow_writing_files": False,
    "verbose": False,
}
# The chance that a copy without speakers or punctuation is used, and what its rows then weigh.
COPY_CHANCE = 0.2
COPY_WEIGHT = 0.6
USUAL_SENTENCES = 300


def weight(recording: Recording) -> float:
    """A short recording's summary counts as much as a long one's, so its rows count for more."""
    by_length: float = (USUAL_SENTENCES / len(recording)) ** 0.5
    return by_length * (1 if recording.copy == "whole" else COPY_WEIGHT)


def fit(recordings: list[Recording], scalers: dict[str, Tensor]) -> dict[str, Tensor]:
    """The trees for relevance, with thresholds on the features as they were before `scalers`."""
    random.seed(0)
    kept = [own for own in recordings if own.copy == "whole" or random.random() < COPY_CHANCE]
    features = torch.cat([own.tensors["sentence_features"] for own in kept])
    targets, weights, offsets = (
        torch.cat([own.tensors[name][:, 0] for own in kept])
        for name in ("targets", "weights", "offsets")
    )
    weights *= torch.cat([torch.full([len(own)], weight(own)) for own in kept])
    pool = Pool(features.numpy(), targets.numpy(), weight=weights.numpy(), baseline=offsets.numpy())
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "forest.json"
        CatBoost(SETTINGS).fit(pool).save_model(path, format="json")
        trees = json.loads(path.read_text())["oblivious_trees"]

    splits, leaves = [], []
    for tree in trees:
        # A shallower tree is padded with splits that no value passes.
        missing = DEPTH - len(tree["splits"])
        splits += [(split["float_feature_index"], split["border"]) for split in tree["splits"]]
        splits += [(splits[-1][0], float("inf"))] * missing
        leaves += tree["leaf_values"] * 2**missing
    columns, borders = (torch.tensor(values) for values in zip(*splits, strict=True))
    means, scales = (scalers[f"sentence_features.{name}"][columns] for name in ("means", "scales"))
    return {
        "forest.columns": columns.to(torch.uint8),
        "forest.thresholds": borders / scales + means,
        "forest.leaves": torch.tensor(leaves),
    }
