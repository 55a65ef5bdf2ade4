import io
import json
from itertools import combinations
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import tensorflow as tf
from conftest import SMALL_SIAMESE, SMALL_VIEW, require_weights, write_yaml
from scipy import stats
from scipy.spatial.distance import pdist

import faceattr
from faceattr import PairSource, UserError
from faceattr.datasets.eligibility import eligible
from faceattr.datasets.pairs import People, overall
from faceattr.datasets.splits import split_dataset
from faceattr.families.registry import load_config
from faceattr.families.siamese.batches import draw_epoch
from faceattr.families.siamese.family import SiameseConfig
from faceattr.families.siamese.network import build_siamese, in_both_orders, pair_model
from faceattr.inference.conversions import save_graph
from faceattr.models.to_openvino import as_graph
from faceattr.system.engine import Engine, core
from faceattr.tasks.pairs.loading import load_people
from faceattr.tasks.pairs.statistics import Held, score_pairs
from faceattr.training.comparing import on_a_block

CRITERIA = {"manner": ["dominance", "trustworthiness"], "brows": ["dominance"]}
VARIANTS = [
    *[{"c": c} for c in (0, 1, 2)],
    {"individual": True},
    {"head": "distance"},
    {"differences": True},
    {"tower": "densenet121", "pretrained": False},
    {"tower": "resnet50", "pretrained": False, "c": 0},
]


def network(**settings):
    return build_siamese(SiameseConfig(**SMALL_SIAMESE | settings), 2, (32, 32, 3))


@pytest.mark.parametrize("settings", VARIANTS, ids=str)
def test_scores_are_symmetric_and_the_tower_is_shared(settings, random):
    parts = network(**settings)
    match = in_both_orders(parts.compare, symmetric=settings.get("head") == "distance")
    model = pair_model(parts.tower, match)
    a, b = random.uniform(0, 255, (2, 3, 32, 32, 3))
    np.testing.assert_allclose(model([a, b]), model([b, a]), atol=1e-6)
    assert not np.array_equal(
        parts.compare([parts.tower(a)] * 2), parts.compare([parts.tower(a), parts.tower(b)])
    )
    assert model.count_params() == parts.tower.count_params() + parts.compare.count_params()

    save_graph(as_graph(on_a_block(match)), Path("match.xml"))
    converted = Engine(core().read_model("match.xml"))(np.stack([parts.tower(a), parts.tower(b)]))
    np.testing.assert_allclose(converted["0"], model([a, b]), atol=1e-4)


@pytest.mark.parametrize(
    ("settings", "shares_tower"),
    [({"c": 1}, True), ({"c": 2}, True), ({"individual": True}, False)],
)
def test_one_tasks_loss_gives_no_gradient_in_anothers_path(settings, shares_tower, random):
    parts = network(**settings)
    a, b = random.uniform(0, 255, (2, 4, 32, 32, 3))

    def reached(task, model):
        with tf.GradientTape() as tape:
            loss = tf.reduce_sum(parts.compare([parts.tower(a), parts.tower(b)])[:, task] ** 2)
        gradients = tape.gradient(loss, model.trainable_variables)
        return {index for index, gradient in enumerate(gradients) if np.any(gradient)}

    first, second = reached(0, parts.compare), reached(1, parts.compare)
    assert not first & second
    assert len(first) == len(second) == len(parts.compare.trainable_variables) / 2
    assert (reached(0, parts.tower) == reached(1, parts.tower)) == shares_tower


def test_the_papers_standard_setting():
    config = load_config("paper-siamese")
    facts = (
        config.tower,
        config.pretrained,
        config.c,
        config.dropout,
        config.optimizer,
        config.zoom,
    )
    assert facts == ("densenet121", True, 1, 0.2, "adam", 0.85)


@pytest.fixture
def people(table, demo):
    return People(split_dataset(load_people(table, PairSource(CRITERIA), images=demo.folder), 0))


def test_criteria_scores_are_scaled_distances(people):
    train = people.in_split("train")
    answers = people.data.table.groupby("identity")[CRITERIA["manner"]].mean().iloc[train]
    distances = pdist(stats.zscore(answers))
    low, high = np.percentile(distances, [1, 99])
    scores = people.scores(*people.pairs_among(train), people.learn_scale())
    np.testing.assert_allclose(
        scores[:, 0], np.clip((high - distances) / (high - low), 0, 1), atol=1e-9
    )


