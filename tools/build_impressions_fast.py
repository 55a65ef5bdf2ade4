"""Rebuild the shipped `impressions-fast`, and measure it on sets left out whole.

    FACEATTR_ASSETS=... python -m tools.build_impressions_fast FOLDER

It takes about 25 minutes on two cores. Weights are kept in the folder, so it can be stopped.

A network first learns from OMI without folds 0–1. Three students go on from there. The one that sees
every face is shipped. The others, and their teachers, never see one of the real sets, and are
measured on it. One never sees folds 0–1 either.
"""

import logging
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import keras
import numpy as np
import pandas as pd
from keras import KerasTensor, layers, ops

from faceattr.conformal import COVERAGE, conformal_bound, usual_share
from faceattr.datasets.omi import ADULTS_ONLY, MAIN_TRAITS
from faceattr.faces.cache import load_crops
from faceattr.faces.geometry import Crop
from faceattr.families.finetune.family import FineTuneConfig
from faceattr.families.finetune.network import build_fine_tuner
from faceattr.metrics import mean_r2
from faceattr.saved.description import ADULT_AGE, About
from faceattr.system.runtime import start_tensorflow
from faceattr.training.batching import batched
from faceattr.training.calibration import fixed_dense, with_outputs
from faceattr.training.novelty import Novelty, Spread
from faceattr.training.trained import Trained
from tools import student
from tools.build_impressions import describe
from tools.left_out import Intervals, LeftOut, london_check, real_table
from tools.pooled_head import Faces, for_adults
from tools.rated_sets import TRAITS, RatedSet, rated_sets
from tools.shipping import accuracy_table, ship
from tools.student_lessons import TEACHER, first_lessons, lessons_from, pictures_of

STUDENTS = ("without-amfd", "without-london", "everything")
FOLDS, WITHOUT_FOLDS = ["fold 0", "fold 1"], "without-london"
FIRST = student.Recipe(steps=1500)
RECIPE = student.Recipe(steps=550, learning_rate=6e-4)
# The network, and as much of the recipe as a search's settings can say.
CONFIG = FineTuneConfig(
    model="finetune",
    backbone="mobilenetv3",
    size=129,
    zoom=RECIPE.variety.zoom,
    skip=2,
    trainable=3,
    dropout=0.2,
    learning_rate=RECIPE.learning_rate,
    weight_decay=RECIPE.weight_decay,
    batch_size=RECIPE.batch_size,
    epochs=1,
    flip_average=True,
    samples_per_epoch=(FIRST.steps + RECIPE.steps) * RECIPE.batch_size,
    auxiliary=RECIPE.others_weight,
    teacher=TEACHER,
)
CROP = Crop(CONFIG.size, CONFIG.size, CONFIG.zoom)
MEASURED = """\
The first three stages of MobileNetV3-Large (Apache-2.0), fine-tuned on morphs of the faces. It
learns their ratings, and the scores and features of a teacher on SigLIP 2.

Each real set is scored by the same recipe, with teacher and student trained without it. r is taken
within pose. Coverage is after rescaling the scores to the panel, with intervals that were set on
the other real set.

{real}

{london} The limit for that flag was set on all the left-out faces, these included.

With teacher and student trained without London and face-trait-transformer's folds 0–1 of OMI,
on those folds:

{omi}"""


@dataclass(frozen=True)
class Student:
    """A trained network, and what it makes of every face."""

    network: keras.Model  # From pixels to scores on OMI's scale, and an embedding.
    summary: pd.DataFrame  # Of the OMI ratings that it saw.
    spread: Spread  # Of the embeddings of the faces that it saw.
    typical: float  # Their median distance.
    scores: pd.DataFrame
    distances: np.ndarray  # As multiples of `typical`, which students can be compared by.

    @classmethod
    def read(cls, folder: Path, name: str, table: pd.DataFrame, crops: np.ndarray) -> Student:
        seen = seen_by(name, table)
        ratings = table.loc[seen & (table["set"] == "omi"), TRAITS].astype(float)
        summary = ratings.agg(["mean", "std", "min", "max"]).T
        network = _scorer(keras.saving.load_model(folder / f"{name}.keras"), summary)
        scores, embeddings = batched(network)(crops)
        spread = Spread.of(embeddings[seen])
        distances = spread.distances(embeddings)
        typical = float(np.median(distances[seen]))
        scores = pd.DataFrame(scores.astype(float), columns=TRAITS)
        return cls(network, summary, spread, typical, scores, distances / typical)

    def trained(self, limit: float, about: About) -> Trained:
        pixels = keras.Input(self.network.input_shape[1:], name="pixels")
        scores, embedding = self.network(pixels)
        novelty = Novelty(self.spread, limit * self.typical).apply(embedding)
        network = with_outputs(pixels, for_adults(scores), embedding, novelty, CONFIG.model)
        return Trained(network, about)


def seen_by(name: str, table: pd.DataFrame) -> np.ndarray:
    is_seen = table["set"] != name.removeprefix("without-")
    if name == WITHOUT_FOLDS:
        is_seen &= ~table["group"].isin(FOLDS)
    return is_seen.to_numpy()


