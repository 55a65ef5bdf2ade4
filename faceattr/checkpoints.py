"""Read pretrained checkpoints, and give the transformers' weights our layers' names."""

import math
from collections.abc import Mapping
from pathlib import Path

import cv2
import numpy as np
from safetensors import safe_open

Checkpoint = Mapping[str, np.ndarray]
QKV = ("query", "key", "value")


def read_checkpoint(path: Path) -> Checkpoint:
    with safe_open(path, "numpy") as file:
        keys = [key for key in file.offset_keys() if not key.startswith("text_model")]
        return {key: file.get_tensor(key) for key in keys}


def siglip_weights(checkpoint: Checkpoint, grid_side: int) -> Checkpoint:
    weights = _renamed(
        checkpoint,
        {
            "vision_model.embeddings.patch_embedding": "patches",
            "vision_model.encoder.layers": "block",
            "vision_model.post_layernorm": "norm",
            "vision_model.head": "pool",
            "pool.layernorm": "pool.norm2",
            "pool.attention.out_proj": "pool.mix",
            "layer_norm": "norm",
            "self_attn.q_proj": "query",
            "self_attn.k_proj": "key",
            "self_attn.v_proj": "value",
            "self_attn.out_proj": "mix",
        },
    )
    weights["probe.weight"] = weights["pool.probe"][0]
    for kind in ("weight", "bias"):
        parts = np.split(weights[f"pool.attention.in_proj_{kind}"], 3)
        weights |= {f"pool.{name}.{kind}": part for name, part in zip(QKV, parts, strict=True)}
    positions = checkpoint["vision_model.embeddings.position_embedding.weight"]
    weights["positions.weight"] = _resized_grid(positions, grid_side)
    return weights


def dinov2_weights(checkpoint: Checkpoint, grid_side: int, depth: int) -> Checkpoint:
    weights = _renamed(
        checkpoint,
        {
            "embeddings.patch_embeddings.projection": "patches",
            "encoder.layer": "block",
            "attention.attention.": "",
            "attention.output.dense": "mix",
        },
    )
    for index in range(depth):  # Fold each layer scale into the projection before it.
        for module, number in (("mix", 1), ("mlp.fc2", 2)):
            scale = weights[f"block.{index}.layer_scale{number}.lambda1"]
            name = f"block.{index}.{module}"
            weights[f"{name}.weight"] = weights[f"{name}.weight"] * scale[:, None]
            weights[f"{name}.bias"] = weights[f"{name}.bias"] * scale
    positions = checkpoint["embeddings.position_embeddings"][0]
    class_token = checkpoint["embeddings.cls_token"][0] + positions[:1]
    grid = _resized_grid(positions[1:], grid_side)
    weights["positions.weight"] = np.concatenate([class_token, grid])
    return weights


def _renamed(checkpoint: Checkpoint, replacements: dict[str, str]) -> dict[str, np.ndarray]:
    """Under our layers' names, and with the patches' convolution as a dense kernel."""
    weights = {}
    for name, value in checkpoint.items():
        for old, new in replacements.items():
            name = name.replace(old, new)
        weights[name] = value
    kernel = weights["patches.weight"]
    weights["patches.weight"] = kernel.transpose(0, 2, 3, 1).reshape(len(kernel), -1)
    return weights


def _resized_grid(positions: np.ndarray, side: int) -> np.ndarray:
    """Interpolate position vectors to another grid, as PyTorch's bicubic mode does."""
    old_side = math.isqrt(len(positions))
    planes = np.ascontiguousarray(positions.T).reshape(-1, old_side, old_side)
    resized = [cv2.resize(plane, (side, side), interpolation=cv2.INTER_CUBIC) for plane in planes]
    return np.stack(resized, axis=-1).reshape(side * side, -1)