def test_each_epoch_gives_everyone_a_fresh_partner_from_their_split(people, random):
    train, scale = people.in_split("train"), people.learn_scale()

    def epochs(tails=0, self_share=0):
        drawn = [draw_epoch(people, train, scale, tails, self_share, random) for _ in range(20)]
        a, b, scores = map(np.concatenate, zip(*drawn, strict=True))
        return people.of_photo[a], people.of_photo[b], overall(scores)

    a, b, plain = epochs()
    assert (np.bincount(a)[train] == 20).all()
    assert set(b) <= set(train)
    assert (a != b).all()
    assert len(set(zip(a, b, strict=True))) > 0.8 * len(a)
    assert epochs(tails=1)[2].std() > 1.2 * plain.std()
    a, b, scores = epochs(self_share=0.1)
    assert (a == b).mean() == pytest.approx(0.1, abs=0.03)
    assert (scores[a == b] == 1).all()


def test_the_papers_sex_and_age_windows():
    people = pd.DataFrame({"Sex": ["f", "m", "m", "f", "m"], "age": [30, 40, 24, 30, np.nan]})
    rule = "a_sex == 'f' and b_sex == 'm' and -5 <= b_age - a_age <= 10"
    assert eligible(rule, people, np.array([1, 2, 3, 4]), np.zeros(4, int)).tolist() == [
        True,
        False,
        False,
        False,
    ]
    for bad in ("a_age.__class__", "open('x')", "a_height > 1", "a_age +", "a_age"):
        with pytest.raises(UserError, match="--eligible"):
            eligible(bad, people, np.array([0]), np.array([1]))


def test_with_unrelated_answers_only_the_papers_t_test_is_fooled(random):
    def p_values():
        a, b = np.triu_indices(40, 1)
        answers, guesses = random.standard_t(3, (2, 40, 1))
        matrix = -np.abs(guesses - guesses.T)[..., None]
        held = Held(a, b, -np.abs(answers[a] - answers[b]), matrix, {})
        return score_pairs([held], ["overall"]).iloc[0][["p_people", "p_paper_t_test"]]

    alarms = (pd.DataFrame([p_values() for _ in range(30)]) < 0.05).mean()
    assert alarms["p_people"] <= 0.15
    assert alarms["p_paper_t_test"] > 0.3


def test_search_and_eval_on_demo(demo_pairs, command):
    report = json.loads(command("eval", demo_pairs, "--json", "--predictions", "pairs.csv").out)
    rows, figures = pd.read_csv("pairs.csv"), report["scores"]["overall"]
    test = stats.pearsonr(rows["overall"], rows["predicted_overall"])
    assert len(rows) == 30 * 29 / 2
    assert figures["pcc"] == pytest.approx(test.statistic, abs=1e-5)
    assert figures["pcc"] > max(0.5, figures["pcc_pixel_cosine"])
    assert figures["p_people"] < 0.01
    assert 0.2 < figures["pcc_age_and_sex"] < 0.8
    np.testing.assert_allclose(rows["overall"], rows[["manner", "maturity"]].mean(axis=1))
    text = command("eval", demo_pairs, "--eligible", "abs(a_age - b_age) < 10").out
    assert all(words in text for words in ("(simulated)", "Self (two photos)", "Consistency"))
    assert "Pairs: 435" not in text


def test_match_gives_all_pairs_or_the_top_ones(demo_pairs, demo, command):
    photos = list(demo.faces["path"][:60:3])
    rows = pd.read_csv(io.StringIO(command("match", *photos, "--model", demo_pairs).out))
    assert list(rows) == ["a", "b", "manner", "maturity", "overall"]
    assert list(zip(rows["a"], rows["b"], strict=True)) == list(combinations(map(str, photos), 2))
    assert rows["overall"].between(0, 1).all()

    both_ways = pd.concat([rows, rows.rename(columns={"a": "b", "b": "a"})])
    expected = both_ways.sort_values(["a", "overall"], ascending=[True, False]).groupby("a").head(3)
    top = faceattr.match(photos, demo_pairs, top=3)
    assert top[["a", "b"]].to_numpy().tolist() == expected[["a", "b"]].to_numpy().tolist()


