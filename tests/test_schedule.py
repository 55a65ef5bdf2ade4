"""The order of trials, with a formula in place of training."""

import math
from types import SimpleNamespace

import pytest
from test_search import tiny_space

from faceattr.search.journal import Journal, State, Terms
from faceattr.search.schedule import Schedule
from faceattr.search.space import Parameter, Start, load_space
from faceattr.search.standings import PATIENCE, ranked
from faceattr.search.trials import Trial
from faceattr.system.budget import Budget

RATES = {"learning_rate": {"range": [0.001, 0.01], "log": True, "first": 0.005}}
ALGORITHMS = ["tpe", "random", "bayesian", "hyperband"]


def searched(spaces, *totals, slots=1, **terms):
    """Between totals, the journal goes through JSON as it does when a search stops."""
    state = State(terms=Terms(spaces=spaces, **terms), spaces=spaces, faces=800)
    for total in totals:
        state = State.model_validate_json(state.model_dump_json())
        journal = Journal(state)
        schedule, running = Schedule(journal, spaces, Budget(trials=total)), []
        while True:
            while len(running) < slots and (trial := schedule.next_trial()):
                journal.record(trial)
                running.append(trial)
            if not running:
                break
            trial = running.pop(0)
            score = trial.length / 10 - math.log(trial.values.get("learning_rate", 1) / 0.002) ** 2
            journal.record(trial.ended(status="completed", score=score, gigaflops=1.0))
    return state.trials


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_five_trials_and_five_more_are_ten(algorithm):
    spaces = [load_space(tiny_space(RATES))]
    ten = searched(spaces, 10, algorithm=algorithm)
    assert len(ten) == 10
    assert searched(spaces, 5, 10, algorithm=algorithm) == ten
    assert searched(spaces, 10, algorithm=algorithm, seed=1) != ten


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_parallel_suggestions_never_collide_and_improve_on_the_first(algorithm):
    trials = searched([load_space(tiny_space(RATES))], 20, slots=4, algorithm=algorithm)
    assert len({(str(trial.values), trial.length) for trial in trials}) == 20
    assert ranked(trials)[0].values["learning_rate"] == pytest.approx(0.002, rel=0.4)


def test_hyperband_gives_its_best_trials_more_epochs():
    trials = searched([load_space(tiny_space())], 14, algorithm="hyperband")
    assert [round(9 * trial.length) for trial in trials[1:]] == [1] * 9 + [3] * 3 + [9]
    assert trials[10].values == ranked(trials[1:10])[0].values


def test_a_small_space_ends_the_search_early():
    space = load_space(tiny_space({"learning_rate": {"choice": [0.005, 0.002]}}))
    assert [trial.phase for trial in searched([space], 10)] == ["known", "wide", "refined"]


def test_two_families_share_the_trials_and_resume_alike():
    unaffordable = {"views.6.use": Parameter(choice=(False,))}
    spaces = [load_space("backbone").with_parameters(unaffordable), load_space("moon")]
    trials = searched(spaces, 8)
    assert [trial.number for trial in trials if trial.model == "moon"] == [3, 7]
    assert searched(spaces, 3, 8) == trials


def test_of_two_near_scores_the_cheaper_model_wins():
    def trial(score, gigaflops):
        ended = {"status": "completed", "score": score, "gigaflops": gigaflops}
        return Trial(number=1, model="moon", phase="wide", values={}, **ended)

    cheap, costly, better = trial(0.8, 1), trial(0.805, 8), trial(0.83, 8)
    assert ranked([costly, cheap, better]) == [better, cheap, costly]


