"""Keras's Muon optimiser, for convolutions too."""

import math
from typing import Any

import keras
from keras import ops


@keras.saving.register_keras_serializable("faceattr")
class FilterMuon(keras.optimizers.Muon):
    """Keras leaves all but dense layers to AdamW. Here a convolution's kernel counts as a matrix,
    with a column for each filter, so that every direction in it learns at the same pace."""

    def _should_use_adamw(self, variable: keras.Variable) -> bool:
        """For biases, gains and the output layer."""
        return variable.ndim < 2 or "scores" in variable.path

    def zeropower_via_newtonschulz5(self, x: Any, steps: int) -> Any:
        matrix = ops.reshape(x, (-1, x.shape[-1]))
        return ops.reshape(super().zeropower_via_newtonschulz5(matrix, steps), x.shape)

    def lr_adjust(self, x: Any) -> Any:
        """To the size of AdamW's steps, so that the two can share a learning rate."""
        rows, columns = math.prod(x.shape[:-1]), x.shape[-1]
        return x * self.rms_rate * math.sqrt(max(rows, columns))
