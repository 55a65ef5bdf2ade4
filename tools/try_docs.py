"""Run the manual's commands as they are written, in a new environment outside the checkout.

    FACEATTR_ASSETS=... python -m tools.try_docs FOLDER wheel|git [PAGE ...]

It takes about an hour. Later pages use earlier ones' runs, and R's examples need `Rscript`.
`.ci/run` covers the test command. The files that examples name are made from the London Set; their
dominance ratings and answers are stand-ins.
"""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from tools.shipping import shared_data

ROOT = Path(__file__).parents[1]
PAGES = (
    "README installing study r searching evaluation reports models video ratings small-studies "
    "measures stimuli pairs explanations app serving python"
).split()
NOT_HERE = re.compile(r"# Needs|127\.0\.0\.1|pytest")
ANSWERS = {"leisure": ["hiking", "reading", "cooking"], "values": ["family", "career"]}


def examples(page: str) -> Iterator[list[str]]:
    text = (ROOT / ("README.md" if page == "README" else f"docs/{page}.md")).read_text()
    for language, block in re.findall(r"```(sh|console|python|r)\n(.*?)```", text, re.S):
        if language == "python":
            yield ["python", "-c", block]
        elif language == "r":
            yield ["Rscript", "-e", block]
        elif language == "console":
            yield from (["bash", "-c", line] for line in re.findall(r"^\$ (.*)", block, re.M))
        else:
            yield from (["bash", "-c", line] for line in re.split(r"(?<![\\|])\n", block) if line)


def write_inputs() -> None:
    london, random = shared_data("london"), np.random.default_rng(0)
    shutil.copytree(london / "neutral_front", "photos")
    shutil.copy(london / "london_faces_ratings.csv", "export.csv")
    shutil.copytree(london, ".", dirs_exist_ok=True)
    shutil.copy(shared_data("videos") / "book.mkv", "clip.mp4")
    photos = sorted(Path("photos").glob("*.jpg"))
    for name, photo in zip(("photo.jpg", "a.jpg", "b.jpg"), photos, strict=False):
        shutil.copy(photo, name)

    people = pd.DataFrame({"identity": [p.stem for p in photos], "image": [p.name for p in photos]})
    people.to_csv("people.csv", index=False)
    people.assign(dominance=random.uniform(0, 100, len(people))).to_csv("other.csv", index=False)
    study = {name: random.uniform(1, 7, len(people)) for name in ("dom", "trustworthiness")}
    people.assign(**study).to_csv("study.csv", index=False)
    answers = {q: random.integers(1, 8, len(people)) for group in ANSWERS.values() for q in group}
    people.assign(**answers).to_csv("answers.csv", index=False)
    Path("criteria.yaml").write_text(str(ANSWERS))
    a, b = (people["identity"].to_numpy()[side] for side in np.triu_indices(len(people), 1))
    pd.DataFrame({"a": a, "b": b, "gap": random.random(len(a))}).to_csv("pairs.csv", index=False)


def installable(kind: str) -> str:
    if kind == "git":
        return f"git+{Path('checkout').absolute().as_uri()}"
    subprocess.run(["pip", "wheel", "--quiet", "--no-deps", "./checkout"], check=True)
    return str(next(Path().glob("faceattr-*.whl")))


def as_run_here(line: str, source: str) -> str:
    """The page's server is stopped as a user would stop it."""
    if line.startswith("faceattr-app"):
        return f"BROWSER=true timeout --preserve-status --signal INT 15 {line}"
    return line.replace("pip install .", f"pip install --quiet {source}")


def main(folder: Path, kind: str, pages: list[str]) -> int:
    shared_data("omi")
    folder.mkdir(exist_ok=True)
    os.chdir(folder)
    if not Path("venv").exists():
        subprocess.run(["git", "clone", "--quiet", ROOT, "checkout"], check=True)
        subprocess.run([sys.executable, "-m", "venv", "venv"], check=True)
    if not Path("photos").exists():
        write_inputs()
    os.environ["PATH"] = f"{folder / 'venv/bin'}{os.pathsep}{os.environ['PATH']}"
    os.environ["FACEATTR_CACHE"] = str(folder / "cache")
    failures, source = 0, installable(kind)
    for page in pages:
        for command in examples(page):
            if not NOT_HERE.search(command[-1]):
                print(f"$ {command[-1]}", flush=True)
                started, command[-1] = time.monotonic(), as_run_here(command[-1], source)
                status = subprocess.run(command, stderr=subprocess.STDOUT).returncode
                print(f"[{page}: status {status}, {time.monotonic() - started:.0f} s]", flush=True)
                failures += status != 0
    return failures


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).absolute(), sys.argv[2], sys.argv[3:] or PAGES))
