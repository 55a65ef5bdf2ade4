"""Score frames that arrive one at a time, from any camera."""

from pathlib import Path

import numpy as np
import pandas as pd

from faceattr.inference.frame_faces import FrameCropper
from faceattr.inference.video import score_faces
from faceattr.media.video import Frame
from faceattr.workflows.scoring import Predictor


class LiveScorer:
    """It follows faces from each frame to the next, and keeps no frame."""

    def __init__(self, model: Predictor | Path | str = "impressions-fast") -> None:
        self._predictor = model if isinstance(model, Predictor) else Predictor(model)
        self._cropper = FrameCropper(self._predictor.about)
        self._frames = 0

    def score(self, pixels: np.ndarray, time: float) -> pd.DataFrame:
        """`score_video`'s rows for an RGB frame, which was taken at `time` seconds."""
        faces = self._cropper.faces_in(Frame(self._frames, time, pixels))
        self._frames += 1
        return score_faces(faces, self._predictor)
