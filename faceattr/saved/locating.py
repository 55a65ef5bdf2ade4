"""Find a model by its name, folder or file, and load it."""

from pathlib import Path

from faceattr.errors import UserError, listing
from faceattr.saved.description import About, read_about
from faceattr.saved.model_file import unpacked
from faceattr.system.digests import remembered_digest, short_digest
from faceattr.task_kinds import TaskKind

SHIPPED = Path(__file__).parents[1] / "shipped"
IDLE_UNITS = SHIPPED / "omi" / "idle-units.npz"
AVERAGE_FACE = SHIPPED / "omi" / "average-face.jpg"  # From `tools/build_average_face.py`.


def model_folder(model: Path | str) -> Path:
    for folder in (Path(model, "model"), Path(model), SHIPPED / str(model)):
        if (folder / "model.json").is_file():
            return folder
    if Path(model).is_file():
        return unpacked(Path(model))
    if Path(model, "run.json").is_file():
        raise UserError(f"The run in {model} has no model yet. Let its search finish.")
    raise UserError(
        f"There is no model {model}. Give a run's folder, a shared model's file, or one of "
        f"{listing(shipped_names())}."
    )


def shipped_names() -> list[str]:
    return sorted(path.parent.name for path in SHIPPED.glob("*/model.json"))


def model_files(model: Path | str) -> list[Path]:
    """A command's inputs include these, so no output may replace them."""
    files = list(model_folder(model).iterdir())
    return [*files, Path(model)] if Path(model).is_file() else files


def find_model(model: Path | str, task: TaskKind | None = None) -> tuple[Path, About]:
    """With a `task`, the model has to be for it."""
    folder = model_folder(model)
    about = read_about(folder)
    if task not in (None, about.task):
        raise UserError(f"{model} scores {about.task.subjects}. Use {about.task.command}.")
    return folder, about


def model_digest(folder: Path) -> str:
    """Of its weights and its settings."""
    files = [*sorted(folder.glob("*.keras")), folder / "model.json"]
    return short_digest(*map(remembered_digest, files))
