"""Draw a cartoon face from a few numbers."""

from dataclasses import dataclass

import cv2
import numpy as np

SIDE = 96
DETAIL = 3  # Drawn this many times larger, then shrunk.
INK = (40, 30, 30)


@dataclass(frozen=True)
class Look:
    """Each number runs from -1 to 1."""

    frown: float
    smile: float
    eye_size: float
    wrinkles: float
    face_width: float
    skin: float
    hair: float
    backdrop: tuple[int, int, int]
    offset: tuple[float, float]


def draw_face(look: Look) -> np.ndarray:
    canvas = np.full((SIDE * DETAIL, SIDE * DETAIL, 3), look.backdrop, np.uint8)
    origin = SIDE / 2 + 3 * np.array(look.offset)

    def oval(x: float, y: float, width: float, height: float, colour: tuple[float, ...]) -> None:
        centre = ((origin + np.array([x, y])) * DETAIL).tolist()
        cv2.ellipse(canvas, (centre, (2 * width * DETAIL, 2 * height * DETAIL), 0), colour, -1)

    def stroke(xs: np.ndarray, ys: np.ndarray, width: float, colour: tuple[float, ...]) -> None:
        points = ((origin + np.column_stack([xs, ys])) * DETAIL).round().astype(np.int32)
        cv2.polylines(canvas, [points], False, colour, round(width * DETAIL))

    skin = _blend((150, 105, 75), (250, 215, 185), look.skin)
    width = 30 + 3 * look.face_width
    along = np.linspace(-1, 1, 15)
    oval(0, -8, width + 4, 36, _blend((35, 25, 20), (190, 140, 60), look.hair))
    oval(0, 3, width, 39, skin)
    for height in (-29, -25):
        stroke(16 * along, height + along**2, 1.4, _blend(skin, INK, look.wrinkles))
    for side in (-1, 1):
        eye = 3.8 + 1.8 * look.eye_size
        oval(13 * side, -1, 1.4 * eye, eye, (255, 255, 255))
        oval(13 * side, -1, 0.6 * eye, 0.6 * eye, INK)
        stroke(side * (13 + 7 * along), -14 - 3.5 * look.frown * along, 2.5, INK)
    stroke(3 * along, 14 - 2 * along**2, 1, _blend(skin, INK, 0))
    stroke(12 * along, 27 - 7 * look.smile * (along**2 - 0.4), 2.5, (150, 30, 40))
    return cv2.resize(canvas, (SIDE, SIDE), interpolation=cv2.INTER_AREA)


def _blend(low: tuple[float, ...], high: tuple[float, ...], amount: float) -> tuple[float, ...]:
    return tuple(a + (b - a) * (amount + 1) / 2 for a, b in zip(low, high, strict=True))
