"""The encoder's forward pass in torch, for training. (`transformers` cannot be installed beside tokenizers 1.)"""

import json
from pathlib import Path

import torch
from safetensors.numpy import load_file
from torch.nn import functional

from supportpilot.encoding.conversion import add_adapter

_DROPOUT = 0.2


class TrainableBert:
    """The layers are trained; the embeddings, which are most of the model, stay as they are."""

    def __init__(self, folder: Path, adapter: Path | None) -> None:
        self._config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        weights = load_file(folder / "model.safetensors")
        if adapter:
            add_adapter(weights, adapter)
        self._weights = {name: torch.tensor(weight) for name, weight in weights.items()}
        self.trained = {name: w.requires_grad_() for name, w in self._weights.items() if name.startswith("encoder.")}

    def __call__(self, tokens: torch.Tensor, real: torch.Tensor) -> torch.Tensor:
        """Token states; `real` is false for padding."""
        rows, width = tokens.shape
        states = self._weights["embeddings.word_embeddings.weight"][tokens]
        states += self._weights["embeddings.position_embeddings.weight"][:width]
        states += self._weights["embeddings.token_type_embeddings.weight"][0]
        # Dropout here alone: it is slow on a CPU.
        states = functional.dropout(self._norm(states, "embeddings"), _DROPOUT)
        padding = torch.where(real, 0.0, -1e4)[:, None, None, :]
        for number in range(self._config["num_hidden_layers"]):
            layer = f"encoder.layer.{number}"
            query, key, value = (
                self._linear(states, f"{layer}.attention.self.{part}")
                .view(rows, width, self._config["num_attention_heads"], -1)
                .transpose(1, 2)
                for part in ("query", "key", "value")
            )
            # Written out, because the fused kernel's backward pass is slow on short texts.
            attended = (query @ key.mT * query.shape[-1] ** -0.5 + padding).softmax(dim=-1) @ value
            states = self._output(attended.transpose(1, 2).flatten(2), states, f"{layer}.attention.output")
            hidden = functional.gelu(self._linear(states, f"{layer}.intermediate.dense"))
            states = self._output(hidden, states, f"{layer}.output")
        return states

    def _output(self, hidden: torch.Tensor, states: torch.Tensor, name: str) -> torch.Tensor:
        return self._norm(states + self._linear(hidden, f"{name}.dense"), name)

    def _linear(self, states: torch.Tensor, name: str) -> torch.Tensor:
        return functional.linear(states, self._weights[f"{name}.weight"], self._weights[f"{name}.bias"])

    def _norm(self, states: torch.Tensor, name: str) -> torch.Tensor:
        weight, bias = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(states, weight.shape, weight, bias, self._config["layer_norm_eps"])
