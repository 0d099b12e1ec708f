#!/usr/bin/env python3
"""Fit earmark-check's network to the rows that `cargo xtask check-examples` wrote.

Needs numpy and scikit-learn. With --hold-out it writes nothing, and scores the last calls instead.
"""

import argparse
import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import roc_auc_score
from sklearn.neural_network import MLPClassifier

Values = NDArray[np.float32]

WEIGHTS = Path(__file__).parents[2] / "crates/check/weights/network.json"
HIDDEN = 32
EPOCHS = 60
L2_PENALTY = 0.08


def read(folder: Path) -> tuple[dict[str, Values], list[str], Values]:
    """Return the labels by name, the features' names, and a row of features for each word."""
    columns = json.loads((folder / "columns.json").read_text())
    labels, names = columns["labels"], columns["features"]
    rows = np.fromfile(folder / "rows.f32", dtype="<f4").reshape(-1, len(labels) + len(names))
    return dict(zip(labels, rows.T, strict=False)), names, rows[:, len(labels) :]


def fit(features: Values, targets: Values) -> Any:
    """Return a classifier of raw features, with their scaling folded into its first layer."""
    mean, spread = features.mean(axis=0), features.std(axis=0)
    model = MLPClassifier(
        (HIDDEN,), alpha=L2_PENALTY, batch_size=2048, max_iter=EPOCHS, tol=2e-4, random_state=0
    )
    model.fit((features - mean) / spread, targets)
    model.coefs_[0] /= spread[:, None]
    model.intercepts_[0] -= mean @ model.coefs_[0]
    return model


def report(labels: dict[str, Values], chances: Values) -> None:
    seconds = np.bitwise_count(labels["seconds"].astype(int))
    print("| Seconds | Words | AUC | Mean chance | Right |\n|--:|--:|--:|--:|--:|")
    for count in np.unique(seconds):
        right, chance = labels["right"][seconds == count], chances[seconds == count]
        figures = (roc_auc_score(right, chance), chance.mean(), right.mean())
        print(f"| {count} | {len(right)} |", " | ".join(f"{it:.3f}" for it in figures), "|")


def write(model: Any, names: list[str]) -> None:
    def numbers(values: Values) -> str:
        return "[" + ",".join(f"{value:.5g}" for value in values.ravel()) + "]"

    rows = zip(names, model.coefs_[0], strict=True)
    inputs = ",\n".join(f"[{json.dumps(name)},{numbers(row)}]" for name, row in rows)
    WEIGHTS.write_text(
        f'{{"inputs":[\n{inputs}\n],\n"hidden_biases":{numbers(model.intercepts_[0])},\n'
        f'"outputs":{numbers(model.coefs_[1])},\n"output_bias":{model.intercepts_[1][0]:.5g}}}\n'
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path("target/check"))
    parser.add_argument("--hold-out", type=int, default=0, metavar="CALLS")
    args = parser.parse_args()
    labels, names, features = read(args.folder)
    held = labels["call"] > labels["call"].max() - args.hold_out
    model = fit(features[~held], labels["right"][~held])
    if args.hold_out:
        chances = model.predict_proba(features[held])[:, 1]
        report({name: values[held] for name, values in labels.items()}, chances)
    else:
        write(model, names)


if __name__ == "__main__":
    main()
