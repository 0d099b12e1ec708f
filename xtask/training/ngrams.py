"""Fits the ridge regression on words and pairs that `network/ngrams.rs` applies."""

from pathlib import Path

import numpy as np
import torch
from recordings import Recording
from safetensors.numpy import load_file
from scipy import sparse
from sklearn.linear_model import Ridge
from torch import Tensor

SLOTS = 1 << 18
# The L2 penalties for a sentence's own n-grams, and for those of its neighbours.
OWN_PENALTY = 25
CONTEXT_PENALTY = 90
# What a word's vector is scaled by. Through it, rare words share what is learned of their like.
VECTOR_SCALE = 1.2 / 254
# Every recording's relevance is scaled to this mean, as annotators differ in how much they mark.
MEAN_RELEVANCE = 0.1


def counts(recording: Recording) -> sparse.csr_array:
    """A row for each sentence: how often it has each slot, over the root of its length."""
    edges, slots = 2 * recording.edges.numpy(), recording.tensors["ngrams"].numpy()
    values = np.repeat((np.diff(edges) / 2) ** -0.5, np.diff(edges)).astype(np.float32)
    return sparse.csr_array((values, slots, edges), shape=(len(recording), SLOTS))


def fit(recordings: list[Recording], vocabulary: Path) -> dict[str, Tensor]:
    own = sparse.vstack([counts(recording) for recording in recordings], format="csr")
    tensors = [recording.tensors for recording in recordings]
    targets = torch.cat([t["targets"][:, 0] / t["offsets"][:, 0].sigmoid() - 1 for t in tensors])
    weights = torch.cat([t["weights"][:, 0] for t in tensors])

    def ridge(penalty: float, columns: list[sparse.csr_array]) -> Tensor:
        model = Ridge(penalty, solver="sparse_cg", max_iter=30)
        model.fit(
            sparse.hstack(columns, format="csr"), MEAN_RELEVANCE * targets.numpy(), weights.numpy()
        )
        return torch.tensor(model.coef_, dtype=torch.float32)

    vectors = load_file(vocabulary)["vectors"] * np.float32(VECTOR_SCALE)
    fitted = ridge(OWN_PENALTY, [own, sparse.csr_array(own[:, : len(vectors)] @ vectors)])
    fitted[: len(vectors)] += torch.from_numpy(vectors) @ fitted[SLOTS:]
    rows = np.arange(own.shape[0])
    context = ridge(CONTEXT_PENALTY, [own[np.roll(rows, 1)], own[np.roll(rows, -1)]])
    table = torch.stack([fitted[:SLOTS], context[:SLOTS], context[SLOTS:]], 1)
    scale = table.abs().max() / 127
    return {"weights": (table / scale).round().to(torch.int8), "scale": scale[None]}
