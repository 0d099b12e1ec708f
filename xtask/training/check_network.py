#!/usr/bin/env python3
"""Fit earmark-check's network to the rows that `cargo xtask check-examples` wrote.

Needs numpy, scikit-learn and torch. With --hold-out it writes nothing, and scores the last calls.
"""

import argparse
import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from sklearn.metrics import roc_auc_score

Values = NDArray[np.float32]

WEIGHTS = Path(__file__).parents[2] / "crates/check/weights/network.json"
HIDDEN = 32
STEPS = 5000
BATCH = 1024
LEARNING_RATE = 0.01
WEIGHT_DECAY = 0.05
# How much of its credit a right word loses if the word that was said next is missing. A missing
# word has no confidence of its own, and spoils a quote as a wrong one does.
MISSING_NEXT = 0.5
# More of these never lowers a word's chance, and more of those never raises it. Users' recognizers
# are not the ones that were trained on, and this keeps the network sensible on theirs.
RISING = ["support", "weight for", "the other's shortfall", "the other's low rank", "agreed on"]
FALLING = [
    "opposition",
    "dissent",
    "weight against",
    "runner-up's votes",
    "shortfall",
    "low rank",
    "low rank within 1",
    "its dissent elsewhere",
    "runner-up agreed on",
    "extra words after",
]


@dataclass(frozen=True)
class Network:
    """The weights, for features as they are."""

    ranges: Values
    inputs: Values
    hidden_biases: Values
    outputs: Values
    output_bias: float

    def predict(self, features: Values) -> Values:
        hidden = features.clip(*self.ranges.T) @ self.inputs + self.hidden_biases
        return np.asarray(1 / (1 + np.exp(-hidden.clip(min=0) @ self.outputs - self.output_bias)))


def read(folder: Path) -> tuple[dict[str, Values], list[str], Values]:
    """Return the labels by name, the features' names, and a row of features for each word."""
    columns = json.loads((folder / "columns.json").read_text())
    labels, names = columns["labels"], columns["features"]
    rows = np.fromfile(folder / "rows.f32", dtype="<f4").reshape(-1, len(labels) + len(names))
    return dict(zip(labels, rows.T, strict=False)), names, rows[:, len(labels) :]


def fit(names: list[str], features: Values, targets: Values) -> Network:
    torch.manual_seed(0)
    mean, spread = features.mean(axis=0), features.std(axis=0)
    rows, wanted = torch.from_numpy((features - mean) / spread), torch.from_numpy(targets)
    hidden, output = torch.nn.Linear(len(names), HIDDEN), torch.nn.Linear(HIDDEN, 1)
    model = torch.nn.Sequential(hidden, torch.nn.ReLU(), output)
    # Half the units speak for a word and half against it, so the signs of their inputs are known.
    sides = torch.tensor([1.0, -1.0]).repeat(HIDDEN // 2)
    directions = torch.tensor([(name in RISING) - (name in FALLING) for name in names])
    signs = [(hidden.weight, torch.outer(sides, directions)), (output.weight, sides)]
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=WEIGHT_DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, LEARNING_RATE, total_steps=STEPS)
    for _ in range(STEPS):
        batch = torch.randint(len(rows), (BATCH,))
        log_odds = model(rows[batch])[:, 0]
        optimizer.zero_grad()
        torch.nn.functional.binary_cross_entropy_with_logits(log_odds, wanted[batch]).backward()
        optimizer.step()
        schedule.step()
        for weight, sign in signs:
            weight.data[weight.data * sign < 0] = 0
    inputs = hidden.weight.detach().numpy().T / spread[:, None]
    return Network(
        ranges=np.stack([features.min(axis=0), features.max(axis=0)], axis=1),
        inputs=inputs,
        hidden_biases=hidden.bias.detach().numpy() - mean @ inputs,
        outputs=output.weight.detach().numpy()[0],
        output_bias=output.bias.item(),
    )


def report(labels: dict[str, Values], chances: Values) -> None:
    seconds = np.bitwise_count(labels["seconds"].astype(int))
    print("| Seconds | Words | AUC | Mean chance | Right |\n|--:|--:|--:|--:|--:|")
    for count in np.unique(seconds):
        right, chance = labels["right"][seconds == count], chances[seconds == count]
        figures = (roc_auc_score(right, chance), chance.mean(), right.mean())
        print(f"| {count} | {len(right)} |", " | ".join(f"{it:.3f}" for it in figures), "|")


def write(network: Network, names: list[str]) -> None:
    def numbers(values: Values) -> str:
        return "[" + ",".join(f"{value:.5g}" for value in values) + "]"

    inputs = ",\n".join(
        f'{{"name":{json.dumps(name)},"range":{numbers(ends)},"weights":{numbers(weights)}}}'
        for name, ends, weights in zip(names, network.ranges, network.inputs, strict=True)
    )
    WEIGHTS.write_text(
        f'{{"inputs":[\n{inputs}\n],\n"hidden_biases":{numbers(network.hidden_biases)},\n'
        f'"outputs":{numbers(network.outputs)},\n"output_bias":{network.output_bias:.5g}}}\n'
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path("target/check"))
    parser.add_argument("--hold-out", type=int, default=0, metavar="CALLS")
    args = parser.parse_args()
    labels, names, features = read(args.folder)
    targets = labels["right"] * (1 - MISSING_NEXT * (1 - labels["complete"]))
    held = labels["call"] > labels["call"].max() - args.hold_out
    network = fit(names, features[~held], targets[~held])
    if args.hold_out:
        chances = network.predict(features[held])
        report({name: values[held] for name, values in labels.items()}, chances)
    else:
        write(network, names)


if __name__ == "__main__":
    main()
