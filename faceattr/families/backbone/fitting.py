"""Fit a head to frozen backbone features."""

import math
from pathlib import Path

import keras
import numpy as np
from keras import KerasTensor, layers

from faceattr.config import Config
from faceattr.datasets.dataset import Dataset
from faceattr.families.adults import needs_an_age_check
from faceattr.families.backbone.age_check import AgeCheck
from faceattr.families.backbone.family import BackboneConfig
from faceattr.families.backbone.heads import Examples, fit_head
from faceattr.families.backbone.prior import Footing
from faceattr.models.extractor import build_extractor, widest_crop
from faceattr.saved.columns import FaceOutputs
from faceattr.saved.description import About
from faceattr.saved.priors import PRIOR_SETS, Prior
from faceattr.system.blas import one_blas_thread
from faceattr.training.calibration import Calibration, with_outputs
from faceattr.training.cost import views_gigaflops
from faceattr.training.descent import History
from faceattr.training.features import release_backbones, view_features
from faceattr.training.novelty import Novelty, some_rows
from faceattr.training.targets import Targets
from faceattr.training.trained import FittedToFaces, Trained, write_model


class FittedProbe(FittedToFaces):
    """It learns from the training and validation faces alike, and is scored by cross-validation
    over all of them, which is far steadier than one small validation split."""

    def __init__(self, config: BackboneConfig, targets: Targets, seed: int) -> None:
        self._footing = self._age_check = None
        if config.builds_on_prior and targets.data.prior_sets:
            self._footing = Footing(Prior.load(targets.data.prior_sets), targets.data.traits)
        else:
            config = config.model_copy(update={"prior_weight": 0})
        if self._footing:
            self._age_check = AgeCheck(self._footing.prior, targets.data.traits)
        elif needs_an_age_check(targets.data):  # It has seen these faces, but sets no score.
            self._age_check = AgeCheck(Prior.load(PRIOR_SETS[0]), targets.data.traits)
        self.config: Config = config
        self.gigaflops = views_gigaflops(config.used_views)
        self._views, self._targets = config.used_views, targets
        data = targets.data
        clean, column_weights = view_features(data, self._views)
        degraded = [
            view_features(data, self._views, 1 + i)[0] for i in range(config.degraded_copies)
        ]
        features = np.vstack([clean, *degraded])
        self._mean = features.mean(axis=0)
        self._variance = (features.var(axis=0) + 1e-8) / (column_weights + 1e-9).astype(np.float32)
        self.embeddings = (features - self._mean) / np.sqrt(self._variance)

        copies = config.copies_of_each_face
        people = np.tile(data.faces["group"], copies)
        sample = some_rows(np.ones(len(features), bool))
        self._scale = np.sqrt(column_weights + 1e-9).astype(np.float32)
        self._sample, self._sample_people = features[sample] * self._scale, people[sample]

        directions = []
        if self._footing:
            sd = np.sqrt(self._variance)
            directions = self._footing.directions(self.embeddings, sd, config.prior_weight)
        use_all = config.head == "mlp" and config.auxiliary
        examples = Examples(
            self.embeddings,
            np.tile(targets.values if use_all else targets.wanted, (copies, 1)),
            people,
            np.tile(_face_weights(data, config.weighted), copies) / copies,
            len(data),
            directions,
        )
        self._head = fit_head(config, examples, seed)
        self.held_out = self._head.held_out[: len(data), : len(data.traits)]
        self.history = History(epochs=0, score=targets.score(self.held_out))

    @property
    def validation_score(self) -> float:
        return self._targets.validation_score(self.held_out[~self._targets.is_train])

    def finish(self, seconds: float = math.inf) -> tuple[Trained, Config]:
        release_backbones()
        head, about = self.finish_head()
        held_out = Calibration(self._targets, self.held_out).held_out_scores()
        network = attach_head(head, build_extractor(self._views))
        return Trained(network, about, held_out, is_frozen_below_head=True), self.config

    def save_as_it_is(self, folder: Path) -> None:
        write_model(folder, *self.finish_head(), "head.keras")

    def finish_and_score(self, faces: Dataset, seconds: float) -> tuple[About, FaceOutputs]:
        head, about = self.finish_head()
        outputs = head(view_features(faces, self._views)[0])
        return about, FaceOutputs(np.asarray(outputs["scores"]), np.asarray(outputs["novelty"]))

    def scores_of(self, faces: Dataset) -> np.ndarray:
        features, _ = view_features(faces, self._views)
        embedding = (features - self._mean) / np.sqrt(self._variance)
        return np.asarray(self._scores(embedding, features))

    def _scores(self, embedding: KerasTensor, features: KerasTensor) -> KerasTensor:
        standardised = self._head.apply(embedding)[:, : self.held_out.shape[1]]
        scores = Calibration(self._targets, self.held_out).rescale(standardised)
        return self._age_check.apply(scores, features) if self._age_check else scores

    def finish_head(self) -> tuple[keras.Model, About]:
        """The part of the model that comes after the extractor."""
        calibration = Calibration(self._targets, self.held_out)
        features = keras.Input(self._mean.shape, name="features")
        embedding = layers.Normalization(mean=self._mean, variance=self._variance)(features)
        scores = self._scores(embedding, features)
        with one_blas_thread():
            novelty = Novelty.of_frozen_features(self._sample, self._sample_people)
        weighted = layers.Normalization(mean=0 * self._mean, variance=self._scale**-2)(features)
        unusual = novelty.apply(weighted)
        crop, flags_unusual = widest_crop(self._views), novelty.limit is not None
        about = calibration.about(self.config, crop, self.history.score, flags_unusual)
        if self._footing:
            about = about.model_copy(update={"prior_origins": self._footing.prior.origins})
        if self._age_check:
            about = self._age_check.noted_in(about)
        return with_outputs(features, scores, embedding, unusual, name="head"), about


def attach_head(head: keras.Model, extractor: keras.Model) -> keras.Model:
    pixels = keras.Input(extractor.input_shape[1:], name="pixels")
    return keras.Model(pixels, head(extractor(pixels)), name="backbone")


def _face_weights(data: Dataset, weighted: bool) -> np.ndarray:
    """The square root, because only part of a face's error comes from its raters."""
    counts = data.table.reindex(columns=[f"{trait}_count" for trait in data.traits])
    weights = counts.where(counts > 0).mean(axis=1) ** 0.5
    if not weighted or weights.isna().all():
        return np.ones(len(data))
    return (weights / weights.mean()).fillna(1).to_numpy()
