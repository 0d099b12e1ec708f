"""Trains one of the summarizer's networks on the features that `cargo xtask train` exports.

    python train.py FOLDER OUT.safetensors [--held-out FOLD]

The folder's name says which network: sentence-ends, risk, ngrams or relevance. The settings
were chosen by cross-validation.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import forest
import ngrams
import torch
from networks import SentenceNetwork, WordNetwork, stored
from recordings import Chunk, Recording, batches, inputs, rows_of, standardize
from safetensors.torch import save_file
from torch import Tensor, nn

# How often an epoch takes a recording whole, without speakers, without punctuation, without both.
COPIES = {"": 1.0, "whole": 0.6, "anonymous": 0.15, "plain": 0.15, "bare": 0.1}
# What relevance, chatter and topic starts weigh in the loss.
OUTPUT_WEIGHTS = torch.tensor([1.0, 0.4, 0.6])

# For each row and output: the target, its weight, and log-odds that are already accounted for.
Labels = tuple[Tensor, Tensor, Tensor]


@dataclass
class Task:
    network: Callable[[int, bool, int], nn.Module]
    labels: Callable[[Recording], Labels]
    # How many times an epoch takes each source's recordings, on average; 1 for those not listed.
    repeats: dict[str, float]
    epochs: int
    # A batch is so many chunks of so many rows.
    rows: int
    chunks: int
    word_dropout: float
    learning_rate: float = 6e-3
    weight_decay: float = 0.1


def sentence_end_labels(recording: Recording) -> Labels:
    ends = recording.tensors["ends"][:, None]
    return ends, torch.ones_like(ends), torch.zeros_like(ends)


def risk_labels(recording: Recording) -> Labels:
    """Risk is learned relative to the recording's own, which a user's file does not tell."""
    errors = recording.tensors["errors"][:, None]
    wrong = errors.clamp(max=1)
    # A word beside a long deletion costs a summary several errors.
    return wrong, errors.clamp(1, 4), wrong.nanmean().logit().expand_as(wrong)


def relevance_labels(recording: Recording) -> Labels:
    """Annotators differ in how much they mark, so each recording's own share is an offset."""
    names = ("relevance", "chatter", "topic_start")
    targets = torch.stack([recording.tensors[name] for name in names], 1)
    words = recording.edges.diff()
    usual = (targets[:, 0].nan_to_num() * words).sum() / words.sum()
    by_length = (words[:, None] / 18) ** torch.tensor([0.8, 0.8, 0])
    offsets = usual.logit(1e-2) * torch.tensor([1.0, 0, 0])
    return targets, OUTPUT_WEIGHTS * by_length, offsets.expand_as(targets)


TASKS = {
    "sentence-ends": Task(
        lambda features, has_vectors, _: WordNetwork(features, has_vectors, layers=3, width=64),
        sentence_end_labels,
        {
            "ami.reference": 0.3,
            "earnings21.rev-kaldi": 4,
            "earnings21.librispeech-kaldi": 2,
            "ami-respoken.whisper-base": 1.5,
        },
        epochs=3,
        rows=250,
        chunks=8,
        word_dropout=0.03,
        weight_decay=0.02,
    ),
    "risk": Task(
        lambda features, has_vectors, _: WordNetwork(features, has_vectors, layers=2, width=32),
        risk_labels,
        {"earnings21.librispeech-kaldi": 0.5, "ami-respoken.whisper-base": 3},
        epochs=4,
        rows=125,
        chunks=12,
        word_dropout=0.2,
    ),
    "relevance": Task(
        SentenceNetwork,
        relevance_labels,
        {
            "ami.reference": 0.7,
            "earnings21.rev-kaldi": 1.5,
            "earnings21.reference": 1.5,
            "ami-respoken.whisper-base": 1.5,
        },
        epochs=12,
        rows=64,
        chunks=4,
        word_dropout=0.35,
        learning_rate=2e-3,
        weight_decay=0.3,
    ),
}


def fit(task: Task, recordings: list[Recording]) -> nn.Module:
    random.seed(0)
    torch.manual_seed(0)
    copies = defaultdict(list)
    for recording in recordings:
        copies[recording.source, recording.name].append(recording)
    steps: list[list[Chunk]] = []
    for _ in range(task.epochs):
        drawn = []
        for (source, _name), own in copies.items():
            times = int(task.repeats.get(source, 1) + random.random())
            drawn += random.choices(own, [COPIES[recording.copy] for recording in own], k=times)
        steps += batches(drawn, task.rows, task.chunks)

    first = recordings[0].tensors
    network = task.network(
        first["word_features"].shape[1],
        bool(first["vectors"].any()),
        first["sentence_features"].shape[1],
    )
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=task.weight_decay, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, task.learning_rate, len(steps), pct_start=0.1, anneal_strategy="linear"
    )
    for batch in steps:
        log_odds = network(*inputs(batch, task.word_dropout)) + rows_of(batch, "offsets")
        loss = nn.functional.binary_cross_entropy_with_logits(
            log_odds, rows_of(batch, "targets"), rows_of(batch, "weights"), reduction="sum"
        )
        optimizer.zero_grad()
        (loss / (task.rows * task.chunks)).backward()
        optimizer.step()
        schedule.step()
    return network.eval()


def prepare(task: Task, folder: Path) -> tuple[list[Recording], dict[str, Tensor]]:
    """The folder's recordings with their labels, and how their features were standardized."""
    pattern = "*.whole.safetensors" if folder.name == "ngrams" else "*.safetensors"
    recordings = [Recording.read(path) for path in sorted(folder.glob(pattern))]
    for recording in recordings:
        targets, weights, offsets = task.labels(recording)
        weights = torch.where(targets.isnan(), 0, weights)
        recording.tensors |= {
            "targets": targets.nan_to_num(),
            "weights": weights,
            "offsets": offsets,
        }
    return recordings, standardize(recordings)


def main(folder: Path, out: Path, held_out: int | None) -> None:
    # The batches are too small to share, and one thread always sums in the same order.
    torch.set_num_threads(1)
    task = TASKS["relevance" if folder.name == "ngrams" else folder.name]
    recordings, scalers = prepare(task, folder)
    kept = [recording for recording in recordings if recording.fold != held_out]
    if folder.name == "ngrams":
        weights = ngrams.fit(kept, vocabulary=folder.parent.parent / "vocabulary.safetensors")
    else:
        weights = stored(fit(task, kept)) | scalers
    if folder.name == "relevance":
        weights |= forest.fit(kept, scalers)
    save_file(weights, out)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--held-out", type=int)
    main(**vars(parser.parse_args()))
