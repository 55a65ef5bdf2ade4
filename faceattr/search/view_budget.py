"""Fit a space of frozen views to the budget. Running backbones is the cost; heads are nearly free."""

import functools
import math
import time
import timeit
from collections.abc import Iterable
from dataclasses import dataclass

import loky
import numpy as np
import tensorflow as tf

from faceattr.backbones import BACKBONES, FACE_MESH
from faceattr.config import Config, View, Views
from faceattr.datasets.dataset import Dataset
from faceattr.search.space import Parameter, Space
from faceattr.system.blas import one_blas_thread
from faceattr.system.budget import Budget
from faceattr.system.pace import slowness
from faceattr.training.cost import backbone_latency
from faceattr.training.descent import TrainingFailedError
from faceattr.training.features import Pass, runs_in_eight_bits

FEATURE_SHARE = 0.85  # Of the family's time.
UNTIMED_GIGAFLOPS = 80_000  # With only --trials: two views of SigLIP-B for 1,000 faces.
PASS_SECONDS = 35  # What each pass after the first adds to finishing, at the pace of `system.pace`.
LONG_WAIT_SECONDS = 60
EIGHT_BIT_GAIN = 2  # With AVX2, the least that runs them. Later instructions multiply more at once.
PEAK_SHARE = 0.8  # Of a matrix product's speed, that a backbone reaches.
OVERHEAD_GIGAFLOPS = 1.0  # Decoding and cropping a photo, as operations.


@dataclass(frozen=True)
class _Offer:
    """One view: its operations for every face, and its milliseconds for one."""

    index: int
    cost: float
    mirror_cost: float
    delay: float
    can_mirror: bool
    can_lead: bool  # Shape only adds to what a picture's features say.


@dataclass
class _Purse:
    gigaflops: float
    delay: float
    finishing: float  # What each further pass costs after the search.

    @classmethod
    def of(cls, budget: Budget, max_latency: float | None) -> _Purse:
        delay = max_latency or math.inf
        if not budget.timed:
            return cls(UNTIMED_GIGAFLOPS, delay, finishing=0)
        speed = gigaflops_a_second()
        return cls(budget.seconds * FEATURE_SHARE * speed, delay, PASS_SECONDS * slowness() * speed)

    def pays_for(self, cost: float, delay: float) -> bool:
        """Once one pass is too dear, so are all later ones: a worse view never takes its place."""
        if delay > self.delay:
            return False
        self.gigaflops -= cost + self.finishing
        if self.gigaflops < 0:
            return False
        self.delay -= delay
        return True


def affordable_space(
    space: Space, data: Dataset, budget: Budget, max_latency: float | None = None
) -> Space:
    """Turn off the `views.N.use` and `views.N.flip` that cost too much time or latency.

    Views are listed best first. The first affordable one is taken, then those after it while
    they are affordable too, and then their mirror images.
    """
    views = _views(space)
    if data.origin.cropped:  # One framing, so one view per backbone.
        zooms = {f"views.{index}.zoom": views[0].zoom for index in range(len(views))}
        space = space.model_copy(update={"fixed": space.fixed | zooms})
        views = _views(space)
    pairs = [Pass.of(view.model_copy(update={"flip": True})) for view in views]
    offers = []
    for index, (view, (plain, mirrored)) in enumerate(zip(views, pairs, strict=True)):
        offer = _Offer(
            index,
            cost=_cost([plain], data, here=budget.timed),
            mirror_cost=_cost([mirrored], data, here=budget.timed),
            delay=backbone_latency(view.backbone, view.size) if max_latency else 0,
            can_mirror=f"views.{index}.flip" in space.search,
            can_lead=view.backbone != FACE_MESH,
        )
        if pairs[index] not in pairs[:index]:
            offers.append(offer)
    used, mirrored_too = _choose(offers, _Purse.of(budget, max_latency))

    never, always = Parameter(choice=(False,)), Parameter(choice=(True,))
    pinned = {f"views.{index}.use": never for index in range(len(views)) if index not in used}
    pinned |= {
        f"views.{index}.flip": never for index in range(len(views)) if index not in mirrored_too
    }
    return space.with_parameters(pinned | {f"views.{used[0]}.use": always})


