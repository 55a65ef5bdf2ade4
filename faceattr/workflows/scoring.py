"""Score photos: single faces, or pairs of people."""

from pathlib import Path

import pandas as pd

from faceattr.inference.face_scorer import FaceScorer
from faceattr.inference.pair_scorer import PairScorer
from faceattr.inference.photos import Photos, list_sources, warn_about_model
from faceattr.task_kinds import PAIRS, TRAITS
from faceattr.workflows.models import announce_scoring, open_for_scoring


class Predictor(FaceScorer):
    """Load a model once, to score many batches of photos."""

    def __init__(self, model: Path | str = "impressions") -> None:
        announce_scoring(model)
        super().__init__(open_for_scoring(model, TRAITS))


class Matcher(PairScorer):
    """Load a model of pairs once, to match many sets of photos."""

    def __init__(self, model: Path | str) -> None:
        announce_scoring(model)
        super().__init__(open_for_scoring(model, PAIRS))


def predict(
    photos: Photos,
    model: Path | str = "impressions",
    cropped: bool = False,
    embeddings: bool = False,
) -> pd.DataFrame:
    """Score files, folders and RGB arrays. To score many times, keep a `Predictor`."""
    if isinstance(photos, str | Path | list | tuple):
        list_sources(photos)  # A wrong path should not wait for the model to load.
    predictor = Predictor(model)
    warn_about_model(predictor.about, cropped)
    return predictor.predict(photos, cropped, embeddings)


def match(
    photos: Photos, model: Path | str, top: int | None = None, cropped: bool = False
) -> pd.DataFrame:
    """Score pairs among files, folders and RGB arrays, from 0 (a poor match) to 1."""
    matcher = Matcher(model)
    warn_about_model(matcher.about, cropped)
    return matcher.match(photos, top, cropped)
