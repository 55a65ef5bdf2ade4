"""Show what in a face moves a model's scores."""

import itertools
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from faceattr.analysis import occlusion
from faceattr.analysis.held_out import run_of
from faceattr.errors import UserError, listing
from faceattr.faces.cache import cut_crops, with_faces_found
from faceattr.inference.locate import load_model, model_folder
from faceattr.inference.photos import Photos, find_faces, list_sources
from faceattr.progress import bar, log
from faceattr.ratings.names import find_traits, trait_names
from faceattr.training.about import About
from faceattr.training.comparing import Comparer

if TYPE_CHECKING:
    from faceattr.analysis.flatten import Flat
    from faceattr.training.trained import Trained

METHODS = ("occlusion", "guided", "smoothgrad", "gradcam", "filters")
USUAL_METHODS = ("occlusion", "guided", "gradcam", "filters")
AVERAGED_FACES = 100
OCCLUSION_SECONDS = 90.0


@dataclass(frozen=True)
class Heat:
    """One method's maps, by trait, over a face or over the mean of several."""

    method: str
    subject: str
    face: np.ndarray
    maps: dict[str, np.ndarray]


@dataclass(frozen=True)
class Explanation:
    about: About
    heat: list[Heat]
    filters: np.ndarray | None


class Explainer:
    """Explains one input of a model. A Siamese model's other input is held at `partner`."""

    def __init__(self, trained: "Trained", partner: np.ndarray | None = None) -> None:
        from faceattr.training.batching import batched

        self.about, self._network = trained.about, trained.network
        self.score: Callable[[Iterable[np.ndarray]], np.ndarray]
        if partner is None:
            outputs = batched(trained.network, keep=["scores"])
            self.score = lambda crops: outputs(crops)["scores"]
            return
        embed = batched(trained.network.get_layer("embed"))
        comparer = Comparer.on_tensorflow(trained.network.get_layer("match"))
        self._partner = embed([partner])

        def with_partner(crops: Iterable[np.ndarray]) -> np.ndarray:
            vectors = np.vstack([self._partner, embed(crops)])
            return comparer.pairs(vectors, np.arange(1, len(vectors)), np.zeros(len(vectors) - 1))

        self.score = with_partner

    @cached_property
    def flat(self) -> "Flat":
        from faceattr.analysis.flatten import flatten

        def compute(call: Callable, pixels: Any) -> Any:
            if not self.about.pair_scale:
                return call(self._network, pixels)["scores"]
            vector = call(self._network.get_layer("embed"), pixels)
            return call(self._network.get_layer("match"), [vector, vector * 0 + self._partner])

        return flatten((self.about.crop.height, self.about.crop.width, 3), compute)

    def obstacle(self, method: str) -> str | None:
        """Why a method does not apply to this model, if it does not."""
        if method == "guided" and not self.flat.only_relu:
            return "Guided backpropagation needs a network of ReLUs alone. Use --method smoothgrad."
        if method in ("gradcam", "filters") and not (self.flat.maps and self.flat.filters):
            return f"--method {method} needs convolutional layers. Use --method occlusion."
        return None

    def crops_a_second(self, crop: np.ndarray) -> float:
        self.score([crop])
        started = time.perf_counter()
        self.score([crop] * 4)
        return 4 / (time.perf_counter() - started)

    def occlusion(self, crops: Sequence[np.ndarray], seconds: float) -> tuple[np.ndarray, int]:
        """The mean map, and over how many faces. A slow model gets coarser boxes and fewer faces."""
        affordable = seconds * self.crops_a_second(crops[0])
        is_quick = affordable >= min(len(crops), 10) * occlusion.passes(occlusion.FINE)
        grid = occlusion.FINE if is_quick else occlusion.COARSE
        used = crops[: max(1, int(affordable / occlusion.passes(grid)))]
        maps = (
            occlusion.occlusion_maps(self.score, c, grid)
            for c in bar(used, "Covering", unit="faces")
        )
        return sum(maps, np.zeros(1)) / len(used), len(used)

    def gradients(self, method: str, crop: np.ndarray, output: int) -> np.ndarray:
        from faceattr.analysis import gradients

        if method == "gradcam":
            return gradients.grad_cam(self.flat, crop, output)
        return gradients.saliency(self.flat, crop, output, guided=method == "guided")


def explain(
    photos: Photos = (),
    model: Path | str = "impressions",
    methods: Sequence[str] = (),
    trait: str | Sequence[str] | None = None,
    cropped: bool = False,
    seconds: float = OCCLUSION_SECONDS,
) -> Explanation:
    """For one photo, or a Siamese model's two. With more, or with none (a run's validation faces),
    occlusion is averaged over up to 100, and the other methods explain their mean face."""
    if unknown := set(methods) - set(METHODS):
        raise UserError(f"There is no method {listing(unknown)}. Choose from {listing(METHODS)}.")
    trained = load_model(model)
    about = trained.about
    names = find_traits(trait_names(trait), about.trait_names, str(model))
    crops = _crops(photos, model, about, cropped)
    if not about.pair_scale:
        subjects = [("face", Explainer(trained), crops)]
    elif len(crops) == 2:
        subjects = [
            (side, Explainer(trained, crops[1 - i]), [crops[i]]) for i, side in enumerate("ab")
        ]
    elif len(crops) > 2:
        subjects = [("face", Explainer(trained, crops[-1]), crops[:-1])]
    else:
        raise UserError(f"{model} scores pairs. Give two photos.")

    heat, filters = [], None
    for method in methods or USUAL_METHODS:
        if obstacle := subjects[0][1].obstacle(method):
            if methods:
                raise UserError(obstacle)
            log.warning("Skipped. %s", obstacle)
        elif method == "filters":
            from faceattr.analysis.gradients import filter_pictures

            filters = filter_pictures(subjects[0][1].flat)
        else:
            heat += [_heat(method, *subject, names, seconds) for subject in subjects]
    return Explanation(about, heat, filters)


def _heat(
    method: str,
    subject: str,
    explainer: Explainer,
    crops: list[np.ndarray],
    names: Sequence[str],
    seconds: float,
) -> Heat:
    face, outputs = (
        np.mean(crops, axis=0).astype(np.uint8),
        map(explainer.about.trait_names.index, names),
    )
    if method == "occlusion":
        all_maps, count = explainer.occlusion(crops, seconds)
        maps = [all_maps[output] for output in outputs]
        subject = f"mean over {count} of {len(crops)} faces" if len(crops) > 1 else subject
    else:
        maps = [explainer.gradients(method, face, output) for output in outputs]
        subject = f"mean face of {len(crops)}" if len(crops) > 1 else subject
    return Heat(method, subject, face, dict(zip(names, maps, strict=True)))


def _crops(photos: Photos, model: Path | str, about: About, cropped: bool) -> list[np.ndarray]:
    if sources := list_sources(photos):
        found = find_faces(sources, about.crop, cropped or about.origin.cropped)
        crops = (face.crop for face in found if face.crop is not None and face.number == 0)
    elif run := run_of(model_folder(model)):
        faces = with_faces_found(run.dataset().in_split("validation")).usable()
        crops = (crop for crop in cut_crops(faces, about.crop))
    else:
        raise UserError(f"{model} has no faces of its own. Give one or more photos.")
    if chosen := list(itertools.islice(crops, AVERAGED_FACES)):
        return chosen
    raise UserError(f"No face was found in {listing(name for name, _ in sources)}. Try --cropped.")
