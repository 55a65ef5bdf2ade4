"""Inspect an encoded photo inside the graph, before a decoder can fail the whole batch on it."""

from collections.abc import Callable
from typing import NamedTuple

import tensorflow as tf

PADDING = 64  # Zeros after the last byte, so that reading a short header stays in range.
MAX_SEGMENTS = 100_000


class Header(NamedTuple):
    whole: tf.Tensor  # The file's structure is complete.
    height: tf.Tensor
    width: tf.Tensor
    exif: tf.Tensor  # Where its EXIF data starts, or 0.
    length: tf.Tensor  # How many bytes to decode.


class Bytes:
    """Numbers and text at positions in a file. Past its end, everything is zero."""

    def __init__(self, content: tf.Tensor) -> None:
        self.size = tf.cast(tf.strings.length(content), tf.int64)
        self._padded = tf.strings.join([content, b"\0" * PADDING])

    def text(self, at: tf.Tensor | int, length: int) -> tf.Tensor:
        start = tf.minimum(tf.cast(at, tf.int64), self.size)
        return tf.strings.substr(self._padded, start, tf.constant(length, tf.int64))

    def big(self, at: tf.Tensor | int, length: int) -> tf.Tensor:
        return self._number(at, [256**place for place in reversed(range(length))])

    def little(self, at: tf.Tensor | int, length: int) -> tf.Tensor:
        return self._number(at, [256**place for place in range(length)])

    def _number(self, at: tf.Tensor | int, places: list[int]) -> tf.Tensor:
        digits = tf.cast(tf.io.decode_raw(self.text(at, len(places)), tf.uint8), tf.int64)
        return tf.reduce_sum(digits * tf.constant(places, tf.int64))


def jpeg_header(file: Bytes, content: tf.Tensor) -> Header:
    def goes_on(at: tf.Tensor, *_: tf.Tensor) -> tf.Tensor:
        marker = file.big(at, 2)
        return (marker >= 0xFFC0) & tf.not_equal(marker, 0xFFDA)

    def segment(at: tf.Tensor, frame: tf.Tensor, exif: tf.Tensor) -> tuple[tf.Tensor, ...]:
        marker = file.big(at, 2)
        is_exif = tf.equal(marker, 0xFFE1) & tf.equal(file.text(at + 4, 6), b"Exif\0\0")
        following = tf.where(tf.equal(marker, 0xFFFF), at + 1, at + 2 + file.big(at + 2, 2))
        first_exif = tf.where(is_exif & tf.equal(exif, 0), at + 10, exif)
        return following, tf.where(marker <= 0xFFC2, at, frame), first_exif

    scan, frame, exif = _walk(goes_on, segment, 2, 0, 0)
    rest = tf.io.decode_raw(content, tf.uint8)[scan:]
    has_end = tf.reduce_any(tf.equal(rest[:-1], 0xFF) & tf.equal(rest[1:], 0xD9))
    whole = tf.equal(file.big(scan, 2), 0xFFDA) & (frame > 0) & has_end
    whole &= tf.equal(file.big(frame + 4, 1), 8)  # Bits a sample.
    return Header(whole, file.big(frame + 5, 2), file.big(frame + 7, 2), exif, file.size)


def png_header(file: Bytes) -> Header:
    def goes_on(at: tf.Tensor, *_: tf.Tensor) -> tf.Tensor:
        return (at < file.size) & tf.not_equal(file.text(at + 4, 4), b"IEND")

    def chunk(at: tf.Tensor, data: tf.Tensor, exif: tf.Tensor) -> tuple[tf.Tensor, ...]:
        kind = file.text(at + 4, 4)
        data = tf.where(tf.equal(kind, b"IDAT"), at, data)
        return at + 12 + file.big(at, 4), data, tf.where(tf.equal(kind, b"eXIf"), at + 8, exif)

    end, data, exif = _walk(goes_on, chunk, 8, 0, 0)
    whole = tf.equal(file.text(12, 4), b"IHDR") & tf.equal(file.text(end + 4, 4), b"IEND")
    whole &= (data > 0) & (end + 12 <= file.size)
    return Header(whole, file.big(20, 4), file.big(16, 4), exif, file.size)


