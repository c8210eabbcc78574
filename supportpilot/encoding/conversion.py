"""Fetches a BERT-style model, adds an adapter to it, and converts it to int8 for CTranslate2."""

import hashlib
import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from supportpilot.errors import SettingsError
from supportpilot.progress import Progress
from supportpilot.settings import DEFAULT_ENCODER

Weights = Mapping[str, NDArray[np.float32]]
_FILES = ("config.json", "tokenizer.json", "model.safetensors")
_ADAPTER_FORMAT = 1
# The shipped adapter and thresholds fit these weights, whatever the model's owner uploads later.
_REVISIONS = {DEFAULT_ENCODER: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"}


def fetch_model(source: str, progress: Progress) -> dict[str, Path]:
    if (folder := Path(source).expanduser()).is_dir():
        if missing := [name for name in _FILES if not (folder / name).is_file()]:
            raise SettingsError(f"SUPPORTPILOT_ENCODER: {folder} lacks {', '.join(missing)}.")
        return {name: folder / name for name in _FILES}
    if source.startswith(("/", ".", "~")):
        raise SettingsError(f"SUPPORTPILOT_ENCODER: there is no folder {folder}.")
    from huggingface_hub import constants, hf_hub_download, try_to_load_from_cache

    constants.HF_HUB_DISABLE_TELEMETRY = True
    revision = _REVISIONS.get(source)
    try:
        if isinstance(try_to_load_from_cache(source, "model.safetensors", revision=revision), str):
            progress("Preparing the encoder", 0, 0)
        else:
            progress("Downloading and converting the encoder (about 480 MB, once)", 0, 0)
        return {name: Path(hf_hub_download(source, name, revision=revision)) for name in _FILES}
    except Exception as error:
        raise SettingsError(
            f"Cannot download the encoder {source} from {constants.ENDPOINT} ({type(error).__name__}). "
            "HF_ENDPOINT names a mirror. Without a network, copy "
            f"{', '.join(_FILES)} from https://huggingface.co/{source} into a folder, and set "
            "SUPPORTPILOT_ENCODER to that folder."
        ) from error


def convert(files: dict[str, Path], target: Path, adapter: Path | None) -> None:
    from ctranslate2.specs import Activation, TransformerEncoderModelSpec, TransformerEncoderSpec
    from ctranslate2.specs.common_spec import EmbeddingsMerge
    from safetensors.numpy import load_file

    config = json.loads(files["config.json"].read_text(encoding="utf-8"))
    if config.get("model_type") != "bert":
        raise SettingsError(f"SUPPORTPILOT_ENCODER must be a BERT-style model, not {config.get('model_type')}.")
    weights = load_file(files["model.safetensors"])
    if adapter:
        add_adapter(weights, adapter)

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


def save_adapter(base: Weights, trained: Weights, path: Path) -> None:
    """Stores `trained` minus `base`, rounded to steps of its own spread: about two bits a weight once zipped."""
    arrays: dict[str, Any] = {"format": _ADAPTER_FORMAT, "base": _identity(base)}
    for name, weight in trained.items():
        change = weight - base[name]
        step = np.float32(max(float(np.sqrt(np.mean(change**2))), 1e-9))
        arrays[f"{name}:step"], arrays[f"{name}:steps"] = step, np.round(change / step).clip(-127, 127).astype(np.int8)
    np.savez_compressed(path, **arrays)


def add_adapter(weights: dict[str, NDArray[np.float32]], path: Path) -> None:
    with np.load(path) as arrays:
        if arrays["format"] != _ADAPTER_FORMAT:
            raise SettingsError(f"{path} has format {arrays['format']}, from a newer SupportPilot.")
        if arrays["base"] != _identity(weights):
            raise SettingsError(
                f"{path} was trained on another model than SUPPORTPILOT_ENCODER. "
                "Use a version that sets `adapter: null`, or train an adapter for this model."
            )
        for name in weights:
            if f"{name}:step" in arrays:
                weights[name] = weights[name] + arrays[f"{name}:step"] * arrays[f"{name}:steps"]


def _identity(weights: Weights) -> str:
    return hashlib.sha256(weights["embeddings.position_embeddings.weight"].tobytes()).hexdigest()