def _choose(offers: list[_Offer], purse: _Purse) -> tuple[list[int], list[int]]:
    """The views to use, and those to mirror too. The first is taken even if none is affordable."""
    leads = [one for one in offers if one.can_lead] or offers
    affordable = [one for one in leads if one.cost <= purse.gigaflops and one.delay <= purse.delay]
    cheapest = min(leads, key=lambda one: (one.delay > purse.delay, one.cost))
    first = affordable[0] if affordable else cheapest
    purse.gigaflops -= first.cost
    purse.delay -= first.delay
    used = [first]
    for offer in offers[offers.index(first) + 1 :]:
        if purse.pays_for(offer.cost, offer.delay):
            used.append(offer)
    mirrored = [
        one for one in used if one.can_mirror and purse.pays_for(one.mirror_cost, one.delay)
    ]
    return [one.index for one in used], [one.index for one in mirrored]


def most_views(space: Space) -> tuple[View, ...]:
    """Every view and mirror image that a trial may use."""
    everything = {
        name: True
        for name, parameter in space.search.items()
        if name.endswith((".use", ".flip")) and parameter.allows(True)
    }
    return space.config(space.active(everything)).used_views


def finishing_seconds(space: Space) -> float:
    further_passes = max(0, sum(view.passes for view in most_views(space)) - 1)
    return further_passes * PASS_SECONDS * slowness()


def quick_config(space: Space, data: Dataset) -> Config | None:
    """On the cheapest view alone, if the space's features will be a long wait and that is not."""

    def seconds(views: Iterable[View]) -> float:
        passes = {one for view in views for one in Pass.of(view)}
        return _cost(passes, data, here=True) / gigaflops_a_second()

    views = [view.model_copy(update={"flip": False, "use": True}) for view in _views(space)]
    cheapest = min(
        (view for view in views if view.backbone != FACE_MESH),
        key=lambda view: seconds([view]),
        default=None,
    )
    wait = seconds(most_views(space))
    if cheapest is None or wait < LONG_WAIT_SECONDS or seconds([cheapest]) > wait / 4:
        return None
    return space.first_config.model_copy(update={"views": (cheapest,)})


def check_affordable(config: Config, data: Dataset, seconds: float) -> None:
    copies = range(config.copies_of_each_face)
    passes = {one for view in config.used_views for copy in copies for one in Pass.of(view, copy)}
    if _cost(passes, data, here=True) / gigaflops_a_second() > seconds:
        raise TrainingFailedError("its features would take longer than the time left")


@functools.cache
def gigaflops_a_second() -> float:
    """A processor is timed on one thread's own clock, which workers that are starting cannot slow."""
    matrix = np.ones((1024, 1024), np.float32)
    if tf.config.list_physical_devices("GPU"):
        tensor = tf.constant(matrix)
        times = timeit.repeat(lambda: (tensor @ tensor)[0, 0].numpy(), number=1)
    else:
        with one_blas_thread():
            alone = timeit.repeat(lambda: matrix @ matrix, timer=time.thread_time, number=1)
        times = [seconds / loky.cpu_count(only_physical_cores=True) for seconds in alone]
    return PEAK_SHARE * 2 * 1024**3 / 1e9 / max(min(times), 1e-4)


def _views(space: Space) -> tuple[View, ...]:
    config = space.first_config
    assert isinstance(config, Views)
    return config.views


def _cost(passes: Iterable[Pass], data: Dataset, here: bool) -> float:
    """`here` counts in this machine's cache and processor, which a repeatable search must not."""
    total = 0.0
    for one in passes:
        gain = EIGHT_BIT_GAIN if here and runs_in_eight_bits(one.backbone) else 1
        each = BACKBONES[one.backbone].cost(one.size) / gain + OVERHEAD_GIGAFLOPS
        total += each * len(one.uncached(data) if here else data)
    return total
