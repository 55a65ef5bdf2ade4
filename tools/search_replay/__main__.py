"""Judge the search beside its rivals.

    FACEATTR_ASSETS=... python -m tools.search_replay [TASK ...]    # Replayed, with a picture
    FACEATTR_ASSETS=... python -m tools.search_replay --real RIVAL TASK

Rivals get ten minutes. Ours plans for its budget, so it is run afresh for each share of that.
"""

import argparse
import os
from pathlib import Path

os.environ |= dict.fromkeys(("TF_NUM_INTRAOP_THREADS", "OMP_NUM_THREADS"), "1")

from faceattr.system.runtime import start_tensorflow

start_tensorflow()

import loky  # noqa: E402
import pandas as pd  # noqa: E402
from matplotlib.figure import Figure  # noqa: E402

from faceattr.search.space import load_space  # noqa: E402
from tools.search_replay.benches import RealTraining, Surrogate  # noqa: E402
from tools.search_replay.strategies import RIVALS, ours  # noqa: E402
from tools.search_replay.tasks import SPACE, TASKS, UNTOUCHED, load_task  # noqa: E402

SECONDS, SHARES, SEEDS = 600, (0.2, 1 / 3, 0.5, 1), range(100, 120)
REAL_SECONDS, REAL_EPOCHS, REAL_SEEDS = 150, 216, range(3)
OURS = {"faceattr": "tpe", "faceattr, random": "random"}
COLOURS = ("#0072B2", "#56B4E9", "#E69F00", "#009E73", "#CC79A7")
PICTURE = Path(__file__).parents[2] / "docs/images/search.png"


def replay(task: str) -> pd.DataFrame:
    """Median test R², by share of the time and by strategy."""
    space, rows = load_space(SPACE), []
    people = load_task(task).in_split("validation").faces["group"].nunique()
    bench = Surrogate(task, space, people)
    for seed in SEEDS:
        for name, algorithm in OURS.items():
            for share in SHARES:
                bench.start(seed)
                rows.append((name, share, ours(bench, space, share * SECONDS, seed, algorithm)))
        for name, kind in RIVALS.items():
            bench.start(seed)
            rival = kind(bench, space, SECONDS, seed)
            rows += [(name, share, rival.score_at(share * SECONDS)) for share in SHARES]
    scores = pd.DataFrame(rows, columns=["strategy", "share", "score"])
    return scores.pivot_table("score", "share", "strategy", "median", sort=False)


def draw(medians: dict[str, pd.DataFrame]) -> None:
    figure = Figure((2.6 * len(medians), 3), layout="constrained")
    for axes, (task, table) in zip(
        figure.subplots(1, len(medians), squeeze=False)[0], medians.items(), strict=True
    ):
        for (name, scores), colour in zip(table.items(), COLOURS, strict=True):
            axes.plot(SECONDS * scores.index, scores, "o-", color=colour, label=name, markersize=3)
        best = table.max(axis=None)
        title = task + {"demo": " (simulated)", UNTOUCHED: " (untouched)"}.get(task, "")
        axes.set(xlabel="Seconds", ylim=(best - 0.2, best + 0.02))
        axes.set_title(title, fontsize=10)
    figure.axes[0].set_ylabel("Median test R²")
    figure.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=len(COLOURS))
    figure.savefig(PICTURE, dpi=110)


def confirm(rival: str, task: str) -> None:
    """Ours has half the rival's time."""
    data, space = load_task(task), load_space(SPACE)
    space = space.model_copy(update={"fixed": space.fixed | {"epochs": REAL_EPOCHS}})
    for seed in REAL_SEEDS:
        searched = RIVALS[rival](RealTraining(data, space, seed), space, REAL_SECONDS, seed)
        own = ours(RealTraining(data, space, seed), space, REAL_SECONDS / 2, seed)
        theirs = searched.score_at(REAL_SECONDS)
        print(
            f"Seed {seed}: {rival} {theirs:.3f}; faceattr in half the time {own:.3f}.", flush=True
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("tasks", nargs="*", choices=TASKS)
    parser.add_argument("--real", choices=RIVALS)
    options = parser.parse_args()
    if options.real:
        confirm(options.real, *options.tasks)
    else:
        tables, names = {}, options.tasks or TASKS
        with loky.ProcessPoolExecutor() as pool:
            for name, table in zip(names, pool.map(replay, names), strict=True):
                tables[name] = table
                print(name, table.round(3).to_string(), sep="\n", flush=True)
        draw(tables)
