"""Find the faces that a model learnt from: by file, by person, or by their look."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from faceattr.datasets.dataset import Dataset, Origin
from faceattr.datasets.look_alikes import has_a_copy, resembles_any
from faceattr.datasets.omi import is_omi
from faceattr.datasets.splits import link_groups
from faceattr.errors import UserError, listing
from faceattr.faces.cache import with_faces_found
from faceattr.faces.fingerprints import detected_fingerprints, fingerprints_of
from faceattr.faces.shipped_fingerprints import shipped_fingerprints
from faceattr.saved.description import About
from faceattr.saved.priors import ready_made_origins
from faceattr.saved.run import Run
from faceattr.system.progress import log


def was_learnt(
    dataset: Dataset, about: About, run: Run | None, run_images: Path | str | None = None
) -> pd.Series:
    """For each face. `run_images` says where the run's own photos have moved to."""
    faces = dataset.faces
    same_source = bool(dataset.origin.credit) and dataset.origin.name == about.origin.name
    if run is not None:
        learnt = run.learnt_ratings().faces
        seen = faces["digest"].isin(learnt["digest"])
        seen |= faces["identity"].isin(learnt["identity"].dropna())
        if same_source:  # Perhaps a copy of omi at another size.
            seen |= faces["image"].isin(learnt["image"])
        is_doubtful = ~seen & ~_was_held_apart(dataset, run)
        if is_doubtful.any():
            seen |= is_doubtful & _looks_learnt(dataset, run, run_images)
    elif is_omi(about.origin):
        seen = _are_in_shipped(dataset, (about.origin, *about.other_origins)).any(axis=1)
    else:
        seen = pd.Series(same_source, faces.index)
    if about.prior_origins:
        seen |= _are_in_shipped(dataset, about.prior_origins).any(axis=1)
    # It spreads to a person's other photos, but not along chains of mere resemblance.
    return seen.groupby(link_groups(faces)).transform("any")


def shipped_sets_in(dataset: Dataset) -> list[str]:
    """The ready-made model's sets that any of these faces belong to, or look as if they did."""
    found = _are_in_shipped(dataset, ready_made_origins()).any()
    return found.index[found].tolist()


def overlap_message(dataset: Dataset, seen: pd.Series, kept: bool) -> str:
    outcome = "The figures are optimistic." if kept else "They are left out."
    return (
        f"{dataset.origin.name} overlaps the training data: {seen.sum():,} of its {len(seen):,} faces "
        "show, or look like, a picture or a person that the model learnt from "
        f"({listing(dataset.faces['image'][seen], 3)}). {outcome}"
    )


def _are_in_shipped(dataset: Dataset, origins: Sequence[Origin]) -> pd.DataFrame:
    """A column for each set. Where none of its pictures is present, a resemblance is chance."""
    if is_omi(dataset.origin):
        return pd.DataFrame({one.name: is_omi(one) for one in origins}, dataset.faces.index)
    new = _fingerprints(dataset, cropped=False)
    found = {}
    for origin in origins:
        known = shipped_fingerprints(origin.name)
        alike = resembles_any(new, known, pd.Series([None] * len(known)), cropped=False)
        found[origin.name] = alike & has_a_copy(new, known)
    return pd.DataFrame(found, dataset.faces.index)


def _was_held_apart(dataset: Dataset, run: Run) -> pd.Series:
    """A run with fingerprints compared its test photos with the rest when it was split."""
    if run.fingerprints() is None:
        return pd.Series(False, dataset.faces.index)
    return dataset.faces["digest"].isin(run.stored().in_split("test").faces["digest"])


def _looks_learnt(dataset: Dataset, run: Run, run_images: Path | str | None) -> pd.Series:
    known = run.fingerprints()
    people = run.learnt_ratings().faces["identity"]
    if known is None:
        known, people = _from_the_photos(run, run_images)
    if not len(known):
        return pd.Series(False, dataset.faces.index)
    cropped = run.record.origin.cropped
    found = resembles_any(_fingerprints(dataset, cropped), known, people, cropped)
    return pd.Series(found, dataset.faces.index)


def _from_the_photos(run: Run, images: Path | str | None) -> tuple[np.ndarray, pd.Series]:
    """For a run that stored no fingerprints."""
    try:
        learnt = with_faces_found(run.dataset(images).in_split("train", "validation")).usable()
    except UserError:
        log.warning(
            "%s has no fingerprints, and its photos are no longer in %s. So only identical files "
            "and identities can be known as overlap.",
            run.folder,
            run.record.images,
        )
        return np.empty(0), pd.Series()
    return fingerprints_of(learnt), learnt.faces["identity"]


def _fingerprints(dataset: Dataset, cropped: bool) -> np.ndarray:
    """Both sides must be cut alike, so where the known faces were detected, these are too."""
    is_cut_alike = dataset.origin.cropped == cropped
    return fingerprints_of(dataset) if is_cut_alike else detected_fingerprints(dataset)
