"""The local sentence encoder: a BERT-style model, converted once to int8 for CTranslate2."""

import json
import shutil
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from supportpilot.errors import SettingsError
from supportpilot.files import build_once, fingerprint
from supportpilot.progress import Progress, silent

Vectors = NDArray[np.float32]
MAX_TOKENS = 128
_FILES = ("config.json", "tokenizer.json", "model.safetensors")
_FORMAT = 1
_BATCH = 32


class Embedder(Protocol):
    name: str
    """Equal names give equal vectors."""

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit-length row for each text."""


def unit_rows(vectors: Vectors) -> Vectors:
    return (vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)).astype(np.float32)


class Encoder:
    def __init__(self, folder: Path) -> None:
        import ctranslate2
        from tokenizers import Tokenizer, Truncation

        self.name = folder.name
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.padding = None
        tokenizer.truncation = Truncation(max_length=MAX_TOKENS)
        self._tokenizer = tokenizer.compile()
        # Tickets are short, so two passes side by side beat one pass on two threads.
        self._model = ctranslate2.Encoder(str(folder), compute_type="int8", inter_threads=2, intra_threads=1)

    def embed(self, texts: Sequence[str]) -> Vectors:
        tokens = [list(map(int, self._tokenizer.encode(text).ids)) for text in texts]
        by_length = sorted(range(len(texts)), key=lambda row: len(tokens[row]))
        pooled: dict[int, Vectors] = {}
        for start in range(0, len(texts), _BATCH):
            rows = by_length[start : start + _BATCH]
            states = np.asarray(self._model.forward_batch([tokens[row] for row in rows]).last_hidden_state)
            pooled |= {row: state[: len(tokens[row])].mean(axis=0) for row, state in zip(rows, states, strict=True)}
        return unit_rows(np.stack([pooled[row] for row in range(len(texts))]))


def load_encoder(source: str, model_cache: Path, progress: Progress = silent) -> Encoder:
    """`source` is a model name on the Hugging Face hub, or a folder with that model's files."""
    folder = model_cache / "encoders" / fingerprint(_FORMAT, source)
    return _loaded(build_once(folder, lambda draft: _convert(_fetch(source, progress), draft)))


_loaded = cache(Encoder)


def _fetch(source: str, progress: Progress) -> dict[str, Path]:
    if (folder := Path(source).expanduser()).is_dir():
        if missing := [name for name in _FILES if not (folder / name).is_file()]:
            raise SettingsError(f"SUPPORTPILOT_ENCODER: {folder} lacks {', '.join(missing)}.")
        return {name: folder / name for name in _FILES}
    from huggingface_hub import constants, hf_hub_download

    constants.HF_HUB_DISABLE_TELEMETRY = True
    progress("Downloading and converting the encoder (about 480 MB, once)", 0, 0)
    try:
        return {name: Path(hf_hub_download(source, name)) for name in _FILES}
    except Exception as error:
        raise SettingsError(
            f"Cannot download the encoder {source} ({type(error).__name__}). Without a network, copy "
            f"{', '.join(_FILES)} from https://huggingface.co/{source} into a folder, and set "
            "SUPPORTPILOT_ENCODER to that folder."
        ) from error


def _convert(files: dict[str, Path], target: Path) -> None:
    from ctranslate2.specs import Activation, TransformerEncoderModelSpec, TransformerEncoderSpec
    from ctranslate2.specs.common_spec import EmbeddingsMerge
    from safetensors.numpy import load_file

    config = json.loads(files["config.json"].read_text(encoding="utf-8"))
    if config.get("model_type") != "bert":
        raise SettingsError(f"SUPPORTPILOT_ENCODER must be a BERT-style model, not {config.get('model_type')}.")
    weights = load_file(files["model.safetensors"])

    def linear(spec: Any, *names: str) -> None:
        spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        spec.bias = np.concatenate([weights[f"{name}.bias"] for name in names])

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = weights[f"{name}.LayerNorm.weight"], weights[f"{name}.LayerNorm.bias"]

    encoder = TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=EmbeddingsMerge.ADD,
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = weights["embeddings.word_embeddings.weight"]
    encoder.embeddings[1].weight = weights["embeddings.token_type_embeddings.weight"]
    encoder.position_encodings.encodings = weights["embeddings.position_embeddings.weight"]
    norm(encoder.layernorm_embedding, "embeddings")
    for number, layer in enumerate(encoder.layer):
        name = f"encoder.layer.{number}"
        linear(layer.self_attention.linear[0], *(f"{name}.attention.self.{part}" for part in ("query", "key", "value")))
        linear(layer.self_attention.linear[1], f"{name}.attention.output.dense")
        norm(layer.self_attention.layer_norm, f"{name}.attention.output")
        linear(layer.ffn.linear_0, f"{name}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{name}.output.dense")
        norm(layer.ffn.layer_norm, f"{name}.output")
    model = TransformerEncoderModelSpec(encoder)
    model.config.layer_norm_epsilon = config["layer_norm_eps"]
    model.config.unk_token = "0"
    # The encoder is given token ids, so the vocabulary only has to be the right size.
    model.register_vocabulary([str(token) for token in range(config["vocab_size"])])
    model.validate()
    model.optimize(quantization="int8")
    model.save(str(target))
    shutil.copyfile(files["tokenizer.json"], target / "tokenizer.json")
