"""Score a model on held-out faces."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

import faceattr
from faceattr.cli.options import (
    add_pair_options,
    add_photo_options,
    add_reading_options,
    pair_source,
    reading,
)
from faceattr.cli.printing import print_json, records

if TYPE_CHECKING:
    from faceattr.analysis.evaluation import Evaluation

LABELS = {
    "accuracy": "Accuracy",
    "r2": "R² (1 − SSE/SST)",
    "ceiling": "  noise ceiling",
    "paper_r2": "Paper's R² (squared r)",
    "pearson": "Pearson",
    "spearman": "Spearman",
    "mae": "MAE",
    "coverage": "In the 90% interval",
}
PAIR_LABELS = {
    "pcc": "PCC",
    "pcc_low": "  from",
    "pcc_high": "  to",
    "p_people": "p, permuting people",
    "p_paper_t_test": "p, paper's t-test",
    "mae": "MAE",
    "median_accuracy": "Median-split accuracy",
    "pcc_feature_cosine": "PCC of feature cosine",
    "pcc_pixel_cosine": "PCC of pixel cosine",
    "pcc_age_and_sex": "PCC of age and sex alone",
}


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("run", nargs="?", metavar="RUN", help="default: the newest in ./runs")
    add(
        "--split",
        choices=["train", "validation", "test", "all"],
        help="default: test, or all of another table",
    )
    add("--data", metavar="omi|demo|TABLE", help="other ratings than the run's own")
    add_photo_options(parser)
    add("--keep-overlap", action="store_true", help="also score faces that the model learnt from")
    add("--folds", metavar="K|FILE", help="cross-validate, searching again inside each fold")
    add("--refit-only", action="store_true", help="folds reuse the run's settings (optimistic)")
    add("--predictions", type=Path, metavar="CSV", help="write each face's rating and score")
    add("--json", action="store_true", help="print JSON")
    pairs = add_pair_options(parser)
    pairs.add_argument("--eligible", metavar="RULE", help="such as 'abs(a_age - b_age) <= 10'")
    pairs.add_argument("--zoom", type=float, nargs="+", default=[], help="also try these zooms")
    add_reading_options(parser)


def run(options: Namespace) -> None:
    from faceattr.ratings.output import write_csv
    from faceattr.storage import check_csv_target

    check_csv_target(options.predictions, options.data, options.folds, options.mapping)
    names = (
        "run",
        "split",
        "data",
        "images",
        "folds",
        "refit_only",
        "keep_overlap",
        "cropped",
        "eligible",
        "zoom",
    )
    result = faceattr.evaluate(
        **{name: getattr(options, name) for name in names},
        reading=reading(options),
        pairs=pair_source(options),
    )
    if options.predictions:
        write_csv(result.predictions, options.predictions)
    if options.json:
        facts = ("description", "simulated", "overlap", "optimistic")
        tables = {name: records(table) for name, table in result.tables.items()}
        figures = {f"{result.metrics.index.name}s": records(result.metrics), "tables": tables}
        print_json({name: getattr(result, name) for name in facts} | figures)
    else:
        print(_as_text(result))


def _as_text(result: "Evaluation") -> str:
    marks = " (simulated)" * result.simulated + " (optimistic)" * result.optimistic
    lines = [f"{result.description}{marks}; 95% bootstrap intervals"]
    if result.tables:
        tables = {
            "Pairs": result.metrics.drop(columns="pairs").T.rename(index=PAIR_LABELS),
            **result.tables,
        }
        for title, table in tables.items():
            title += f": {len(result.predictions):,}" * (title == "Pairs")
            text = table.rename_axis(columns=None).to_string(float_format="{:.3f}".format)
            lines += ["", title, text]
        return "\n".join(lines)
    for trait, row in result.metrics.iterrows():
        lines += ["", f"Perceived {trait}, {row['faces']:,.0f} faces"]
        for name in (name for name in LABELS if name in row.dropna()):
            has_interval = f"{name}_low" in row
            bounds = (
                f"  [{row[f'{name}_low']:.3f}, {row[f'{name}_high']:.3f}]" if has_interval else ""
            )
            lines.append(f"  {LABELS[name]:<24}{row[name]:7.3f}{bounds}")
    return "\n".join(lines)
