"""DenseNet, ResNet-50 and MobileNetV3, laid out as timm's checkpoints expect.

`keras.applications` has no DenseNet161, and its ResNet50 strides in another convolution.
Each builder returns a model of every stage's output, then the pooled vector.
"""

import keras
from keras import KerasTensor, layers

from faceattr.checkpoints import Checkpoint
from faceattr.models.backbones.weights import copy_module, copy_weights

TORCH_EPSILON = 1e-5  # PyTorch's defaults for batch norm, as Keras writes them.
TORCH_MOMENTUM = 0.9
BOTTLENECK = 4  # In both DenseNet and ResNet, a block's wide layer against its narrow one.
RESNET50_STAGES = ((64, 3), (128, 4), (256, 6), (512, 3))  # Narrow width, and number of blocks.
MOBILENET_STAGE_ENDS = (5, 9, 11, 14)  # Keras's numbers for the blocks.


def densenet(
    pixels: KerasTensor, checkpoint: Checkpoint | None, *, depths: tuple[int, ...], growth: int
) -> keras.Model:
    x = _stem(pixels, 2 * growth, "features.conv0", "features.norm0")
    stages = []
    for stage, depth in enumerate(depths, 1):
        if stage > 1:
            x = _transition(x, f"features.transition{stage - 1}")
        for index in range(1, depth + 1):
            x = _dense_layer(x, growth, f"features.denseblock{stage}.denselayer{index}")
        stages.append(x)
    stages[-1] = _relu(_norm(x, "features.norm5"))
    return _with_weights(_staged(pixels, stages), checkpoint)


def _transition(x: KerasTensor, name: str) -> KerasTensor:
    """Halve the side and the channels. Pooling first gives the same for a quarter of the work."""
    x = _relu(_norm(x, f"{name}.norm"))
    x = layers.AveragePooling2D(2)(x)
    return _conv(x, x.shape[-1] // 2, 1, f"{name}.conv")


def _dense_layer(x: KerasTensor, growth: int, name: str) -> KerasTensor:
    new = _relu(_norm(x, f"{name}.norm1"))
    new = _conv(new, BOTTLENECK * growth, 1, f"{name}.conv1")
    new = _relu(_norm(new, f"{name}.norm2"))
    new = _conv(new, growth, 3, f"{name}.conv2")
    return layers.Concatenate()([x, new])


def resnet50(pixels: KerasTensor, checkpoint: Checkpoint | None) -> keras.Model:
    x = _stem(pixels, 64, "conv1", "bn1")
    stages = []
    for stage, (width, depth) in enumerate(RESNET50_STAGES, 1):
        for index in range(depth):
            stride = 2 if index == 0 and stage > 1 else 1
            x = _residual_block(x, width, stride, f"layer{stage}.{index}")
        stages.append(x)
    return _with_weights(_staged(pixels, stages), checkpoint)


def _residual_block(x: KerasTensor, width: int, stride: int, name: str) -> KerasTensor:
    path = _conv(x, width, 1, f"{name}.conv1")
    path = _relu(_norm(path, f"{name}.bn1"))
    path = _conv(path, width, 3, f"{name}.conv2", stride)
    path = _relu(_norm(path, f"{name}.bn2"))
    path = _conv(path, BOTTLENECK * width, 1, f"{name}.conv3")
    path = _norm(path, f"{name}.bn3")
    if x.shape[-1] != path.shape[-1]:  # The first block of a stage.
        x = _conv(x, BOTTLENECK * width, 1, f"{name}.downsample.0", stride)
        x = _norm(x, f"{name}.downsample.1")
    return _relu(x + path)


def mobilenet_v3(pixels: KerasTensor, checkpoint: Checkpoint | None) -> keras.Model:
    """Keras pads as PyTorch does only while every map has an odd side: 32·n + 1 pixels."""
    network = keras.applications.MobileNetV3Large(
        input_tensor=pixels, include_top=False, include_preprocessing=False, weights=None
    )
    weighted = [layer for layer in network.layers if layer.weights]
    for layer in weighted:
        if isinstance(layer, layers.BatchNormalization):
            layer.epsilon, layer.momentum = TORCH_EPSILON, TORCH_MOMENTUM
    if checkpoint is not None:
        for layer, module in zip(weighted, _mobilenet_modules(checkpoint), strict=True):
            copy_module(layer, checkpoint, module)
    ends = [f"expanded_conv_{block}_add" for block in MOBILENET_STAGE_ENDS]
    stages = [network.get_layer(name).output for name in ends]
    return _staged(pixels, [*stages, network.output])


def _mobilenet_modules(checkpoint: Checkpoint) -> list[str]:
    """timm's module names, in the order that the network runs them."""
    gate = ["se.conv_reduce", "se.conv_expand"]
    inverted = ["conv_pw", "bn1", "conv_dw", "bn2", *gate, "conv_pwl", "bn3"]
    names = ["conv_stem", "bn1"]
    names += [f"blocks.0.0.{part}" for part in ("conv_dw", "bn1", "conv_pw", "bn2")]
    for stage in range(1, 6):
        for block in range(4):  # At most. Those that a stage lacks are dropped below.
            names += [f"blocks.{stage}.{block}.{part}" for part in inverted]
    names += ["blocks.6.0.conv", "blocks.6.0.bn1"]
    return [name for name in names if f"{name}.weight" in checkpoint]


def _staged(pixels: KerasTensor, stages: list[KerasTensor]) -> keras.Model:
    return keras.Model(pixels, [*stages, layers.GlobalAveragePooling2D()(stages[-1])])


def _with_weights(model: keras.Model, checkpoint: Checkpoint | None) -> keras.Model:
    if checkpoint is not None:
        copy_weights(model.layers, checkpoint)
    return model


def _stem(x: KerasTensor, filters: int, conv_name: str, norm_name: str) -> KerasTensor:
    x = _relu(_norm(_conv(x, filters, 7, conv_name, stride=2), norm_name))
    return layers.MaxPooling2D(3, 2)(layers.ZeroPadding2D(1)(x))


def _conv(x: KerasTensor, filters: int, size: int, name: str, stride: int = 1) -> KerasTensor:
    if stride > 1 and size > 1:  # "same" would pad one side more than the other.
        x = layers.ZeroPadding2D(size // 2)(x)
    padding = "valid" if stride > 1 else "same"
    return layers.Conv2D(filters, size, stride, padding, use_bias=False, name=name)(x)


def _norm(x: KerasTensor, name: str) -> KerasTensor:
    return layers.BatchNormalization(momentum=TORCH_MOMENTUM, epsilon=TORCH_EPSILON, name=name)(x)


def _relu(x: KerasTensor) -> KerasTensor:
    return layers.Activation("relu")(x)
