"""Find photos and turn them into upright 8-bit RGB arrays."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import pi_heif
from PIL import Image, ImageOps

from faceattr.errors import UserError

MAX_PIXELS = 80_000_000
FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "BMP", "GIF", "HEIF")
EXTENSIONS = frozenset(
    {".jpg", ".jpeg", ".jfif", ".png", ".webp", ".tif", ".tiff", ".bmp", ".gif", ".heic", ".heif"}
)


class UnreadablePhotoError(UserError):
    """The file is missing, damaged, too large or not a photo."""


def read_photo(path: Path) -> np.ndarray:
    return read_reduced(path, MAX_PIXELS)[0]


def read_reduced(path: Path, side: int) -> tuple[np.ndarray, int]:
    """A large JPEG decodes far sooner at 1/2, 1/4 or 1/8 size, which it takes if that leaves its
    longer side at `side` pixels or more. Also returns the divisor."""
    if "HEIF" not in Image.OPEN:
        pi_heif.register_heif_opener()
    try:
        with Image.open(path, formats=FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise ValueError(f"it has more than {MAX_PIXELS:,} pixels")
            full = max(image.size)
            if full >= 2 * side:
                image.draft(None, (side, 1) if image.width == full else (1, side))
            ImageOps.exif_transpose(image, in_place=True)
            return _rgb(image), round(full / max(image.size))
    except Image.UnidentifiedImageError as error:
        raise UnreadablePhotoError(f"{path} is not a photo in a known format") from error
    except (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError) as error:
        raise UnreadablePhotoError(f"{path} cannot be read: {error}") from error


def photo_from_array(array: np.ndarray) -> np.ndarray:
    """Accept grey, RGB or RGBA pixels as uint8, uint16, or floats from 0 to 1."""
    if array.ndim == 3 and array.shape[2] == 1:
        array = array[..., 0]
    if not array.size or not (array.ndim == 2 or (array.ndim == 3 and array.shape[2] in (3, 4))):
        raise UserError(f"A photo's shape is (height, width[, 1, 3 or 4]), not {array.shape}.")
    if array.shape[0] * array.shape[1] > MAX_PIXELS:
        raise UserError(f"A photo may have {MAX_PIXELS:,} pixels; this one is {array.shape}.")
    if array.dtype == np.uint16:
        array = (array >> 8).astype(np.uint8)
    elif array.dtype.kind == "f" and array.min() >= 0 and array.max() <= 1:
        array = np.round(array * 255).astype(np.uint8)
    elif array.dtype != np.uint8:
        raise UserError(
            f"A photo's pixels are uint8, uint16, or floats from 0 to 1; these are {array.dtype} "
            f"from {array.min():g} to {array.max():g}."
        )
    return _rgb(Image.fromarray(array))


def find_photos(paths: Iterable[Path]) -> Iterator[Path]:
    """Each named file, and every visible photo under each named folder."""
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        for folder, subfolders, names in os.walk(path):
            subfolders[:] = sorted(filter(_visible, subfolders), key=_natural_order)
            for name in sorted(filter(_visible, names), key=_natural_order):
                if Path(name).suffix.lower() in EXTENSIONS:
                    yield Path(folder, name)


def _rgb(image: Image.Image) -> np.ndarray:
    if image.mode.startswith("I"):  # Pillow would clip 16-bit grey, not scale it.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        white = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(white, image.convert("RGBA"))
    return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))


def _visible(name: str) -> bool:
    return not name.startswith(".") and name != "__MACOSX"


def _natural_order(name: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name)
