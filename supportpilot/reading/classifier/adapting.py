"""Adapts the encoder to the example files. Run by hand, rarely; it alone needs torch.

Every head's labels are learnt at once, on examples joined into longer tickets. Each token is also pulled towards
its own part's vector, which is what lets `spans` find where a ticket changes subject.
"""

import os
import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import load_file
from torch.nn import functional

from supportpilot.encoding.conversion import save_adapter
from supportpilot.encoding.encoder import AFTER_CONTEXT, MAX_TOKENS, Encoder
from supportpilot.progress import Progress
from supportpilot.reading.classifier.bert import TrainableBert
from supportpilot.reading.classifier.examples import Example, Heads
from supportpilot.reading.classifier.mixing import Mix, mixed
from supportpilot.text.normalize import fold

_TOKENS_A_BATCH = 1100
_ENCODER_RATE, _HEAD_RATE = 1.6e-4, 2e-3
_LOGIT_SCALE = 8.0
# Elsewhere it is emulated, and far slower than float32.
_HAS_BFLOAT16 = torch.backends.cpu.get_cpu_capability() == "AVX512"
_COHERENCE = 0.8
_OTHER_HEADS_WEIGHT = 0.5


@dataclass(frozen=True)
class Sample:
    tokens: list[int]
    spans: list[tuple[int, int, Example]]


class _Layer:
    """One linear layer over every head's labels; a head's loss looks at its own columns only."""

    def __init__(self, examples: Sequence[Example], size: int) -> None:
        self._heads = Heads.of(examples)
        self._weights = dict.fromkeys(("topic", "handoff", *self._heads.actions), 1.0)
        pairs = sorted({pair for example in examples for pair in example.targets(self._heads).items()})
        self._columns = {pair: column for column, pair in enumerate(pairs)}
        self._masks: dict[str, torch.Tensor] = defaultdict(lambda: torch.zeros(len(pairs), dtype=torch.bool))
        for (head, _), column in self._columns.items():
            self._masks[head][column] = True
        self.layer = torch.nn.Linear(size, len(pairs))

    def targets(self, examples: Sequence[Example]) -> tuple[torch.Tensor, ...]:
        rows = [(row, *pair) for row, example in enumerate(examples) for pair in example.targets(self._heads).items()]
        return (
            torch.tensor([row for row, _, _ in rows]),
            torch.stack([self._masks[head] for _, head, _ in rows]),
            torch.tensor([self._columns[head, label] for _, head, label in rows]),
            torch.tensor([self._weights.get(head, _OTHER_HEADS_WEIGHT) for _, head, _ in rows]),
        )

    def loss(self, vectors: torch.Tensor, targets: tuple[torch.Tensor, ...]) -> torch.Tensor:
        rows, masks, columns, weights = targets
        logs = self.layer(vectors * _LOGIT_SCALE)[rows].masked_fill(~masks, -1e4).log_softmax(dim=1)
        # Label smoothing, within the head's own columns.
        losses = -0.92 * logs.gather(1, columns[:, None])[:, 0] - 0.08 * (logs * masks).sum(dim=1) / masks.sum(dim=1)
        return (losses * weights).sum() / len(vectors)


def adapt(
    examples: Sequence[Example],
    encoder: Encoder,
    model_folder: Path,
    start: Path | None,
    target: Path,
    epochs: int,
    progress: Progress,
) -> None:
    """`encoder` is converted from the files in `model_folder`, with the adapter `start` if there is one."""
    chance = random.Random(0)
    torch.manual_seed(0)
    model = TrainableBert(model_folder, start)
    heads = _fitted_heads(examples, encoder)
    batches = [batch for _ in range(epochs) for batch in _batches(examples, encoder, chance)]
    # The plain encoder has limited the process to one thread.
    torch.set_num_threads(os.cpu_count() or 1)
    groups = [{"params": list(model.trained.values())}, {"params": heads.layer.parameters()}]
    optimizer = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer,
        [_ENCODER_RATE, _HEAD_RATE],
        len(batches),
        pct_start=0.06,
        anneal_strategy="linear",
        cycle_momentum=False,
    )
    for done, batch in enumerate(batches):
        progress("Adapting the encoder", done, len(batches))
        optimizer.zero_grad()
        _loss(model, heads, batch).backward()
        torch.nn.utils.clip_grad_norm_(list(model.trained.values()), 1.0, foreach=True)
        optimizer.step()
        schedule.step()
    trained = {name: weight.detach().numpy() for name, weight in model.trained.items()}
    save_adapter(load_file(model_folder / "model.safetensors"), trained, target)


def _fitted_heads(examples: Sequence[Example], encoder: Encoder) -> _Layer:
    """Random heads would tear at the encoder in the first steps, so they are fitted to it first."""
    vectors = torch.from_numpy(encoder.embed([fold(example.text_in_context) for example in examples]))
    heads = _Layer(examples, vectors.shape[1])
    targets = heads.targets(examples)
    optimizer = torch.optim.Adam(heads.layer.parameters(), 0.02)
    for _ in range(60):
        optimizer.zero_grad()
        heads.loss(vectors, targets).backward()
        optimizer.step()
    return heads


def _batches(examples: Sequence[Example], encoder: Encoder, chance: random.Random) -> list[list[Sample]]:
    samples = [_sample(mix, encoder) for mix in mixed(examples, chance)]
    batches: list[list[Sample]] = [[]]
    for sample in sorted(samples, key=lambda sample: len(sample.tokens) + 3 * chance.random()):
        if len(sample.tokens) * (len(batches[-1]) + 1) > _TOKENS_A_BATCH:
            batches.append([])
        batches[-1].append(sample)
    return chance.sample(batches, len(batches))


def _sample(mix: Mix, encoder: Encoder) -> Sample:
    text, ends = f"{mix.earlier}{AFTER_CONTEXT}", []
    for part, _ in mix.parts:
        text += part
        tokens, start = encoder.tokenize(text)
        ends.append(len(tokens) - 1)
        if len(tokens) >= MAX_TOKENS:
            break
    ends[-1] += 1
    spans = zip([start, *ends], ends, (example for _, example in mix.parts), strict=False)
    return Sample(tokens, [span for span in spans if span[0] < span[1]])


def _loss(model: TrainableBert, heads: _Layer, batch: list[Sample]) -> torch.Tensor:
    width = max(len(sample.tokens) for sample in batch)
    tokens = torch.tensor([sample.tokens + [0] * (width - len(sample.tokens)) for sample in batch])
    real = torch.arange(width) < torch.tensor([len(sample.tokens) for sample in batch])[:, None]
    with torch.autocast("cpu", dtype=torch.bfloat16, enabled=_HAS_BFLOAT16):
        states = model(tokens, real)
    states = states.float().flatten(0, 1)
    spans = [(row * width, *span) for row, sample in enumerate(batch) for span in sample.spans]
    members = np.zeros((len(spans), len(states)), dtype=np.float32)
    for number, (offset, start, end, _) in enumerate(spans):
        members[number, offset + start : offset + end] = 1 / (end - start)
    means = torch.from_numpy(members)
    vectors = functional.normalize(means @ states, dim=1)
    # Centred, or every token would simply drift towards one common direction.
    centred = functional.normalize(states, dim=1) - vectors.mean(dim=0)
    coherence = (means @ functional.normalize(centred, dim=1)).norm(dim=1).mean()
    return heads.loss(vectors, heads.targets([span[-1] for span in spans])) + _COHERENCE * (1 - coherence)
