"""Figures about a model's accuracy and its search."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from sklearn.ensemble import RandomForestRegressor

from faceattr.report.style import BLUE, GREY, ORANGE, panels

MOST_POINTS = 3000
FEWEST_TRIALS = 6  # To say anything about which settings matter.
NOT_SETTINGS = "trial status score seconds model phase gigaflops epochs_run cause".split()


def scatter(
    rated: pd.DataFrame, predicted: pd.DataFrame, labels: tuple[str, str], mark: str
) -> Figure:
    rows = rated.sample(min(MOST_POINTS, len(rated)), random_state=0).index
    with panels(rated.shape[1], 2.9, 2.9) as (figure, axes):
        for panel, name in zip(axes, rated, strict=True):
            panel.scatter(
                rated[name][rows], predicted[name][rows], 9, BLUE, alpha=0.5, linewidths=0
            )
            ends = [rated[name].min(), rated[name].max()]
            panel.plot(ends, ends, color=GREY, linewidth=1)
            panel.set(title=name + mark, xlabel=labels[0], ylabel=labels[1])
    return figure


def distributions(rated: pd.DataFrame, faces: dict[str, list[np.ndarray]], mark: str) -> Figure:
    """The first paper's Figure 2, with each quartile's average face."""
    with panels(rated.shape[1], 3.8, 2.9 if faces else 1.9, columns=2) as (figure, axes):
        for name, histogram in zip(rated, axes, strict=True):
            ratings = rated[name].dropna()
            if name in faces:
                strip = histogram.inset_axes((0, 1.03, 1, 0.8))
                strip.imshow(np.hstack(faces[name]))
                strip.set_axis_off()
                strip.set_title("Average face of each quartile, lowest first")
            histogram.hist(ratings, 20, color=BLUE)
            for quartile in ratings.quantile([0.25, 0.5, 0.75]):
                histogram.axvline(quartile, color=ORANGE, linewidth=1)
            histogram.set(xlabel=f"Rated {name}{mark}", ylabel="Faces")
    return figure


def learning_curves(curves: dict[str, list[dict[str, float]]], score: str) -> Figure:
    """The first paper's Figure 4. The best five trials are in colour."""
    ranked = sorted(curves, key=lambda name: -max(point["score"] for point in curves[name]))
    with panels(2, 3.8, 2.7) as (figure, (losses, scores)):
        for rank, name in enumerate(ranked):
            curve = pd.DataFrame(curves[name])
            look = {"label": name} if rank < 5 else {"color": GREY, "linewidth": 0.6, "zorder": 1}
            losses.plot(curve["epoch"], curve["loss"], marker=".", markersize=3, **look)
            scores.plot(curve["epoch"], curve["score"], marker=".", markersize=3, **look)
        losses.set(xlabel="Epoch", ylabel="Training loss", ylim=(0, None))
        scores.set(
            xlabel="Epoch",
            ylabel=f"Validation {score}",
            ylim=(max(-0.1, scores.get_ylim()[0]), None),
        )
        losses.legend(fontsize=8)
    return figure


def search_progress(trials: pd.DataFrame, family: str, score: str) -> Figure:
    weights = importance(trials[trials["model"] == family])
    with panels(1 + bool(len(weights)), 3.8, 2.9) as (figure, axes):
        for name, own in trials.groupby("model", sort=False):
            (line,) = axes[0].step(
                own["trial"], own["score"].cummax().ffill(), where="post", label=name
            )
            axes[0].scatter(
                own["trial"], own["score"], 10, line.get_color(), alpha=0.6, linewidths=0
            )
        axes[0].set(xlabel="Trial", ylabel=f"{score}, and the best so far")
        axes[0].set_ylim(bottom=max(axes[0].get_ylim()[0], trials["score"].max() - 0.6))
        axes[0].xaxis.get_major_locator().set_params(integer=True)
        axes[0].legend()
        if len(weights):
            axes[1].barh(weights.index[::-1], weights[::-1], color=BLUE)
            axes[1].set(xlabel="Importance, by a random forest")
    return figure


def importance(trials: pd.DataFrame) -> pd.Series:
    """Each setting's share in explaining trials' scores, once their phase is allowed for."""
    scored = trials.dropna(subset="score")
    settings = scored.drop(columns=NOT_SETTINGS, errors="ignore")
    settings = settings.loc[:, settings.nunique() > 1]
    if len(scored) < FEWEST_TRIALS or settings.empty:
        return pd.Series(dtype=float)
    ranks = settings.apply(lambda column: pd.factorize(column, sort=True)[0])
    scores = scored.groupby("phase")["score"].rank(pct=True)
    forest = RandomForestRegressor(60, max_features=0.5, random_state=0).fit(ranks, scores)
    return pd.Series(forest.feature_importances_, settings.columns).nlargest(8)
