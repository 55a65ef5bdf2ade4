"""`faces.crops.resample` in the graph. Its results are floats, in sRGB."""

import tensorflow as tf

from faceattr.faces import geometry
from faceattr.faces.geometry import Matrix
from faceattr.serving.colour import in_srgb
from faceattr.serving.decode import Photo


def resample(photo: Photo, matrix: Matrix, height: tf.Tensor, width: tf.Tensor) -> tf.Tensor:
    region, matrix = _shrunk_region(photo, matrix, height, width)
    warped = tf.raw_ops.ImageProjectiveTransformV3(
        images=region,
        transforms=[[*matrix, 0.0, 0.0]],
        output_shape=[height, width],
        fill_value=0.0,
        interpolation="BILINEAR",
        fill_mode="NEAREST",
    )
    return in_srgb(tf.reshape(warped, (height, width, 3)), photo.profile)


def rescale(photo: Photo, matrix: Matrix, height: tf.Tensor, width: tf.Tensor) -> tf.Tensor:
    """The same, and quicker, for a matrix that does not turn."""
    region, (across, _, left, _, down, top) = _shrunk_region(photo, matrix, height, width)
    columns = left + across * tf.cast(tf.range(width), tf.float32)
    rows = top + down * tf.cast(tf.range(height), tf.float32)
    narrowed = _rows_at(tf.transpose(region[0], (1, 0, 2)), columns)
    return in_srgb(_rows_at(tf.transpose(narrowed, (1, 0, 2)), rows), photo.profile)


def _rows_at(pixels: tf.Tensor, places: tf.Tensor) -> tf.Tensor:
    """Each is interpolated between its two neighbours."""
    places = tf.clip_by_value(places, 0, tf.cast(tf.shape(pixels)[0] - 1, tf.float32))
    above = tf.gather(pixels, tf.cast(places, tf.int32))
    below = tf.gather(pixels, tf.cast(tf.math.ceil(places), tf.int32))
    return above + (below - above) * (places % 1)[:, None, None]


def _shrunk_region(
    photo: Photo, matrix: Matrix, height: tf.Tensor, width: tf.Tensor
) -> tuple[tf.Tensor, Matrix]:
    """The part of the photo that is reached, as a batch of one, and the matrix into it."""
    size = tf.shape(photo.pixels)[:2]
    factor = tf.minimum(tf.cast(geometry.shrink_factor(matrix), tf.int32), tf.reduce_min(size))
    matrix = geometry.after_shrinking(matrix, tf.cast(factor, tf.float32))
    first, last = geometry.reach(matrix, tf.cast(height, tf.float32), tf.cast(width, tf.float32))
    start = tf.clip_by_value(tf.cast(first, tf.int32), 0, size // factor - 1)
    end = tf.clip_by_value(tf.cast(last, tf.int32), start + 1, size // factor)
    corner = tf.unstack(start * factor)
    extent = tf.unstack((end - start) * factor)
    region = tf.slice(photo.pixels, [*corner, 0], [*extent, 3])

    def whole() -> tf.Tensor:
        return tf.cast(region[None], tf.float32)

    def halved() -> tf.Tensor:
        """Bilinear samples are the blocks' means here, and quicker. OpenCV rounds a half up."""
        return tf.floor(tf.image.resize(region[None], end - start) + 0.5)

    def averaged() -> tf.Tensor:
        return tf.round(tf.raw_ops.ResizeArea(images=region[None], size=end - start))

    shrunk = tf.switch_case(factor - 1, [whole, halved, averaged])
    top, left = tf.unstack(tf.cast(start, tf.float32))
    a, b, c, d, e, f = matrix
    return shrunk, (a, b, c - left, d, e, f - top)
