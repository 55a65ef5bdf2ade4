"""Score crops with TensorFlow itself. OpenVINO has no way to an NVIDIA GPU."""

import keras
import numpy as np

from faceattr.inference.converted import Scorer
from faceattr.training.batching import batched


def tensorflow_scorer(network: keras.Model) -> Scorer:
    """Its outputs are named as a converted model's are."""
    run = batched(network)

    def score(crop: np.ndarray) -> dict[str, np.ndarray]:
        outputs = run([crop])
        named = outputs if isinstance(outputs, dict) else {"0": outputs}
        return {name: batch[0] for name, batch in named.items()}

    score(np.zeros(network.input_shape[1:]))  # Traced once, before threads share it.
    return score
