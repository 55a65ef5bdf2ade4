"""Run a Siamese head on many pairs of vectors, once the tower has run on each photo."""

from collections.abc import Iterator

import keras
import numpy as np
import tensorflow as tf

BLOCK_NUMBERS = 2**19  # Per input and call: small enough to stay in the processor's cache.


class Comparer:
    def __init__(self, match: keras.Model) -> None:
        width = match.input_shape[0][1]
        self.tasks = match.output_shape[1]
        self._block = min(2**15, max(16, BLOCK_NUMBERS // width))
        self._step = max(1, self._block // 64)  # oneDNN keeps memory for each size that it sees.
        rows = tf.TensorSpec((None,), tf.int32)
        self._score = tf.function(
            lambda vectors, a, b: match(
                [tf.gather(vectors, a), tf.gather(vectors, b)], training=False
            ),
            [tf.TensorSpec((None, width)), rows, rows],
            autograph=False,
        )

    def pairs(self, vectors: np.ndarray | tf.Tensor, a: np.ndarray, b: np.ndarray) -> np.ndarray:
        """A row of scores for each pair of row numbers."""
        vectors = tf.convert_to_tensor(vectors, tf.float32)
        scores = np.empty((len(a), self.tasks), np.float32)
        for start in range(0, len(a), self._block):
            part = slice(start, start + self._block)
            count = len(a[part])
            rows = np.pad(
                np.array([a[part], b[part]], np.int32), ((0, 0), (0, -count % self._step))
            )
            scores[part] = self._score(vectors, *rows).numpy()[:count]
        return scores

    def with_later_rows(self, vectors: np.ndarray) -> Iterator[tuple[int, np.ndarray]]:
        """Each row's number, and its scores with every row after it."""
        tensor = tf.convert_to_tensor(vectors, tf.float32)
        for row in range(len(vectors) - 1):
            later = np.arange(row + 1, len(vectors))
            yield row, self.pairs(tensor, np.full_like(later, row), later)

    def matrix(self, vectors: np.ndarray) -> np.ndarray:
        """Scores by first row, second row and task. A row with itself is NaN."""
        scores = np.full((len(vectors), len(vectors), self.tasks), np.nan, np.float32)
        for row, later in self.with_later_rows(vectors):
            scores[row, row + 1 :] = scores[row + 1 :, row] = later
        return scores
