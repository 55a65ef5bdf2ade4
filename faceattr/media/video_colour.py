"""A video frame's colours as ordinary RGB, whatever its matrix, range, gamut and transfer curve.

HDR is converted as in ITU-R BT.2408: its diffuse white, 203 cd/m², becomes ordinary video's white.
Well-exposed skin is darker than that, so it keeps its levels; brighter highlights are clipped.
Tags are the code points of ITU-T H.273, and the PQ and HLG curves are those of ITU-R BT.2100.
"""

from functools import cache

import av
import cv2
import numpy as np

UNSPECIFIED, BT709 = 2, 1
READABLE_MATRICES = {0, 1, 2, 3, 4, 5, 6, 7, 9}  # Not YCgCo, constant luminance or ICtCp.
STANDARD_DEFINITION = (1279, 576)  # The largest width and height.

PQ, HLG = 16, 18
ORDINARY_TRANSFERS = {0, 1, 2, 3, 4, 5, 6, 7, 11, 12, 13, 14, 15}  # Not linear, log or cinema.
DISPLAY_GAMMA = 2.4
WHITE_NITS, PQ_PEAK_NITS, HLG_PEAK_NITS = 203, 10_000, 1000
HLG_SYSTEM_GAMMA = 1.2

BT2020, DCI_P3, DISPLAY_P3 = 9, 11, 12
BT2020_LUMINANCE = np.array([[0.2627, 0.6780, 0.0593]])
FROM_BT2020 = np.array(
    [[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]]
)
FROM_P3 = np.array([[1.2249, -0.2249, 0.0], [-0.0421, 1.0421, 0.0], [-0.0196, -0.0786, 1.0983]])
TO_BT709 = {BT2020: FROM_BT2020, DCI_P3: FROM_P3, DISPLAY_P3: FROM_P3}

LEVELS = 2**16


def unreadable_colours(frame: av.VideoFrame) -> str | None:
    """What stops this frame's colours from being converted, if anything."""
    if frame.colorspace not in READABLE_MATRICES:
        return f"colour matrix {frame.colorspace}"
    if frame.color_trc not in ORDINARY_TRANSFERS | {PQ, HLG}:
        return f"transfer curve {frame.color_trc}"
    return None


def to_rgb(frame: av.VideoFrame) -> np.ndarray:
    """FFmpeg undoes the matrix and the range. It leaves the gamut and the transfer curve."""
    is_hdr = frame.color_trc in (PQ, HLG)
    if frame.colorspace == UNSPECIFIED:
        _assume_matrix_as_players_do(frame, is_hdr)
    primaries = frame.color_primaries
    if is_hdr and primaries == UNSPECIFIED:
        primaries = BT2020
    if not is_hdr and primaries not in TO_BT709:
        return frame.to_ndarray(format="rgb24", threads=1)  # More would only add work.

    levels = np.asarray(frame.to_ndarray(format="rgb48le"), np.uint16)
    light = _light_of_levels(frame.color_trc)[levels]
    if frame.color_trc == HLG:
        luminance = cv2.transform(light, BT2020_LUMINANCE)
        gain = cv2.pow(luminance, HLG_SYSTEM_GAMMA - 1) * (HLG_PEAK_NITS / WHITE_NITS)
        light *= gain[..., None]
    light = cv2.transform(light, TO_BT709.get(primaries, np.eye(3)) * (LEVELS - 1))
    return _shown_levels()[light.clip(0, LEVELS - 1, out=light).astype(np.uint16)]


def _assume_matrix_as_players_do(frame: av.VideoFrame, is_hdr: bool) -> None:
    """FFmpeg alone would take every untagged video for BT.601."""
    widest, tallest = STANDARD_DEFINITION
    if is_hdr:
        frame.colorspace = BT2020
    elif not frame.format.is_rgb and (frame.width > widest or frame.height > tallest):
        frame.colorspace = BT709


@cache
def _light_of_levels(transfer: int) -> np.ndarray:
    """Linear light for each 16-bit level, where white is 1. HLG's is the scene's, from 0 to 1."""
    signal = np.linspace(0, 1, LEVELS)
    if transfer == PQ:
        m1, m2, c1, c2, c3 = 0.1593017578125, 78.84375, 0.8359375, 18.8515625, 18.6875
        root = signal ** (1 / m2)
        share_of_peak = ((root - c1).clip(0) / (c2 - c3 * root)) ** (1 / m1)
        light = share_of_peak * PQ_PEAK_NITS / WHITE_NITS
    elif transfer == HLG:
        a, b, c = 0.17883277, 0.28466892, 0.55991073
        light = np.where(signal <= 0.5, signal**2 / 3, (np.exp((signal - c) / a) + b) / 12)
    else:
        light = signal**DISPLAY_GAMMA
    return light.astype(np.float32)


@cache
def _shown_levels() -> np.ndarray:
    """An 8-bit level for each of `LEVELS` amounts of light, from black to white."""
    return np.round(255 * np.linspace(0, 1, LEVELS) ** (1 / DISPLAY_GAMMA)).astype(np.uint8)