def webp_header(file: Bytes) -> Header:
    end = file.little(4, 4) + 8

    def chunk(at: tf.Tensor, frame: tf.Tensor, exif: tf.Tensor) -> tuple[tf.Tensor, ...]:
        kind, size = file.text(at, 4), file.little(at + 4, 4)
        frame = tf.where(tf.equal(kind, b"VP8 ") | tf.equal(kind, b"VP8L"), at, frame)
        return at + 8 + size + size % 2, frame, tf.where(tf.equal(kind, b"EXIF"), at + 8, exif)

    last, frame, exif = _walk(lambda at, *_: at < tf.minimum(end, file.size), chunk, 12, 0, 0)
    lossless = tf.equal(file.text(frame, 4), b"VP8L")
    packed = file.little(frame + 9, 4)
    width = tf.where(lossless, packed % 2**14 + 1, file.little(frame + 14, 2) % 2**14)
    height = tf.where(lossless, packed // 2**14 % 2**14 + 1, file.little(frame + 16, 2) % 2**14)
    signed = tf.where(
        lossless,
        tf.equal(file.big(frame + 8, 1), 0x2F),
        tf.equal(file.big(frame + 11, 3), 0x9D012A),
    )
    # An animation keeps its frames inside other chunks, so it has no `frame`.
    whole = (frame > 0) & signed & (end <= file.size) & (last <= end + 1)
    return Header(whole, height, width, exif, file.size)


def gif_header(file: Bytes) -> Header:
    """The length stops after the first frame, so that a long animation costs no more."""

    def palette(flags: tf.Tensor) -> tf.Tensor:
        return flags // 128 * 3 * 2 ** (flags % 8 + 1)

    def after_blocks(start: tf.Tensor) -> tf.Tensor:
        more = lambda at: file.big(at, 1) > 0  # noqa: E731
        return _walk(more, lambda at: (at + 1 + file.big(at, 1),), start)[0] + 1

    (frame,) = _walk(
        lambda at: tf.equal(file.text(at, 1), b"!"),
        lambda at: (after_blocks(at + 2),),
        13 + palette(file.big(10, 1)),
    )
    end = after_blocks(frame + 11 + palette(file.big(frame + 9, 1)))
    width, height = (
        tf.maximum(file.little(6 + axis, 2), file.little(frame + 5 + axis, 2)) for axis in (0, 2)
    )
    whole = tf.equal(file.text(frame, 1), b",") & (end <= file.size)
    return Header(whole, height, width, tf.zeros((), tf.int64), end)


def exif_orientation(file: Bytes, start: tf.Tensor) -> tf.Tensor:
    """From 1 (upright) to 8."""
    start = tf.where(tf.equal(file.text(start, 6), b"Exif\0\0"), start + 6, start)
    is_little = tf.equal(file.text(start, 2), b"II")

    def number(at: tf.Tensor, length: int) -> tf.Tensor:
        return tf.where(is_little, file.little(at, length), file.big(at, length))

    directory = start + number(start + 4, 4)
    end = directory + 2 + 12 * number(directory, 2)
    (entry,) = _walk(
        lambda at: (at < end) & tf.not_equal(number(at, 2), 0x0112),
        lambda at: (at + 12,),
        directory + 2,
    )
    value = tf.where(tf.equal(number(entry + 2, 2), 4), number(entry + 8, 4), number(entry + 8, 2))
    return tf.where((entry < end) & (value >= 1) & (value <= 8), value, 1)


def _walk(
    goes_on: Callable[..., tf.Tensor], step: Callable[..., tuple], *start: tf.Tensor | int
) -> list[tf.Tensor]:
    values = [tf.cast(value, tf.int64) for value in start]
    return tf.while_loop(goes_on, step, values, maximum_iterations=MAX_SEGMENTS)
