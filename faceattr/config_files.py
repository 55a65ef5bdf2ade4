"""Find, read and check configurations and spaces."""

from importlib.resources import files
from pathlib import Path
from typing import Any, TypeVar, cast

import yaml
from pydantic import BaseModel, ValidationError

from faceattr.config import FAMILIES, Config
from faceattr.errors import UserError, listing

Validated = TypeVar("Validated", bound=BaseModel)


def validate(kind: type[Validated], values: Any, source: object) -> Validated:
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"]))
        rule = fault["msg"].removeprefix("Value error, ")
        rule = {"extra_forbidden": "there is no such setting"}.get(fault["type"], rule)
        shown = "" if isinstance(fault["input"], dict) else f" (got {fault['input']!r})"
        raise UserError(f"{source}: {place + ': ' if place else ''}{rule}{shown}.") from error


def parse_config(values: Any, source: object) -> Config:
    family = values.get("model") if isinstance(values, dict) else None
    if not isinstance(family, str) or family not in FAMILIES:
        raise UserError(f"{source}: `model` must be one of {listing(FAMILIES)} (got {family!r}).")
    return cast(Config, validate(FAMILIES[family], values, source))


def load_config(name: str | Path) -> Config:
    path = find_yaml(name, Path(__file__).with_name("configs"), "configuration")
    return parse_config(read_yaml(path), path)


def config_yaml(config: Config) -> str:
    return yaml.safe_dump(config.model_dump(mode="json"), sort_keys=False, default_flow_style=None)


def find_space(name: str | Path) -> Path:
    return find_yaml(name, Path(str(files("faceattr.search_spaces"))), "search space")


def find_yaml(name: str | Path, folder: Path, kind: str) -> Path:
    """The file at `name`, or the one in `folder` that is called so."""
    named = {path.stem: path for path in sorted(folder.glob("*.yaml"))}
    if Path(name).is_file():
        return Path(name)
    if str(name).lower() in named:
        return named[str(name).lower()]
    raise UserError(f"There is no {kind} {name}. Give a YAML file, or one of {listing(named, 30)}.")


def read_yaml(path: Path) -> Any:
    try:
        return yaml.safe_load(path.read_bytes())
    except yaml.YAMLError as error:
        raise UserError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from error
