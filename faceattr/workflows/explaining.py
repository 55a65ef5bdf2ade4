"""Show what in a face moves a model's scores."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd

from faceattr.backbones import BACKBONES
from faceattr.errors import UserError, listing
from faceattr.explanation.effects import FEWEST_FOR_A_SLOPE
from faceattr.explanation.placed import Placed, average_of
from faceattr.explanation.results import CONTRIBUTIONS, REGIONS, Explanation
from faceattr.explanation.subject import Subject
from faceattr.inference.photos import Photos, Source, list_sources
from faceattr.ratings.traits import find_traits, trait_names
from faceattr.saved.description import ADULT_AGE, About
from faceattr.saved.locating import find_model
from faceattr.saved.run import run_of
from faceattr.system.progress import log
from faceattr.tasks.registry import TASKS
from faceattr.workflows.faces_to_explain import (
    MOST_FACES,
    average_face,
    one_photo_each,
    placed_faces,
)
from faceattr.workflows.models import config_of, load_model, open_for_scoring

BY_EXCHANGE = (CONTRIBUTIONS, REGIONS)
BY_GRADIENTS = ("guided", "smoothgrad", "gradcam", "filters")
METHODS = (*BY_EXCHANGE, "occlusion", *BY_GRADIENTS)
USUAL_SECONDS = {CONTRIBUTIONS: 30.0, REGIONS: 15.0, "occlusion": 90.0}


def explain(
    photos: Photos = (),
    model: Path | str = "impressions",
    methods: Sequence[str] = (),
    trait: str | Sequence[str] | None = None,
    cropped: bool = False,
    seconds: float | None = None,
) -> Explanation:
    """For one photo, or a Siamese model's two; or over up to 100, by default a run's validation
    faces. `seconds` limits each method that scores a face many times, which then takes fewer."""
    if unknown := set(methods) - set(METHODS):
        raise UserError(f"There is no method {listing(unknown)}. Choose from {listing(METHODS)}.")
    folder, about = find_model(model)
    names = find_traits(trait_names(trait), about.trait_names, str(model))
    faces = placed_faces(list_sources(photos) or _own_photos(folder, model), about, cropped)
    chosen = list(dict.fromkeys(methods or usual_methods(model)))
    average = average_or_their_own(folder, about, faces) if set(chosen) & {*BY_EXCHANGE} else None
    subjects = subjects_of(folder, faces, average or faces[0])
    if seconds and chosen == [CONTRIBUTIONS] and subjects[0].explainer.patches:
        raise UserError("This model's contributions take one pass a face. Leave out --time-budget.")

    for method in chosen.copy():
        if obstacle := _obstacle(method, subjects[0], has_average=average is not None):
            if methods:
                raise UserError(obstacle)
            log.warning("Skipped %s. %s", method, obstacle)
            chosen.remove(method)
    names = not_withheld(subjects[0], names, is_asked_for=bool(trait))
    return apply_methods(subjects, chosen, names, seconds)


def usual_methods(model: Path | str) -> tuple[str, ...]:
    """For a transformer, the others are slow or do not apply."""
    folder, about = find_model(model)
    backbones = [BACKBONES[view.backbone] for view in config_of(about, folder).used_views]
    if any(backbone.is_transformer for backbone in backbones):
        return BY_EXCHANGE
    return tuple(method for method in METHODS if method != "smoothgrad")


def average_or_their_own(model: Path, about: About, faces: list[Placed]) -> Placed | None:
    average = average_face(model, about)
    return average_of(faces) if average is None and len(faces) >= FEWEST_FOR_A_SLOPE else average


def subjects_of(model: Path, faces: list[Placed], average: Placed) -> list[Subject]:
    converted = open_for_scoring(model)
    network = cache(lambda: load_model(model).network)
    return TASKS[converted.about.task].subjects(converted, network, faces, average)


def apply_methods(
    subjects: list[Subject], methods: Sequence[str], traits: Sequence[str], seconds: float | None
) -> Explanation:
    first = subjects[0]
    heat, filters, regions = [], None, pd.DataFrame()
    for method in methods:
        limit = (seconds or USUAL_SECONDS.get(method, 0)) / len(subjects)
        if method == "filters":
            filters = first.explainer.filters()
        elif method == REGIONS:
            regions = pd.concat([one.regions(traits, limit) for one in subjects], ignore_index=True)
        else:
            heat += [subject.heat(method, traits, limit) for subject in subjects]
    about = first.explainer.about
    return Explanation(about, heat, filters, regions, first.is_contrast, first.has_landmarks)


def not_withheld(subject: Subject, names: Sequence[str], is_asked_for: bool) -> tuple[str, ...]:
    """A trait that is scored for adults only is explained for adults only."""
    traits = subject.explainer.about.traits
    if not any(trait.adults_only and trait.name in names for trait in traits):
        return tuple(names)
    lacks_a_score = np.isnan(subject.scores).any(axis=0)
    withheld = [traits[i].name for i in np.flatnonzero(lacks_a_score) if traits[i].name in names]
    if withheld:
        reason = f"A face here is perceived as under {ADULT_AGE}, so it has no {listing(withheld)}."
        if is_asked_for or len(withheld) == len(names):
            raise UserError(f"{reason} Leave out that photo, or choose another --trait.")
        log.warning("Skipped. %s", reason)
    return tuple(name for name in names if name not in withheld)


def _obstacle(method: str, subject: Subject, has_average: bool) -> str | None:
    if method in BY_EXCHANGE and not has_average:
        return (
            f"--method {method} needs an average face, and this model's own pictures are not at "
            f"hand. Give {FEWEST_FOR_A_SLOPE} or more photos, or use --method occlusion."
        )
    if method == REGIONS and not subject.has_regions:
        return "Regions need landmarks, and none are found here. Use --method contributions."
    return subject.explainer.obstacle(method) if method in BY_GRADIENTS else None


def _own_photos(folder: Path, model: Path | str) -> list[Source]:
    """The validation faces. A small study has few, so its training faces follow."""
    if (run := run_of(folder)) is None:
        raise UserError(f"{model} has no faces of its own. Give one or more photos.")
    data = run.dataset()
    sources = one_photo_each(data.in_split("validation"), MOST_FACES)
    return sources + one_photo_each(data.in_split("train"), MOST_FACES - len(sources))
