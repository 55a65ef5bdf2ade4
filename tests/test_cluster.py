"""A real two-node Ray cluster on loopback."""

import secrets

import pytest
from test_resuming import started, trials, wait_for_trials
from test_search import tiny_space


@pytest.fixture
def cluster(tmp_path, monkeypatch):
    """Each node has one processor and an empty cache of its own."""
    # With this file in its home, Ray does not ask the network which cloud it is on.
    (tmp_path / "ray_bootstrap_config.yaml").write_text("{}")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("RAY_AUTH_MODE", "token")
    monkeypatch.setenv("RAY_AUTH_TOKEN", secrets.token_hex())
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # Keeps every node on loopback.
    from ray.cluster_utils import Cluster

    nodes = Cluster()
    try:
        for number in (0, 1):
            with monkeypatch.context() as own:
                own.setenv("FACEATTR_CACHE", str(tmp_path / f"cache{number}"))
                nodes.add_node(num_cpus=1, include_dashboard=False, node_ip_address="127.0.0.1")
        assert nodes.address.startswith("127.0.0.1:")
        yield nodes
    finally:
        nodes.shutdown()


def test_a_search_finishes_although_a_node_is_killed(cluster, table, demo, tmp_path):
    table.to_csv("table.csv", index=False)
    data = ("--data", "table.csv", "--images", demo.folder, "--cropped", "--trait", "dominance")
    options = ("--ray", cluster.address, "--cpus-per-trial", 1, "--trials", 6, "--out", "run")
    search = started("search", *data, "--space", tiny_space(), *options, "--no-report")
    wait_for_trials(search, "run", 2)
    cluster.remove_node(*cluster.worker_nodes, allow_graceful=False)
    assert search.wait() == 0
    assert trials("run")["trial"].tolist() == [1, 2, 3, 4, 5, 6]
    assert "failed" not in set(trials("run")["status"])
    for number in (0, 1):
        assert len(list((tmp_path / f"cache{number}/photos").iterdir())) == 270


def test_ray_never_starts_a_cluster_of_its_own(refusal):
    assert "--workers" in refusal("search", "--data", "demo", "--ray", "local")
