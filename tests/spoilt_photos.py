"""Photos with one thing wrong, and colour profiles, for the tests of scoring and of serving."""

import struct

import cv2
import numpy as np

from faceattr.media.photos import read_photo

# Each column is a primary in XYZ under D50, as the two standards' ICC profiles give them.
SRGB = np.array([[0.4361, 0.3851, 0.1431], [0.2225, 0.7169, 0.0606], [0.0139, 0.0971, 0.7141]])
ADOBE_RGB = np.array([[0.6097, 0.2053, 0.1492], [0.3111, 0.6257, 0.0632], [0.0195, 0.0609, 0.7446]])
ADOBE_GAMMA = 563 / 256


def london_photo(shared, person):
    """675 pixels a side, with a face of about 260 in the middle."""
    return read_photo(sorted((shared / "london/neutral_front").iterdir())[person])


def shrunk(photo, scale):
    return cv2.resize(photo, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)


def painted(photo, part, level):
    photo = photo.copy()
    photo[part] = level
    return photo


def spoilt_photos(photo):
    """From a London photo."""
    return {
        "on_its_side": np.rot90(photo),
        "upside_down": np.rot90(photo, 2),
        "tiny": shrunk(photo, 0.05),
        "small": shrunk(photo, 0.15),
        "half": photo[:, 320:],
        "chinless": photo[:420],
        "left_painted": painted(photo, np.s_[:, :300], 0),
        "right_painted": painted(photo, np.s_[:, 340:], 200),
        "chin_painted": painted(photo, np.s_[440:], 255),
        "black": 0 * photo,
    }


def beside_a_stranger(photo, stranger, scale):
    other, beside = shrunk(stranger, scale), np.full_like(photo, 200)
    beside[: len(other), : len(other)] = other
    return np.hstack([photo, beside])


def in_adobe_rgb(pixels):
    """The same colours, by the standards' formulas."""
    levels = pixels / 255
    light = np.where(levels < 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    converted = light @ (np.linalg.inv(ADOBE_RGB) @ SRGB).T
    return np.round(255 * converted.clip(0, 1) ** (1 / ADOBE_GAMMA)).astype(np.uint8)


def adobe_rgb_profile():
    def xyz(values):
        return b"XYZ " + struct.pack(">4x3i", *(round(value * 2**16) for value in values))

    white = xyz(ADOBE_RGB.sum(axis=1))
    tags = {b"wtpt": white}
    for channel, primary in zip((b"r", b"g", b"b"), ADOBE_RGB.T, strict=True):
        tags[channel + b"XYZ"] = xyz(primary)
        tags[channel + b"TRC"] = b"curv" + struct.pack(">4xIH2x", 1, round(ADOBE_GAMMA * 256))
    start, index, body = 132 + 12 * len(tags), struct.pack(">I", len(tags)), b""
    for name, content in tags.items():
        index += name + struct.pack(">II", start + len(body), len(content))
        body += content
    header = struct.pack(
        ">I4xB3x12s12x4s28x12s48x", start + len(body), 2, b"mntrRGB XYZ ", b"acsp", white[8:]
    )
    return header + index + body