def against_the_clock(monkeypatch, space, seconds, score, slots=1, faces=800, pace=0.7):
    """An epoch takes `pace` seconds. Returns the journal and the time taken."""
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr("faceattr.system.budget.time", clock)
    terms = Terms(spaces=(space,), algorithm="random")
    journal = Journal(State(terms=terms, spaces=[space], faces=faces))
    schedule, running = Schedule(journal, [space], Budget.starting_now(seconds), slots), []
    while True:
        while len(running) < slots and (trial := schedule.next_trial()):
            journal.record(trial)
            wanted = (trial.length - trial.done) * space.first_config.full_epochs
            epochs = min(wanted, trial.allowed_seconds / pace)
            outcome = {"score": score(trial), "checked_on": 100, "gigaflops": 1, "epochs": epochs}
            ended = trial.ended(status="completed", seconds=epochs * pace + 1, **outcome)
            running.append((clock.now + ended.seconds, ended.number, ended))
        if not running:
            return journal, clock.now
        running.sort()
        clock.now, _, ended = running.pop(0)
        journal.record(ended, weights=[0])


def by_rate(trial):
    return 0.7 + trial.length / 10 - math.log(trial.values["learning_rate"] / 0.0012) ** 2


@pytest.mark.parametrize("slots", [1, 3])
def test_ten_minutes_try_many_networks_and_finish_the_best(monkeypatch, slots):
    journal, taken = against_the_clock(monkeypatch, load_space("moon"), 560, by_rate, slots)
    trials, best = journal.state.trials, journal.best("moon")
    assert sum(trial.phase != "refined" for trial in trials) >= 20
    assert (best.length, len(best.earlier_epochs)) == (1, 3)
    assert best.values["learning_rate"] == pytest.approx(0.0012, rel=0.2)
    assert 0.3 * 560 < taken < 0.75 * 560, "The rest is the refit's."


@pytest.mark.parametrize(("seconds", "pace"), [(20, 0.7), (80, 0.7), (80, 5), (560, 12)])
def test_a_short_budget_or_a_slow_network_still_reaches_the_top(monkeypatch, seconds, pace):
    journal, taken = against_the_clock(monkeypatch, load_space("moon"), seconds, by_rate, pace=pace)
    assert journal.best("moon").length == 1
    assert journal.best("moon").seconds > 0.09 * seconds
    assert taken < 0.8 * seconds


def test_a_search_whose_gains_are_noise_gives_its_time_back(monkeypatch, random):
    def lucky(trial):
        return 0.8 + random.uniform(0, 0.01)

    space = load_space("moon")
    journal, taken = against_the_clock(monkeypatch, space, 36_000, lucky)
    assert sum(trial.phase != "refined" for trial in journal.state.trials) == PATIENCE + 1
    assert taken < 3600
    known = [trial.values for trial in journal.state.trials if trial.phase == "known"]
    assert journal.best("moon").values in known


def test_a_known_network_that_starts_slowly_still_wins(monkeypatch):
    space = load_space("moon")

    def score(trial):
        is_known = trial.values == space.active({})
        return (
            (0.3, 0.6, 0.76, 0.82)[trial.rung] if is_known else (0.5, 0.7, 0.77, 0.77)[trial.rung]
        )

    alone = space.model_copy(update={"portfolio": (Start(),)})
    assert against_the_clock(monkeypatch, alone, 560, score)[0].best("moon").score == 0.82


def test_a_second_family_is_not_begun_once_the_time_is_up():
    spaces = [load_space("backbone"), load_space("moon")]
    journal = Journal(State(terms=Terms(spaces=spaces), spaces=spaces, faces=800))
    schedule = Schedule(journal, spaces, Budget(deadline=0))
    first = schedule.next_trial()
    journal.record(first)
    journal.record(first.ended(status="completed", score=0.5, gigaflops=1.0))
    assert first.model == "backbone"
    assert schedule.next_trial() is None


def test_the_portfolio_follows_the_tables_size(monkeypatch):
    few = Start(values={"learning_rate": 0.002}, below_faces=300)
    many = Start(values={"learning_rate": 0.009}, from_faces=300)
    space = load_space(tiny_space(RATES)).model_copy(update={"portfolio": (few, many)})
    for faces, rate in ((299, 0.002), (300, 0.009)):
        trials = against_the_clock(monkeypatch, space, 60, by_rate, faces=faces)[0].state.trials
        assert [t.values["learning_rate"] for t in trials if t.phase == "known"] == [rate]
