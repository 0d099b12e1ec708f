"""The summarizer's networks. `crates/summarize/src/network` runs the same layers by their names."""

import torch
from torch import Tensor, nn

DIMENSIONS = 128
# Stored vectors have length 254; this gives their components a variance of about 1.
VECTOR_SCALE = DIMENSIONS**0.5 / 254
# Widths are multiples of 32, which the program's kernel needs.
WORD_WIDTH = 32
SENTENCE_WIDTH = 64
DROPOUT = 0.3


class Convolutions(nn.ModuleList):  # type: ignore[misc]
    """Residual convolutions of three taps, whose dilation doubles from layer to layer."""

    def __init__(self, width: int, layers: int, dropped: float = 0.0) -> None:
        super().__init__(nn.Linear(3 * width, width) for _ in range(layers))
        self.dropped = dropped

    def forward(self, hidden: Tensor) -> Tensor:
        for depth, layer in enumerate(self):
            shift = 2**depth
            own = nn.functional.dropout(hidden, self.dropped, self.training)
            padded = nn.functional.pad(own, (0, 0, shift, shift))
            hidden = hidden + torch.relu(
                layer(torch.cat([padded[: -2 * shift], own, padded[2 * shift :]], 1))
            )
        return hidden


class Encoder(nn.Module):  # type: ignore[misc]
    """Gives each word a hidden state that knows its neighbours."""

    def __init__(
        self, features: int, has_vectors: bool, layers: int, width: int = WORD_WIDTH
    ) -> None:
        super().__init__()
        self.vectors = nn.Linear(DIMENSIONS, width) if has_vectors else None
        self.features = nn.Linear(features, width)
        self.convolutions = Convolutions(width, layers)

    def forward(self, vectors: Tensor, features: Tensor) -> Tensor:
        hidden = self.features(features)
        if self.vectors is not None:
            hidden = hidden + self.vectors(vectors)
        return self.convolutions(torch.relu(hidden))


class WordNetwork(nn.Module):  # type: ignore[misc]
    """Gives log-odds for each word."""

    def __init__(self, features: int, has_vectors: bool, layers: int, width: int) -> None:
        super().__init__()
        self.encoder = Encoder(features, has_vectors, layers, width)
        self.head = nn.Linear(width, 1)

    def forward(self, vectors: Tensor, features: Tensor, *_: Tensor) -> Tensor:
        return self.head(self.encoder(vectors, features))


class SentenceNetwork(nn.Module):  # type: ignore[misc]
    """Gives each sentence's log-odds of relevance, of chatter, and of a new topic."""

    def __init__(self, word_features: int, has_vectors: bool, features: int) -> None:
        super().__init__()
        self.encoder = Encoder(word_features, has_vectors, layers=2, width=WORD_WIDTH)
        self.pooled = nn.Linear(2 * WORD_WIDTH, SENTENCE_WIDTH)
        self.features = nn.Linear(features, SENTENCE_WIDTH)
        self.convolutions = Convolutions(SENTENCE_WIDTH, layers=3, dropped=DROPOUT)
        self.head = nn.Linear(SENTENCE_WIDTH, 3)

    def forward(
        self, vectors: Tensor, word_features: Tensor, features: Tensor, lengths: Tensor
    ) -> Tensor:
        words = self.encoder(vectors, word_features)
        pooled = torch.cat(
            [torch.segment_reduce(words, way, lengths=lengths) for way in ("mean", "max")], 1
        )
        pooled = nn.functional.dropout(pooled, DROPOUT, self.training)
        # The two layers share one bias.
        hidden = torch.relu(pooled @ self.pooled.weight.T + self.features(features))
        hidden = nn.functional.dropout(self.convolutions(hidden), DROPOUT, self.training)
        return self.head(hidden)


def stored(network: nn.Module) -> dict[str, Tensor]:
    """The weights as the program reads them: a row for each input, and vectors unscaled."""
    return {
        name: (VECTOR_SCALE if name.endswith("vectors.weight") else 1) * tensor.t().contiguous()
        for name, tensor in network.state_dict().items()
    }