def test_the_wrong_command_for_a_model_is_named(demo_pairs, demo_run, demo, refusal):
    photos = demo.faces["path"][:2]
    assert "Use faceattr-match" in refusal("predict", *photos, "--model", demo_pairs)
    assert "Use faceattr-predict" in refusal("match", *photos, "--model", demo_run)


@pytest.fixture
def pair_table(table, demo):
    table[["identity", "image"]].to_csv("people.csv", index=False)
    brows = table.groupby("identity")["dominance"].mean()
    rows = [(a, b, 5 - abs(brows[a] - brows[b])) for a, b in combinations(brows.index, 2)]
    config = write_yaml(Path("config.yaml"), SMALL_SIAMESE | {"epochs": 40, "head": "distance"})
    arguments = ("train", "--config", config, "--data", "pairs.csv", "--people", "people.csv")
    return pd.DataFrame(rows, columns=["A", "B", "Brows"]), (
        *arguments,
        "--images",
        demo.folder,
        "--cropped",
    )


def test_a_pair_table_trains_and_cross_validates_by_person(pair_table, command):
    pairs, train = pair_table
    pairs.sample(frac=0.6, random_state=0).to_csv("pairs.csv", index=False)
    command(*train, "--good", "high", "--out", "run")
    result = faceattr.evaluate("run", folds=2)
    rows = result.predictions
    assert (
        pd.concat([rows.set_index(side)["fold"] for side in "ab"]).groupby(level=0).nunique().max()
        == 1
    )
    assert (
        rows.merge(pairs, left_on=["a", "b"], right_on=["A", "B"])[["brows", "Brows"]]
        .corr()
        .iloc[0, 1]
        > 0.99
    )
    assert result.metrics["pcc"]["overall"] > 0.2


def test_faults_in_pairs_each_give_a_clear_message(pair_table, refusal):
    pairs, train = pair_table

    def message(rows, good=("--good", "low")):
        rows.to_csv("pairs.csv", index=False)
        return refusal(*train, *good)

    def plus(*row):
        return pd.concat([pairs, pd.DataFrame([row], columns=pairs.columns)])

    assert "--good low|high" in message(pairs, good=())
    assert "not in the table of people: nobody" in message(plus("000", "nobody", 1))
    assert "rows 2, 4952: the pair 000, 001 has conflicting scores" in message(
        plus("001", "000", 9)
    )
    assert "criterion same is constant" in message(pairs.assign(same=2))
    assert "pairs of several splits" in message(
        pairs.assign(split=np.resize(["train", "test"], len(pairs)))
    )


def test_a_zoom_sweep(pair_run):
    result = faceattr.evaluate(pair_run, zoom=[1, 3])
    sweep = result.tables["PCC by zoom"]["overall"]
    assert sweep["zoom 1"] == pytest.approx(result.metrics["pcc"]["overall"], abs=1e-5)
    assert sweep["zoom 3"] != pytest.approx(sweep["zoom 1"], abs=0.01)


def test_the_head_that_predicts_answers_is_used_only_where_there_are_any(demo, table, pair_table):
    require_weights("mobilenetv3")
    fixed = {"tower": "frozen", "views": [SMALL_VIEW], "epochs": 1, "learning_rate": 0.001}
    search = {"head": {"choice": ["answers", "distance"]}}
    space = write_yaml(Path("space.yaml"), {"model": "siamese", "fixed": fixed, "search": search})
    options = {"images": demo.folder, "cropped": True, "space": space, "trials": 1}

    table.loc[:5, "trustworthiness"] = np.nan
    run = faceattr.tune(data=table, pairs=PairSource(CRITERIA), out="answers", **options)
    result = faceattr.evaluate(run)
    assert result.metrics["pcc"]["overall"] > 0.4
    rows = result.predictions
    assert rows["predicted_overall"].mean() == pytest.approx(rows["overall"].mean(), abs=0.1)

    listed = PairSource(people="people.csv", good="high")
    run = faceattr.tune(data=pair_table[0], pairs=listed, out="listed", **options)
    assert pd.read_csv(run / "trials.csv")["head"].tolist() == ["distance"]
