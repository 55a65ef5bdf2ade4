"""Sentences on the pictures that a model saw, and on what it was."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from faceattr.backbones import BACKBONES, FACE_MESH
from faceattr.config import Config, Descent, View
from faceattr.report.findings import Described
from faceattr.report.labels import NETWORKS, network_label
from faceattr.report.references import Bibliography
from faceattr.report.wording import counted, joined
from faceattr.saved.description import About

PLAIN_WORDS = NETWORKS | {
    "a kernel head": "a kernel ridge regression with a Gaussian kernel",
    "a ridge head": "a ridge regression",
    "a mlp head": "a perceptron with one hidden layer",
    "moon tower": "convolutional tower",
}
OPTIMISERS = {"adamw": "AdamW", "adam": "Adam", "rmsprop": "RMSprop", "muon": "Muon"}
OWN_CITATION = re.compile(r" \([^()]*arXiv[^()]*\)")


def model_sentences(about: About, models: Sequence[Described], sources: Bibliography) -> list[str]:
    """`models` has the saved model, or else one for each fold."""
    return [
        _pictures(about, models, sources),
        *_kinds(models, sources),
        *_views(about, models, sources),
        *_training(models, sources),
        *_prior(about, models, sources),
    ]


def _pictures(about: About, models: Sequence[Described], sources: Bibliography) -> str:
    configs = [model.config for model in models]
    how = "Pictures were used whole"
    if not about.origin.cropped:
        how = f"Faces were found with YuNet{sources.cite('wu2023')} and levelled by the eyes"
    if configs[0].used_views:  # Each has its own crop.
        return f"{how}."
    if len({_framing(config) for config in configs}) > 1:
        return f"{how}, and each fold chose its own size of crop."
    height, width, zoom = (
        own or usual
        for own, usual in zip(_framing(configs[0]), vars(about.crop).values(), strict=True)
    )
    if about.origin.cropped:
        return f"{how}, at {height} × {width} pixels."
    return f"{how}, then cropped at {zoom:.3g} times their box, to {height} × {width} pixels."


def _framing(config: Config) -> tuple[float | None, ...]:
    settings = vars(config)
    side = settings.get("size")
    return settings.get("height", side), settings.get("width", side), settings.get("zoom")


def _kinds(models: Sequence[Described], sources: Bibliography) -> Iterator[str]:
    kinds = Counter(_kind(model, sources) for model in models)
    parts = [kind + _in_folds(count, len(models)) for kind, count in kinds.most_common()]
    yield f"The model was {joined(parts)}."


def _kind(model: Described, sources: Bibliography) -> str:
    config, text = model.config, OWN_CITATION.sub("", model.description)
    if config.used_views:  # The next sentence names them.
        text = text.removesuffix(" from " + " and ".join(_backbones(config.used_views)))
    networks = [name for name in BACKBONES if name in text]
    for name, words in PLAIN_WORDS.items():
        text = text.replace(name, words)
    return text + sources.cite(config.model, *networks)


def _views(about: About, models: Sequence[Described], sources: Bibliography) -> Iterator[str]:
    views: Counter[str] = Counter()
    for model in models:
        views.update(dict.fromkeys((_view(view, about) for view in model.config.used_views), 1))
    if not views:
        return
    parts = [view + _in_folds(count, len(models)) for view, count in views.items()]
    networks = _backbones([view for model in models for view in model.config.used_views])
    yield (
        f"Its features came from {counted(len(views), 'view')} of each face"
        f"{sources.cite(*networks)}: {'; '.join(parts)}."
    )


def _view(view: View, about: About) -> str:
    text = network_label(view.backbone)
    if view.backbone == FACE_MESH:
        text = f"its shape, from {text}"
    else:
        text += f" at {view.size or BACKBONES[view.backbone].size} pixels"
        if not about.origin.cropped:
            text += f", on a crop of {view.zoom:g} times the face's box"
        elif view.zoom < about.crop.zoom * 0.99:  # A crop's zoom is rounded to whole pixels.
            text += f", on the middle {view.zoom / about.crop.zoom:.0%} of the picture"
    return f"{text}, averaged with its mirror image" if view.flip else text


def _training(models: Sequence[Described], sources: Bibliography) -> Iterator[str]:
    config = models[0].config
    if not isinstance(config, Descent) or any(model.config != config for model in models):
        return
    if models[0].is_solved:
        yield "Its head was fitted by kernel ridge regression."
        return
    epochs = sum(config.earlier_epochs) + config.epochs
    refit = ""
    if config.refit_epochs:
        refit = f", and then for {config.refit_epochs:.3g} more with the validation faces added"
    yield (
        f"It was trained with {OPTIMISERS[config.optimizer]} (learning rate "
        f"{config.learning_rate:.2g}, batches of {config.batch_size}) for up to {epochs:.3g} "
        f"epochs{refit}."
    )
    if (teacher := vars(config).get("teacher")) and vars(config).get("teacher_weight"):
        networks = _backbones(teacher.used_views)
        yield (
            "It also learnt from the scores of a model on frozen features from "
            f"{joined(map(network_label, networks))}{sources.cite(*networks)}."
        )


def _prior(about: About, models: Sequence[Described], sources: Bibliography) -> Iterator[str]:
    if about.prior_origins and any(model.config.builds_on_prior for model in models):
        sets = sources.cite(*(origin.name for origin in about.prior_origins))
        yield f"A further input was a linear model trained on published ratings of other faces{sets}."


def _backbones(views: Sequence[View]) -> list[str]:
    return list(dict.fromkeys(view.backbone for view in views))


def _in_folds(count: int, folds: int) -> str:
    return "" if count == folds else f" (in {count} of {folds} folds)"
