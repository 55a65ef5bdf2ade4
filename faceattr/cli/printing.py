"""JSON for scripts."""

import json
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd


def records(table: "pd.DataFrame") -> dict[str, Any]:
    """Rows by their index, with null for NaN."""
    return json.loads(table.to_json(orient="index"))


def print_json(values: dict[str, Any]) -> None:
    print(json.dumps(values, indent=2, allow_nan=False))
