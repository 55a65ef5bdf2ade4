"""SigLIP, in two sizes, and DINOv2-S.

Each builder returns a model of the tokens after every block, then the pooled vector.
"""

from dataclasses import dataclass
from typing import Any

import keras
from keras import KerasTensor, layers, ops

from faceattr.checkpoints import QKV, Checkpoint, dinov2_weights, siglip_weights
from faceattr.models.backbones.weights import copy_weights

NORM_EPSILON = 1e-6


@dataclass(frozen=True)
class Dimensions:
    patch: int  # Pixels to a side.
    depth: int
    width: int
    mlp_width: int
    head_width: int = 64


DINOV2_SMALL = Dimensions(patch=14, depth=12, width=384, mlp_width=1536)
SIGLIP_VARIANTS = {
    "base": Dimensions(patch=16, depth=12, width=768, mlp_width=3072),
    "so400m": Dimensions(patch=14, depth=27, width=1152, mlp_width=4304, head_width=72),
}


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

    def __init__(self, head_width: int = 64, **settings: Any) -> None:
        super().__init__(**settings)
        self.head_width = head_width

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"head_width": self.head_width}

    def call(self, inputs: list[KerasTensor]) -> KerasTensor:
        _, count, width = inputs[0].shape
        queries, keys, values = (_by_head(x, self.head_width) for x in inputs)
        weights = ops.softmax(ops.einsum("bhqd,bhkd->bhqk", queries / self.head_width**0.5, keys))
        mixed = ops.transpose(ops.matmul(weights, values), (0, 2, 1, 3))
        return ops.reshape(mixed, (-1, count, width))


def _by_head(x: KerasTensor, head_width: int) -> KerasTensor:
    """From (batch, token, width) to (batch, head, token, `head_width`)."""
    _, count, width = x.shape
    split = ops.reshape(x, (-1, count, width // head_width, head_width))
    return ops.transpose(split, (0, 2, 1, 3))


@keras.saving.register_keras_serializable("faceattr")
def tanh_gelu(x: KerasTensor) -> KerasTensor:
    return keras.activations.gelu(x, approximate=True)


def siglip(pixels: KerasTensor, checkpoint: Checkpoint | None, variant: str) -> keras.Model:
    """SigLIP 2 has the same architecture."""
    sizes = SIGLIP_VARIANTS[variant]
    blocks = _transformer(pixels, sizes, tanh_gelu, class_token=False)
    pooled = _attention_pool(_norm(blocks[-1], "norm"), sizes)
    model = keras.Model(pixels, [*blocks, pooled])
    if checkpoint is not None:
        copy_weights(model.layers, siglip_weights(checkpoint, pixels.shape[1] // sizes.patch))
    return model


def _attention_pool(tokens: KerasTensor, sizes: Dimensions) -> KerasTensor:
    """One learnt token, the probe, attends to all the others."""
    one_empty_token = tokens[:, :1] * 0
    probe = Positions(name="probe")(one_empty_token)
    query = _dense(probe, sizes.width, "pool.query")
    keys = _dense(tokens, sizes.width, "pool.key")
    values = _dense(tokens, sizes.width, "pool.value")
    mixed = _dense(Attend(sizes.head_width)([query, keys, values]), sizes.width, "pool.mix")
    return _with_mlp(mixed, sizes, "pool", tanh_gelu)[:, 0]


def dinov2(pixels: KerasTensor, checkpoint: Checkpoint | None) -> keras.Model:
    blocks = _transformer(pixels, DINOV2_SMALL, "gelu", class_token=True)
    pooled = _norm(blocks[-1][:, 0], "layernorm")
    model = keras.Model(pixels, [*blocks, pooled])
    if checkpoint is not None:
        side = pixels.shape[1] // DINOV2_SMALL.patch
        copy_weights(model.layers, dinov2_weights(checkpoint, side, DINOV2_SMALL.depth))
    return model


def _transformer(
    pixels: KerasTensor, sizes: Dimensions, activation: object, class_token: bool
) -> list[KerasTensor]:
    width = sizes.width
    x = _dense(_patches(pixels, sizes.patch), width, "patches")
    if class_token:  # It starts as zeros. Its learnt value is added with its position.
        x = layers.ZeroPadding1D((1, 0))(x)
    x = Positions(name="positions")(x)
    blocks = []
    for index in range(sizes.depth):
        name = f"block.{index}"
        y = _norm(x, f"{name}.norm1")
        y = Attend(sizes.head_width)([_dense(y, width, f"{name}.{part}") for part in QKV])
        x = _with_mlp(x + _dense(y, width, f"{name}.mix"), sizes, name, activation)
        blocks.append(x)
    return blocks


def _patches(pixels: KerasTensor, patch: int) -> KerasTensor:
    """A row of pixels for each patch. The usual strided convolution would take oneDNN over a second
    on a batch of one."""
    side = pixels.shape[1] // patch
    x = layers.Reshape((side, patch, side, patch * 3))(pixels)
    x = layers.Permute((1, 3, 2, 4))(x)
    return layers.Reshape((side * side, patch * patch * 3))(x)


def _with_mlp(x: KerasTensor, sizes: Dimensions, name: str, activation: object) -> KerasTensor:
    hidden = _norm(x, f"{name}.norm2")
    hidden = _dense(hidden, sizes.mlp_width, f"{name}.mlp.fc1", activation)
    return x + _dense(hidden, x.shape[-1], f"{name}.mlp.fc2")


def _norm(x: KerasTensor, name: str) -> KerasTensor:
    return layers.LayerNormalization(epsilon=NORM_EPSILON, name=name)(x)


def _dense(x: KerasTensor, width: int, name: str, activation: object = None) -> KerasTensor:
    return layers.Dense(width, activation, kernel_initializer="zeros", name=name)(x)
