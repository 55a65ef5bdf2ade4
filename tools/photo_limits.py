"""Measure where scores stop being valid. From the checkout:

    FACEATTR_ASSETS=... python -m tools.photo_limits [--every N] [--model NAME]

London's and AMFD's photos are turned, shrunk, cut and painted in steps. A spoilt photo is right
if it has no score, or if every trait is within half a standard deviation of its clean twin's. The
deviation is that of the clean scores across the photo's own set. Prints a Markdown table.
"""

import argparse
import logging
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
import pandas as pd

import faceattr
from faceattr.media.photos import read_photo
from faceattr.system.progress import log
from tools.shipping import shared_data

QUARTER_TURNS = (1, 2, 3)
TILTS = (15, 30, 45, 60, 135, 160)
FACE_SIDES = (128, 96, 80, 64, 48, 32, 24, 13)
CUTS = (-0.1, 0, 0.1, 0.2, 0.3, 0.5)  # Shares of the face's box. Below zero leaves a margin.
PAINTED = (0.1, 0.2, 0.3, 0.5)  # Shares of the face's box.
GREY = 128
TOLERANCE = 0.5


def spoilt(photo: np.ndarray, face: pd.Series) -> Iterator[tuple[str, np.ndarray]]:
    """Each step's name and picture."""
    x, y, width, height = face[["x", "y", "width", "height"]].astype(float)
    for quarters in QUARTER_TURNS:
        yield f"Turned {90 * quarters}°", np.rot90(photo, quarters)
    for degrees in TILTS:
        matrix = cv2.getRotationMatrix2D((x + width / 2, y + height / 2), degrees, 1)
        size = photo.shape[1::-1]
        yield f"Turned {degrees}°", cv2.warpAffine(photo, matrix, size, borderValue=(255,) * 3)
    for side in FACE_SIDES:
        scale = side / (width * height) ** 0.5
        small = cv2.resize(photo, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        yield f"Face of {side} px", small
    for share in CUTS:
        yield f"Cut {share:.0%} at the side", photo[:, max(0, int(x + share * width)) :]
        yield f"Cut {share:.0%} at the brow", photo[max(0, int(y + share * height)) :]
        yield f"Cut {share:.0%} at the chin", photo[: int(y + (1 - share) * height)]
    for share in PAINTED:
        side = np.s_[:, : int(x + share * width)]
        chin = np.s_[int(y + (1 - share) * height) :]
        for name, part in (("side", side), ("chin", chin)):
            painted = photo.copy()
            painted[part] = GREY
            yield f"Painted {share:.0%} at the {name}", painted


def largest_faces(predictor: faceattr.Predictor, photos: list) -> pd.DataFrame:
    return predictor.predict(photos).drop_duplicates("path").reset_index(drop=True)


def trials(predictor: faceattr.Predictor, clean: pd.DataFrame, every: int) -> pd.DataFrame:
    """A row per spoilt photo: its step, whether it has a score, and whether that is wrong."""
    traits = [trait.column for trait in predictor.about.traits]
    allowed = TOLERANCE * clean[traits].std()
    parts = []
    for _, twin in clean[clean["status"] == "ok"][::every].iterrows():
        steps = dict(spoilt(read_photo(Path(twin["path"])), twin))
        rows = largest_faces(predictor, list(steps.values()))
        errors = (rows[traits] - twin[traits].astype(float)).abs()
        outcome = {"scored": rows["status"] == "ok", "wrong": (errors > allowed).any(axis=1)}
        parts.append(pd.DataFrame({"step": list(steps), **outcome}))
    return pd.concat(parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, help="spoil only every Nth photo")
    parser.add_argument("--model", default="impressions-fast")
    options = parser.parse_args()
    log.setLevel(logging.ERROR)  # Or each photo's steps may be reported as an unusual batch.
    predictor = faceattr.Predictor(options.model)
    sets = {
        "London": sorted(shared_data("london").glob("*_front/*.jpg")),
        "AMFD": [shared_data("amfd") / "images"],
        "OMI": [shared_data("omi") / "images"],
    }
    clean = {name: largest_faces(predictor, photos) for name, photos in sets.items()}
    for name, rows in clean.items():
        print(f"{name}: {(rows['status'] == 'ok').sum():,} of {len(rows):,} clean photos are ok.")

    results = pd.concat(trials(predictor, clean[n], options.every) for n in ("London", "AMFD"))
    print("\n| Step | Photos | Scored | Right, or no score |\n|---|---|---|---|")
    for step, rows in [*results.groupby("step", sort=False), ("All", results)]:
        scored, right = rows["scored"].mean(), 1 - rows["wrong"].mean()
        print(f"| {step} | {len(rows):,} | {scored:.1%} | {right:.1%} |")


if __name__ == "__main__":
    main()
