"""From encoded bytes to an upright RGB photo, as `media.photos` does it."""

from collections.abc import Callable
from typing import NamedTuple

import tensorflow as tf

from faceattr.media.photos import MAX_PIXELS
from faceattr.serving import headers
from faceattr.serving.colour import Profile, no_profile, read_profile
from faceattr.serving.headers import Bytes, Header
from faceattr.serving.statuses import first_status

MAX_BYTES = 2**27
# How TIFF (and most RAW), BMP, PGM, PPM, JPEG XL, HEIC and AVIF files start, and at which byte.
OTHER_FORMATS = {b"II*\0": 0, b"MM\0*": 0, b"BM": 0, b"P5": 0, b"P6": 0, b"\xff\x0a": 0}
OTHER_FORMATS |= {b"JXL ": 4, b"ftyp": 4}

# EXIF's orientations 1 to 4 mirror the rows, the columns, both or neither. 5 to 8 do the same
# after swapping the axes.
MIRRORED_AXES = [[0, 0], [0, 1], [1, 1], [1, 0]]

Decoder = Callable[[tf.Tensor], tf.Tensor]


class Photo(NamedTuple):
    pixels: tf.Tensor  # uint8 (height, width, 3), in the colours of `profile`.
    profile: Profile
    status: tf.Tensor


@tf.function(input_signature=[tf.TensorSpec((), tf.string)], autograph=False)
def decode_photo(content: tf.Tensor) -> Photo:
    """No input makes this fail, and so spoil the rest of its batch."""
    content = tf.where(tf.strings.length(content) <= MAX_BYTES, content, b"")
    file = Bytes(content)

    def starts(signature: bytes, at: int = 0) -> tf.Tensor:
        return file.has(signature, at)

    def png() -> tuple[Header, tf.Tensor]:
        header = headers.png_header(file)
        return header._replace(profile=_unpacked_profile(header)), _pixels(content, header, _png)

    def read(header: Header, decode: Decoder) -> tuple[Header, tf.Tensor]:
        return tf.nest.map_structure(tf.convert_to_tensor, header), _pixels(content, header, decode)

    def other() -> tuple[Header, tf.Tensor]:
        is_known = tf.reduce_any([starts(*mark) for mark in OTHER_FORMATS.items()])
        zero = tf.zeros((), tf.int64)
        header = Header(
            whole=tf.constant(False),
            height=zero,
            width=zero,
            exif=zero,
            length=zero,
            profile=tf.constant(b""),
            is_supported=~is_known,  # Junk is unreadable, not unsupported.
        )
        return header, _nothing()

    formats = [
        (starts(b"\xff\xd8\xff"), lambda: read(headers.jpeg_header(file, content), _jpeg)),
        (starts(b"\x89PNG\r\n\x1a\n"), png),
        (starts(b"RIFF") & starts(b"WEBP", 8), lambda: read(headers.webp_header(file), _webp)),
        (starts(b"GIF87a") | starts(b"GIF89a"), lambda: read(headers.gif_header(file), _gif)),
    ]
    header, pixels = tf.case(formats, other)
    has_profile = tf.not_equal(header.profile, b"")
    profile = tf.cond(has_profile, lambda: read_profile(header.profile), no_profile)
    faults = {
        "unsupported_format": ~(header.is_supported & profile.is_supported),
        "unreadable": tf.equal(tf.size(pixels), 0),
    }
    upright = _turned(pixels, _orientation(file, content, header))
    return Photo(tf.ensure_shape(upright, (None, None, 3)), profile, first_status(faults))


def _pixels(content: tf.Tensor, header: Header, decode: Decoder) -> tf.Tensor:
    """None at all, unless the bytes are a whole photo of an allowed size."""
    count = tf.cast(header.height, tf.float64) * tf.cast(header.width, tf.float64)
    is_allowed = header.whole & header.is_supported & (count > 0) & (count <= MAX_PIXELS)
    needed = tf.strings.substr(content, tf.zeros((), tf.int64), header.length)
    return tf.cond(is_allowed, lambda: _rgb(_attempt(decode, needed, _nothing())), _nothing)


def _attempt(function: Decoder, content: tf.Tensor, otherwise: tf.Tensor) -> tf.Tensor:
    """A graph has no try and except, but a data set can skip an element that fails."""
    result = tf.data.Dataset.from_tensors(content).map(function).ignore_errors()
    fallback = tf.data.Dataset.from_tensors(otherwise)
    return result.concatenate(fallback).take(1).get_single_element()


def _unpacked_profile(header: Header) -> tf.Tensor:
    """As in the command, one that cannot be unpacked is ignored."""

    def unpack(packed: tf.Tensor) -> tf.Tensor:
        return tf.io.decode_compressed(packed, "ZLIB")

    empty = tf.constant(b"")
    is_wanted = header.is_supported & tf.not_equal(header.profile, empty)
    return tf.cond(is_wanted, lambda: _attempt(unpack, header.profile, empty), lambda: empty)


def _orientation(file: Bytes, content: tf.Tensor, header: Header) -> tf.Tensor:
    given = tf.cond(
        header.exif > 0,
        lambda: headers.exif_orientation(file, header.exif),
        lambda: tf.zeros((), tf.int64),
    )
    return tf.cond(given > 0, lambda: given, lambda: headers.xmp_orientation(content))


def _jpeg(content: tf.Tensor) -> tf.Tensor:
    return tf.io.decode_jpeg(content, 3, dct_method="INTEGER_ACCURATE")


def _png(content: tf.Tensor) -> tf.Tensor:
    return tf.io.decode_png(content)


def _webp(content: tf.Tensor) -> tf.Tensor:
    """A server before 2.20 cannot load a model with DecodeWebP. This fails on just the photo."""
    return tf.raw_ops.DecodeImage(contents=content, expand_animations=False)


def _gif(first_frame: tf.Tensor) -> tf.Tensor:
    whole_file = tf.strings.join([first_frame, b";"])  # A semicolon ends a GIF.
    return tf.io.decode_gif(whole_file)[0]


def _rgb(pixels: tf.Tensor) -> tf.Tensor:
    """From grey or colour, with or without alpha."""

    def on_white() -> tf.Tensor:
        colour = tf.cast(pixels[..., :-1], tf.int32)
        alpha = tf.cast(pixels[..., -1:], tf.int32)
        darkness = ((255 - colour) * alpha + 255 // 2) // 255  # Rounded to the nearest level.
        return tf.cast(255 - darkness, tf.uint8)

    has_alpha = tf.equal(tf.shape(pixels)[2] % 2, 0)  # Two channels, or four.
    opaque = tf.cond(has_alpha, on_white, lambda: pixels)
    copies = 3 // tf.shape(opaque)[2]  # Three of a grey channel.
    return tf.tile(opaque, (1, 1, copies))


def _turned(photo: tf.Tensor, orientation: tf.Tensor) -> tf.Tensor:
    is_swapped = orientation > len(MIRRORED_AXES)
    photo = tf.cond(is_swapped, lambda: tf.transpose(photo, (1, 0, 2)), lambda: photo)
    mirrors = tf.gather(MIRRORED_AXES, (orientation - 1) % len(MIRRORED_AXES))
    axes = tf.where(mirrors)[:, 0]
    return tf.cond(tf.size(axes) > 0, lambda: tf.reverse(photo, axes), lambda: photo)


def _nothing() -> tf.Tensor:
    return tf.zeros((0, 0, 3), tf.uint8)
