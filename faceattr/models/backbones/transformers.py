"""SigLIP-B and DINOv2-S.

Each builder returns a model of the tokens after every block, then the pooled vector.
"""

import math

import cv2
import keras
import numpy as np
from keras import KerasTensor, layers, ops

from faceattr.models.backbones.weights import Checkpoint, copy_weights

DEPTH = 12
HEAD_WIDTH = 64
QKV = ("query", "key", "value")


@keras.saving.register_keras_serializable("faceattr")
class Positions(keras.Layer):
    """Add a learnt vector to each token."""

    def build(self, input_shape: tuple[int, ...]) -> None:
        self.table = self.add_weight(shape=input_shape[1:], initializer="zeros")

    def call(self, tokens: KerasTensor) -> KerasTensor:
        return tokens + self.table


@keras.saving.register_keras_serializable("faceattr")
class Attend(keras.Layer):
    """Multi-head attention over queries, keys and values that are already projected."""

    def call(self, inputs: list[KerasTensor]) -> KerasTensor:
        _, count, width = inputs[0].shape
        heads = (width // HEAD_WIDTH, HEAD_WIDTH)
        queries, keys, values = (
            ops.transpose(ops.reshape(x, (-1, x.shape[1], *heads)), (0, 2, 1, 3)) for x in inputs
        )
        weights = ops.softmax(ops.einsum("bhqd,bhkd->bhqk", queries / HEAD_WIDTH**0.5, keys))
        mixed = ops.transpose(ops.matmul(weights, values), (0, 2, 1, 3))
        return ops.reshape(mixed, (-1, count, width))


@keras.saving.register_keras_serializable("faceattr")
def tanh_gelu(x: KerasTensor) -> KerasTensor:
    return keras.activations.gelu(x, approximate=True)


def siglip(pixels: KerasTensor, checkpoint: Checkpoint | None) -> keras.Model:
    blocks = _transformer(pixels, patch=16, width=768, activation=tanh_gelu, class_token=False)
    tokens = _norm(blocks[-1], "norm")
    query = _dense(Positions(name="probe")(tokens[:, :1] * 0), 768, "pool.query")
    attended = Attend()([query, _dense(tokens, 768, "pool.key"), _dense(tokens, 768, "pool.value")])
    pooled = _with_mlp(_dense(attended, 768, "pool.mix"), "pool", tanh_gelu)
    model = keras.Model(pixels, [*blocks, pooled[:, 0]])
    if checkpoint is None:
        return model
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
    weights["positions.weight"] = _resized_grid(positions, pixels.shape[1] // 16)
    copy_weights(model.layers, weights)
    return model


def dinov2(pixels: KerasTensor, checkpoint: Checkpoint | None) -> keras.Model:
    blocks = _transformer(pixels, patch=14, width=384, activation="gelu", class_token=True)
    model = keras.Model(pixels, [*blocks, _norm(blocks[-1][:, 0], "layernorm")])
    if checkpoint is None:
        return model
    weights = _renamed(
        checkpoint,
        {
            "embeddings.patch_embeddings.projection": "patches",
            "encoder.layer": "block",
            "attention.attention.": "",
            "attention.output.dense": "mix",
        },
    )
    for index in range(DEPTH):  # Fold each layer scale into the projection before it.
        for module, number in (("mix", 1), ("mlp.fc2", 2)):
            scale = weights[f"block.{index}.layer_scale{number}.lambda1"]
            name = f"block.{index}.{module}"
            weights[f"{name}.weight"] = weights[f"{name}.weight"] * scale[:, None]
            weights[f"{name}.bias"] = weights[f"{name}.bias"] * scale
    positions = checkpoint["embeddings.position_embeddings"][0]
    class_token = checkpoint["embeddings.cls_token"][0] + positions[:1]
    grid = _resized_grid(positions[1:], pixels.shape[1] // 14)
    weights["positions.weight"] = np.concatenate([class_token, grid])
    copy_weights(model.layers, weights)
    return model


def _transformer(
    pixels: KerasTensor, patch: int, width: int, activation: object, class_token: bool
) -> list[KerasTensor]:
    # Not a strided convolution, which takes oneDNN over a second on a batch of one.
    side = pixels.shape[1] // patch
    x = layers.Permute((1, 3, 2, 4))(layers.Reshape((side, patch, side, patch * 3))(pixels))
    x = _dense(layers.Reshape((side * side, patch * patch * 3))(x), width, "patches")
    if class_token:
        x = layers.ZeroPadding1D((1, 0))(x)
    x = Positions(name="positions")(x)
    blocks = []
    for index in range(DEPTH):
        name = f"block.{index}"
        y = _norm(x, f"{name}.norm1")
        y = Attend()([_dense(y, width, f"{name}.{part}") for part in QKV])
        x = _with_mlp(x + _dense(y, width, f"{name}.mix"), name, activation)
        blocks.append(x)
    return blocks


def _with_mlp(x: KerasTensor, name: str, activation: object) -> KerasTensor:
    hidden = _dense(_norm(x, f"{name}.norm2"), 4 * x.shape[-1], f"{name}.mlp.fc1", activation)
    return x + _dense(hidden, x.shape[-1], f"{name}.mlp.fc2")


def _norm(x: KerasTensor, name: str) -> KerasTensor:
    return layers.LayerNormalization(epsilon=1e-6, name=name)(x)


def _dense(x: KerasTensor, width: int, name: str, activation: object = None) -> KerasTensor:
    return layers.Dense(width, activation, kernel_initializer="zeros", name=name)(x)


def _renamed(checkpoint: Checkpoint, replacements: dict[str, str]) -> dict[str, np.ndarray]:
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
