"""Reads the features that `cargo xtask train` exports, and cuts them into batches."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import torch
from networks import DIMENSIONS, VECTOR_SCALE
from safetensors.torch import load_file
from torch import Tensor

TABLES = ("word_features", "sentence_features")
# In standard deviations, as in the program.
WIDEST = 4


@dataclass
class Recording:
    """One file, named FOLD.CORPUS.TRANSCRIPT.RECORDING[.COPY]."""

    fold: int
    source: str
    name: str
    copy: str
    tensors: dict[str, Tensor]
    # The first word of each row, and one more for the end. A row is a sentence or else a word.
    edges: Tensor

    @classmethod
    def read(cls, path: Path) -> "Recording":
        fold, corpus, transcript, name, *copy = path.stem.split(".")
        tensors = load_file(path)
        lengths = tensors["lengths"].long()
        if not len(lengths):
            lengths = torch.ones(len(tensors["forms"]), dtype=torch.long)
        tensors["vectors"] = tensors["vectors"].view(-1, DIMENSIONS)
        for table, rows in zip(TABLES, (len(tensors["forms"]), len(lengths)), strict=True):
            tensors[table] = tensors[table].view(len(tensors[table]) // rows, rows).T
        edges = torch.cat([torch.zeros(1, dtype=torch.long), lengths.cumsum(0)])
        return cls(int(fold), f"{corpus}.{transcript}", name, "".join(copy), tensors, edges)

    def __len__(self) -> int:
        return len(self.edges) - 1


Chunk = tuple[Recording, int, int]


def standardize(recordings: list[Recording]) -> dict[str, Tensor]:
    """Standardizes the features in place, and gives their names, means and scales."""
    scalers: dict[str, Tensor] = {}
    for table in TABLES:
        values = torch.cat([recording.tensors[table][::5] for recording in recordings])
        if not values.numel():
            continue
        means, spreads = values.mean(0), values.std(0)
        # A feature that never varied in training is ignored.
        scales = torch.where(spreads > 1e-6, 1 / spreads, 0)
        for tensors in (recording.tensors for recording in recordings):
            tensors[table] = ((tensors[table] - means) * scales).clamp(-WIDEST, WIDEST).contiguous()
        names = recordings[0].tensors[f"{table}.names"]
        scalers |= {f"{table}.names": names, f"{table}.means": means, f"{table}.scales": scales}
    return scalers


def batches(recordings: list[Recording], rows: int, chunks: int) -> Iterator[list[Chunk]]:
    """Stretches of about `rows` rows, cut at random places, `chunks` at a time."""
    cut = []
    for recording in recordings:
        starts = [0, *range(random.randrange(rows // 2, rows), len(recording) - rows // 4, rows)]
        cut += [
            (recording, a, b) for a, b in zip(starts, [*starts[1:], len(recording)], strict=True)
        ]
    random.shuffle(cut)
    return (cut[at : at + chunks] for at in range(0, len(cut), chunks))


def rows_of(batch: list[Chunk], name: str) -> Tensor:
    return torch.cat([recording.tensors[name][start:end] for recording, start, end in batch])


def inputs(batch: list[Chunk], word_dropout: float = 0) -> tuple[Tensor, ...]:
    """A network's arguments. Hiding some words' vectors keeps it from leaning on a subject."""
    words = [(own.tensors, slice(own.edges[start], own.edges[end])) for own, start, end in batch]
    vectors = torch.cat([own["vectors"].index_select(0, own["forms"][span]) for own, span in words])
    return (
        vectors * (VECTOR_SCALE * (torch.rand(len(vectors), 1) >= word_dropout)),
        torch.cat([own["word_features"][span] for own, span in words]),
        rows_of(batch, "sentence_features"),
        torch.cat([own.edges[start : end + 1].diff() for own, start, end in batch]),
    )
