"""A network that is made leaner for serving gives the same outputs."""

import keras
import numpy as np
import pytest
from keras import layers

from faceattr.serving.folding import ForInference


@pytest.mark.parametrize("side", [8, 9])
@pytest.mark.parametrize("size", [3, 5])
def test_padding_and_batch_norm_are_folded_exactly(side, size, random):

    pixels = keras.Input((side, side, 4))
    convolution, norm = layers.DepthwiseConv2D(size, strides=2), layers.BatchNormalization()
    network = keras.Model(pixels, norm(convolution(layers.ZeroPadding2D(size // 2)(pixels))))
    network.set_weights([random.uniform(0.5, 1, one.shape) for one in network.weights])
    batch = random.normal(size=(2, side, side, 4)).astype(np.float32)
    np.testing.assert_allclose(ForInference(network)(batch), network(batch), atol=1e-4)
