"""From encoded bytes to an upright RGB photo, as `media.photos` does it."""

from collections.abc import Callable

import tensorflow as tf

from faceattr.inference.serving import headers
from faceattr.inference.serving.headers import Bytes, Header
from faceattr.media.photos import MAX_PIXELS

MAX_BYTES = 2**27


def decode_photo(content: tf.Tensor) -> tf.Tensor:
    """uint8 (height, width, 3). It has no pixels if the bytes are not a whole, allowed photo."""
    content = tf.where(tf.strings.length(content) <= MAX_BYTES, content, b"")
    file = Bytes(content)

    def read(header: Header, decode: Callable[[tf.Tensor], tf.Tensor]) -> tf.Tensor:
        def upright() -> tf.Tensor:
            photo = decode(tf.strings.substr(content, tf.zeros((), tf.int64), header.length))
            return tf.cond(
                header.exif > 0,
                lambda: _turned(photo, headers.exif_orientation(file, header.exif)),
                lambda: photo,
            )

        pixels = tf.cast(header.height, tf.float64) * tf.cast(header.width, tf.float64)
        return tf.cond(header.whole & (pixels > 0) & (pixels <= MAX_PIXELS), upright, _nothing)

    def starts(signature: bytes, at: int = 0) -> tf.Tensor:
        return tf.equal(file.text(at, len(signature)), signature)

    formats = [
        (starts(b"\xff\xd8\xff"), lambda: read(headers.jpeg_header(file, content), _jpeg)),
        (starts(b"\x89PNG\r\n\x1a\n"), lambda: read(headers.png_header(file), _png)),
        (starts(b"RIFF") & starts(b"WEBP", 8), lambda: read(headers.webp_header(file), _webp)),
        (starts(b"GIF87a") | starts(b"GIF89a"), lambda: read(headers.gif_header(file), _gif)),
    ]
    return tf.ensure_shape(tf.case(formats, _nothing), (None, None, 3))


def _jpeg(content: tf.Tensor) -> tf.Tensor:
    return tf.io.decode_jpeg(
        content, 3, try_recover_truncated=True, acceptable_fraction=0, dct_method="INTEGER_ACCURATE"
    )


def _png(content: tf.Tensor) -> tf.Tensor:
    return _rgb(tf.io.decode_png(content))


def _webp(content: tf.Tensor) -> tf.Tensor:
    return _rgb(tf.raw_ops.DecodeWebP(contents=content)[0])


def _gif(first_frame: tf.Tensor) -> tf.Tensor:
    return tf.io.decode_gif(tf.strings.join([first_frame, b";"]))[0]


def _rgb(pixels: tf.Tensor) -> tf.Tensor:
    """From grey or colour, with or without alpha."""

    def on_white() -> tf.Tensor:
        colour, alpha = tf.cast(pixels[..., :-1], tf.int32), tf.cast(pixels[..., -1:], tf.int32)
        return tf.cast(255 - ((255 - colour) * alpha + 127) // 255, tf.uint8)

    opaque = tf.cond(tf.equal(tf.shape(pixels)[2] % 2, 0), on_white, lambda: pixels)
    return tf.tile(opaque, (1, 1, 3 // tf.shape(opaque)[2]))


def _turned(photo: tf.Tensor, orientation: tf.Tensor) -> tf.Tensor:
    photo = tf.cond(orientation > 4, lambda: tf.transpose(photo, (1, 0, 2)), lambda: photo)
    mirrors = tf.gather([[0, 0], [0, 1], [1, 1], [1, 0]], (orientation - 1) % 4)
    return tf.reverse(photo, tf.where(mirrors)[:, 0])


def _nothing() -> tf.Tensor:
    return tf.zeros((0, 0, 3), tf.uint8)
