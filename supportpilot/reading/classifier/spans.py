"""Finds where a message changes subject, from the encoder's token states. It needs no punctuation."""

from collections.abc import Sequence

import numpy as np

from supportpilot.encoding.encoder import Vectors, unit_rows

_SHORTEST = 3


def subject_changes(states: Vectors, costs: Sequence[float]) -> list[int]:
    """The bounds, from 0 to the end, of the spans in which tokens point the same way.

    A span scores the length of the sum of its unit vectors, less the cost of starting at its first token. Dynamic
    programming finds the best total.
    """
    size = len(states)
    sums = np.vstack([np.zeros_like(states[:1]), unit_rows(states).cumsum(axis=0)])
    products = sums @ sums.T
    squares = products.diagonal()
    scores = np.sqrt(np.maximum(squares[:, None] + squares[None, :] - 2 * products, 0)) - [*costs, 0]
    best = np.full(size + 1, -np.inf)
    best[0] = 0
    start_of = [0] * (size + 1)
    for end in range(_SHORTEST, size + 1):
        totals = best[: end - _SHORTEST + 1] + scores[end, : end - _SHORTEST + 1]
        start_of[end] = int(totals.argmax())
        best[end] = totals[start_of[end]]
    bounds = [size]
    while bounds[-1]:
        bounds.append(start_of[bounds[-1]])
    return bounds[::-1]


def token_offsets(text: str, pieces: Sequence[str]) -> list[int]:
    """Where in `text` each token begins, and then the text's length. A mark or an unknown token takes no room."""
    offsets, position = [], 0
    for piece in pieces:
        offsets.append(position)
        letters = piece.removeprefix("▁").removeprefix("##")
        if (found := text.find(letters, position, position + len(letters) + 8)) >= 0:
            position = found + len(letters)
    return [*offsets, len(text)]
