"""The methods paragraph says what was done, and changes when that does."""

import html
import re
from importlib.metadata import version
from pathlib import Path

import pandas as pd
import pingouin
import pytest
import yaml
from conftest import ROOT, SMALL_VIEW, require_weights, with_test_split

import faceattr
from faceattr import Reading
from faceattr.backbones import BACKBONES
from faceattr.families.backbone.family import BackboneConfig
from faceattr.report.references import Bibliography

FACES, RATERS = 60, 6


@pytest.fixture(autouse=True)
def text_only(monkeypatch):
    monkeypatch.setattr("faceattr.report.page._figures", lambda findings: [])
    monkeypatch.setattr("faceattr.workflows.reporting._explanation", lambda *_: None)
    monkeypatch.setattr("faceattr.evaluation.bootstrap.RESAMPLES", 20)
    monkeypatch.setattr("faceattr.tasks.traits.face_summaries.MOST_FACES", 4)


def methods(run, evaluation=None):
    page = faceattr.write_report(run, evaluation, "page.html", force=True).read_text()
    return html.unescape(re.search(r'<p id="methods">(.*?)</p>', page, re.DOTALL)[1])


@pytest.fixture
def crowd(demo, random):
    """Six raters, of whom the last gave one answer throughout."""
    faces = with_test_split(demo.table[["image", "identity", "dominance"]][: 3 * FACES : 3])
    rows = faces.merge(pd.DataFrame({"rater": list("abcdef")}), how="cross")
    rows["rating"] = (rows.pop("dominance") + random.normal(0, 0.7, len(rows))).round(1)
    rows.loc[rows["rater"] == "f", "rating"] = 4
    return rows


def trained(rows, demo, out, views=(SMALL_VIEW,), **reading):
    require_weights("mobilenetv3")
    config = BackboneConfig(model="backbone", views=views)
    options = {"cropped": True, "out": out, "reading": Reading(**reading)}
    return faceattr.train(config, "dominance", rows, demo.folder, **options)


def test_it_follows_the_split(demo_run):
    counts = pd.read_csv(demo_run / "splits.csv")["split"].value_counts()
    searched, tested = methods(demo_run), methods(demo_run, faceattr.evaluate(demo_run))
    for text in (searched, tested):
        assert "{train} training, {validation} validation and {test} test".format(**counts) in text
        assert f"TensorFlow {version('tensorflow')}" in text
    assert f"{counts['validation']} faces of the validation split" in searched
    assert f"measured on the {counts['test']} test faces" in tested
    assert "optimistic" in searched
    assert "optimistic" not in tested
    learnt = methods(demo_run, faceattr.evaluate(demo_run, "train"))
    assert f"measured on the {counts['train']} training faces" in learnt
    assert "optimistic" in learnt


def test_it_follows_the_folds(crowd, demo):
    run = trained(crowd, demo, "run")
    two = methods(run, faceattr.evaluate(run, folds=2))
    assert f"2-fold cross-validation over all {FACES} faces" in two
    assert f"learnt from about {FACES // 2} others" in two
    assert "Every fold used the same settings" in two
    assert "test" not in two
    three = methods(run, faceattr.evaluate(run, folds=3, repeats=2))
    assert re.search("3-fold cross-validation.*repeated 2 times.*about 40 others", three)


def test_it_names_every_view_and_lists_every_work_that_it_cites(backbone_run):
    text = methods(backbone_run)
    assert "2 views of each face" in text
    assert "MobileNetV3 at 129 pixels, on a crop of 1 times the face's box;" in text
    assert "on a crop of 1.4 times the face's box, averaged with its mirror image" in text
    assert "YuNet (Wu et al., 2023)" in text

    cited = set(re.findall(r"([A-Z][\w']+)(?: et al\.| & \w+)?, (\d{4})", text))
    page = html.unescape(Path("page.html").read_text())
    listed = re.findall(r"<li>(.*?)</li>", page)
    assert ("Howard", "2019") in cited
    assert len(listed) == len(re.findall(r"^@\w+\{", page.partition("<pre>")[2], re.MULTILINE))
    assert len(listed) == len(cited) + 1  # And faceattr itself.
    for name, year in cited:
        assert any(one.startswith(name) and f"({year})" in one for one in listed), name


def test_it_follows_the_exclusions(crowd, demo):
    everyone = methods(trained(crowd, demo, "everyone"))
    assert f"{RATERS} ratings, from {RATERS} raters" in everyone
    assert "No ratings were excluded" in everyone
    assert "1 view of each face" in everyone
    assert "YuNet" not in everyone

    crowd.loc[crowd["image"] == crowd["image"].iloc[-1], "image"] = "gone.png"
    fewer = methods(trained(crowd, demo, "fewer", drop_raters=True))
    assert f"from {RATERS - 1} raters" in fewer
    assert "We excluded 1 rater for" in fewer
    assert f"{FACES} answers (by doubtful raters)" in fewer
    assert "1 further photo" in fewer
    kept = crowd[crowd["rater"] != "f"]
    icc = pingouin.intraclass_corr(kept, "image", "rater", "rating")["ICC"].iloc[4]
    assert f"ICC = {icc:.2f}".replace("0.", ".") in fewer


def test_every_backbone_has_a_reference():
    assert all(Bibliography().cite(name) for name in BACKBONES)


def test_the_citation_file_has_the_packages_version():
    assert yaml.safe_load((ROOT / "CITATION.cff").read_text())["version"] == version("faceattr")
