"""Store a frozen transformer's matrices as float16, and widen them once, as the model loads."""

import math
import uuid

import keras
import tensorflow as tf

from faceattr.models.without_backbone import find_extractor

FEWEST_NUMBERS = 100_000


class Halved(tf.saved_model.experimental.TrackableResource):
    """A loader restores `stored`, and then calls `_initialize`, as it does for a lookup table."""

    def __init__(self, variable: keras.Variable) -> None:
        super().__init__()
        self._shape, self._name = tuple(variable.shape), uuid.uuid4().hex
        self.stored = tf.Variable(tf.cast(variable.value, tf.float16), trainable=False)
        self._track_trackable(self.stored, "stored")

    def read(self) -> tf.Tensor:
        value = tf.raw_ops.ReadVariableOp(resource=self.resource_handle, dtype=tf.float32)
        return tf.ensure_shape(value, self._shape)

    def _create_resource(self) -> tf.Tensor:
        return tf.raw_ops.VarHandleOp(dtype=tf.float32, shape=self._shape, shared_name=self._name)

    def _initialize(self) -> tf.Operation:
        wide = tf.cast(self.stored, tf.float32)
        return tf.raw_ops.AssignVariableOp(resource=self.resource_handle, value=wide)


def halved_matrices(network: keras.Model) -> dict[int, Halved]:
    """By each variable's `id`. A head's coefficients nearly cancel, so they are left whole."""
    extractor = find_extractor(network)
    matrices = [one for one in extractor.variables if one.ndim == 2] if extractor else []
    return {id(one): Halved(one) for one in matrices if math.prod(one.shape) >= FEWEST_NUMBERS}
