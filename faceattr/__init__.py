"""Learn what people say about faces. Names load on first use, so importing this is instant."""

from importlib import import_module
from typing import Any

_HOMES = {
    "tune": "search.run",
    "Cluster": "search.cluster",
    "train": "runs.single",
    "evaluate": "analysis.evaluation",
    "predict": "inference.predictor",
    "Predictor": "inference.predictor",
    "match": "inference.matcher",
    "Matcher": "inference.matcher",
    "PairSource": "datasets.pair_loading",
    "load_model": "inference.locate",
    "export": "inference.export",
    "explain": "analysis.explanations",
    "save_explanation": "report.face_figures",
    "radar_plot": "report.face_figures",
    "write_report": "report.page",
    "score_video": "report.video",
    "stream_video": "report.video",
    "tidy_ratings": "datasets.tidy",
    "Reading": "ratings.reading",
    "TPEOracle": "search.oracle",
    "UserError": "errors",
}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'faceattr' has no attribute {name!r}")
    return getattr(import_module(f"faceattr.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
