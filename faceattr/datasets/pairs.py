"""How well two people match: from their answers, on demand, or from a table of pairs."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
import scipy  # It loads its parts as they are used, and scoring uses none.

from faceattr.config import Settings
from faceattr.datasets.dataset import Dataset
from faceattr.datasets.pair_dataset import PairDataset, Pairing
from faceattr.errors import UserError

SCALE_PAIRS = 200_000  # Plenty to place a percentile.
BEST_QUANTILE, WORST_QUANTILE = 0.01, 0.99
FEWEST_PAIRS = 3  # In a split. Three people make as many.


class PairScale(Settings):
    """From raw scores to 0–1. It is learnt from the training people and kept with the model."""

    criteria: dict[str, tuple[str, ...]]  # Empty for scores from a table of pairs.
    high_is_good: bool
    answer_sd: tuple[float, ...]
    best: tuple[float, ...]  # The 1st percentile of distances.
    worst: tuple[float, ...]  # The 99th.


@dataclass(frozen=True)
class People:
    """A data set's people, numbered from 0. Pairs with anyone else do not exist here."""

    data: Dataset

    @property
    def pairing(self) -> Pairing:
        assert isinstance(self.data, PairDataset)
        return self.data.pairing

    @cached_property
    def of_photo(self) -> np.ndarray:
        return pd.factorize(self._names_by_photo)[0]

    @cached_property
    def names(self) -> np.ndarray:
        return self._names_by_photo.to_numpy()[self.first_photo]

    @property
    def _names_by_photo(self) -> pd.Series:
        """Without an identity, a photo is a person."""
        return self.data.faces["identity"].astype(object).fillna(self.data.faces["image"])

    @cached_property
    def photos(self) -> list[np.ndarray]:
        order = np.argsort(self.of_photo, kind="stable")
        return np.split(order, np.cumsum(np.bincount(self.of_photo))[:-1])

    @cached_property
    def first_photo(self) -> np.ndarray:
        return np.unique(self.of_photo, return_index=True)[1]

    @cached_property
    def answers(self) -> np.ndarray:
        """A person's answers are the mean over their rows."""
        return self.data.table[list(self.data.traits)].groupby(self.of_photo).mean().to_numpy(float)

    def standard_answers(self, scale: PairScale) -> np.ndarray:
        """In deviations from the training people's mean."""
        mean = np.nanmean(self.answers[self.in_split("train")], axis=0)
        sd = np.array(scale.answer_sd)
        return (self.answers - mean) / np.where(sd > 0, sd, 1)

    def __len__(self) -> int:
        return len(self.first_photo)

    def in_split(self, split: str) -> np.ndarray:
        return np.flatnonzero(self.data.faces["split"].to_numpy()[self.first_photo] == split)

    def pairs_among(self, people: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Every unordered pair that has scores."""
        if self.pairing.criteria:
            a, b = np.triu_indices(len(people), 1)
        else:
            a, b = self._listed[people][:, people].nonzero()
            a, b = a[a < b], b[a < b]
        return people[a], people[b]

    def partners(
        self, people: np.ndarray, count: int, random: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray]:
        """Those of `people` who have any partner among them, and `count` random ones for each."""
        if self.pairing.criteria:
            # Anyone but oneself: count onwards from one's own place, round a circle.
            steps = random.integers(1, len(people), (len(people), count))
            own_places = np.arange(len(people))[:, None]
            return people, people[(own_places + steps) % len(people)]
        # A sparse matrix lists each row's columns in `indices`, starting from its `indptr`.
        among = self._listed[people][:, people]
        partner_counts = np.diff(among.indptr)
        paired = np.flatnonzero(partner_counts)
        choices = random.integers(partner_counts[paired, None], size=(len(paired), count))
        partners = among.indices[among.indptr[paired, None] + choices]
        return people[paired], people[partners]

    def scores(self, a: np.ndarray, b: np.ndarray, scale: PairScale) -> np.ndarray:
        """A column per criterion, from 0 (a poor match) to 1; NaN where it is not known."""
        best, worst = np.array(scale.best), np.array(scale.worst)
        distances = self._distances(a, b, np.array(scale.answer_sd))
        return ((worst - distances) / (worst - best)).clip(0, 1)

    def learn_scale(self) -> PairScale:
        self._check_enough_pairs()
        train = self.in_split("train")
        sd = np.nanstd(self.answers[train], axis=0)
        a, b = self._pairs_for_scale(train)
        distances = pd.DataFrame(self._distances(a, b, sd), columns=list(self.pairing.names))
        best = distances.quantile(BEST_QUANTILE)
        worst = distances.quantile(WORST_QUANTILE)
        for name in distances.columns[~(worst > best)]:
            raise UserError(
                f"In {self.data.origin.name}, the criterion {name} is constant over the training "
                "pairs, so there is nothing to learn. Remove it, or choose others with --trait."
            )
        return PairScale(
            criteria=self.pairing.criteria,
            high_is_good=self.pairing.high_is_good,
            answer_sd=tuple(sd),
            best=tuple(best),
            worst=tuple(worst),
        )

    def _pairs_for_scale(self, people: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """All of them, or a sample where they would be many more than needed."""
        if not self.pairing.criteria or len(people) ** 2 / 2 <= SCALE_PAIRS:
            return self.pairs_among(people)
        partners_each = SCALE_PAIRS // len(people) + 1
        a, b = self.partners(people, partners_each, np.random.default_rng(0))
        return a.repeat(partners_each), b.ravel()

    def _check_enough_pairs(self) -> None:
        for split in ("train", "validation"):
            people = self.in_split(split)
            if self.pairing.criteria and len(people) >= FEWEST_PAIRS:
                continue  # Every pair has scores, and they could be too many to list.
            if (count := len(self.pairs_among(people)[0])) < FEWEST_PAIRS:
                raise UserError(
                    f"{self.data.origin.name} is too small to split: {count} pairs have both people "
                    f"in {split}. Add people or pairs, or give the people a split column."
                )

    def _distances(self, a: np.ndarray, b: np.ndarray, answer_sd: np.ndarray) -> np.ndarray:
        """A column per criterion. Low is a good match."""
        pairing = self.pairing
        if pairing.listed is not None:
            rows = self._listed[a, b] - 1 if len(a) else a
            scores = self._listed_scores[rows]
            return -scores if pairing.high_is_good else scores
        unit = np.where(answer_sd > 0, answer_sd, 1)
        squared_gaps = ((self.answers[a] - self.answers[b]) / unit) ** 2
        distances = []
        for questions in pairing.criteria.values():
            columns = [self.data.traits.index(name) for name in questions]
            distances.append(np.sqrt(squared_gaps[:, columns].sum(axis=1)))
        return np.column_stack(distances)

    @cached_property
    def _listed_scores(self) -> np.ndarray:
        assert self.pairing.listed is not None
        return self.pairing.listed[list(self.pairing.names)].to_numpy(float)

    @cached_property
    def _listed(self) -> scipy.sparse.csr_array:
        """For two people, 1 + their row in the table of pairs, or 0 if they have none."""
        assert self.pairing.listed is not None
        identities = pd.Index(self.names)
        a, b = (identities.get_indexer(self.pairing.listed[side]) for side in "ab")
        rows = np.flatnonzero((a >= 0) & (b >= 0) & (a != b))
        a, b = a[rows], b[rows]
        in_both_orders = np.concatenate([a, b]), np.concatenate([b, a])
        values = np.tile(rows + 1, 2)
        return scipy.sparse.csr_array((values, in_both_orders), shape=(len(self), len(self)))


def overall(scores: np.ndarray) -> np.ndarray:
    """The mean of the criteria that are known."""
    known = ~np.isnan(scores)
    with np.errstate(invalid="ignore"):
        return np.where(known, scores, 0).sum(axis=-1) / known.sum(axis=-1)