def train_students(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    sets = rated_sets()
    pictures, shapes = pictures_of(sets)
    faces, table = [Faces.of(rated, TEACHER) for rated in sets], _one_table(sets)
    first_seen = ~sets[0].ratings["group"].isin(FOLDS).to_numpy()
    keras.utils.set_random_seed(0)
    if not (folder / "start.keras").exists():
        lessons = first_lessons(faces[0], first_seen)
        network = build_fine_tuner(CONFIG, lessons.targets(FIRST)[0].shape[1])
        student.train(network, pictures, shapes, lessons, FIRST)
        network.save(folder / "start.keras")
    for name in STUDENTS:
        if not (folder / f"{name}.keras").exists():
            network = keras.saving.load_model(folder / "start.keras")
            lessons = lessons_from(faces, seen_by(name, table), first_seen)
            student.train(network, pictures, shapes, lessons, RECIPE, seed=1)
            network.save(folder / f"{name}.keras")


def measure_and_ship(folder: Path) -> None:
    sets = rated_sets()
    table = _one_table(sets)
    crops = np.concatenate([load_crops(rated.photos, CROP) for rated in sets])
    students = {name: Student.read(folder, name, table, crops) for name in STUDENTS}
    limit = _novelty_limit(students, table)
    left_out = [_left_out(rated, students, table, limit) for rated in sets[1:]]

    folds = table[table["group"].isin(FOLDS)]
    predicted = students[WITHOUT_FOLDS].scores.loc[folds.index]
    omi_margins = (predicted - folds[TRAITS].astype(float)).abs().quantile(COVERAGE)
    score = mean_r2(*(rows[list(MAIN_TRAITS)].to_numpy(float) for rows in (folds, predicted)))
    shipped = students["everything"]
    about = describe(TEACHER, sets, shipped.summary, Intervals.of(left_out, omi_margins), score)
    about = about.model_copy(update={"config": CONFIG.model_dump(mode="json"), "crop": CROP})
    measured = MEASURED.format(
        real=real_table(left_out, omi_margins),
        london=london_check(left_out[-1]),
        omi=accuracy_table(folds.join(predicted.add_prefix("perceived_"))),
    )
    with tempfile.TemporaryDirectory() as scratch:
        shipped.trained(limit, about).save(Path(scratch, "model"))
        ship(Path(scratch, "model"), "impressions-fast", measured)


def _one_table(sets: list[RatedSet]) -> pd.DataFrame:
    tables = [rated.ratings.assign(set=rated.origin.name) for rated in sets]
    return pd.concat(tables, ignore_index=True)


def _scorer(learner: keras.Model, summary: pd.DataFrame) -> keras.Model:
    """Of the columns that it learnt, only the scores are kept. A crop's mirror image counts too."""
    last = learner.get_layer("scores")
    kernel, bias = (weights[..., : len(TRAITS)] for weights in last.get_weights())
    embed, pixels = keras.Model(learner.input, last.input), keras.Input(learner.input_shape[1:])
    embedding = _with_mirror_image(embed, pixels)
    scores = _on_raters_scale(fixed_dense(embedding, kernel, bias), summary)
    return keras.Model(pixels, [scores, embedding], name="scorer")


def _with_mirror_image(embed: keras.Model, pixels: KerasTensor) -> KerasTensor:
    """The mean of both embeddings. As one batch, they take half as many operations."""
    both = embed(ops.concatenate([pixels, ops.flip(pixels, axis=2)]))
    return ops.mean(ops.reshape(both, (2, -1, both.shape[-1])), axis=0)


def _on_raters_scale(standard: KerasTensor, summary: pd.DataFrame) -> KerasTensor:
    columns = []
    for index, trait in enumerate(summary.to_dict("records")):
        rating = layers.Rescaling(trait["std"], trait["mean"])(standard[:, index : index + 1])
        columns.append(ops.clip(rating, trait["min"], trait["max"]))
    return ops.concatenate(columns, axis=1)


def _novelty_limit(students: dict[str, Student], table: pd.DataFrame) -> float:
    """The shipped student has seen every face, so it takes the limit that the others need."""
    everyone = table["group"].where(table["set"] != "omi", table["image"]).to_numpy(str)
    distances, people = [], []
    for name, one in students.items():
        unseen = ~seen_by(name, table)
        distances.extend(one.distances[unseen])
        people.extend(everyone[unseen])
    return conformal_bound(np.array(distances), np.array(people), usual_share(len(set(people))))


def _left_out(
    rated: RatedSet, students: dict[str, Student], table: pd.DataFrame, limit: float
) -> LeftOut:
    stranger = students[f"without-{rated.origin.name}"]
    rows, index = (table["set"] == rated.origin.name).to_numpy(), rated.ratings.index
    scores = stranger.scores[rows].set_axis(index)
    scores[ADULTS_ONLY] = scores[ADULTS_ONLY].where(scores["age"] >= ADULT_AGE)
    return LeftOut(rated, scores, pd.Series(stranger.distances[rows] / limit, index))


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    logging.getLogger("faceattr").setLevel("INFO")
    start_tensorflow()
    train_students(Path(sys.argv[1]))
    measure_and_ship(Path(sys.argv[1]))
