"""A real two-node Ray cluster on loopback."""

import contextlib
import os
import socket
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from test_resuming import started, trials, wait_for_trials
from test_search import tiny_space


def stop(node):
    with contextlib.suppress(psutil.NoSuchProcess):
        for process in [node, *node.children(recursive=True)]:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()


@pytest.fixture
def cluster(tmp_path, monkeypatch):
    """Each node has one processor and an empty cache of its own."""
    # With this file in its home, Ray does not ask the network which cloud it is on.
    (tmp_path / "ray_bootstrap_config.yaml").write_text("{}")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # Keeps every node on loopback.
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    address, nodes = f"127.0.0.1:{port}", []
    head = ["--head", f"--port={port}", "--include-dashboard=false"]
    common = ["--block", "--num-cpus=1", "--node-ip-address=127.0.0.1", "--disable-usage-stats"]
    try:
        for number, role in enumerate((head, [f"--address={address}"])):
            arguments = [*common, "--object-store-memory=200000000", *role]
            own = {"FACEATTR_CACHE": str(tmp_path / f"cache{number}"), "PYTHONUNBUFFERED": "1"}
            command = [Path(sys.executable).with_name("ray"), "start", *arguments]
            nodes.append(
                psutil.Popen(command, env=os.environ | own, stdout=subprocess.PIPE, text=True)
            )
            assert any("Ray runtime started" in line for line in nodes[-1].stdout)
        yield address, nodes
    finally:
        for node in nodes:
            stop(node)


def test_a_search_finishes_although_a_node_is_killed(cluster, table, demo, tmp_path):
    address, nodes = cluster
    table.to_csv("table.csv", index=False)
    data = ("--data", "table.csv", "--images", demo.folder, "--cropped", "--trait", "dominance")
    options = ("--ray", address, "--cpus-per-trial", 1, "--trials", 6, "--out", "run")
    search = started("search", *data, "--space", tiny_space(), *options, "--no-report")
    wait_for_trials(search, "run", 2)
    stop(nodes[1])
    assert search.wait() == 0
    assert trials("run")["trial"].tolist() == [1, 2, 3, 4, 5, 6]
    assert "failed" not in set(trials("run")["status"])
    for number in (0, 1):
        assert len(list((tmp_path / f"cache{number}/photos").iterdir())) == 270


def test_ray_never_starts_a_cluster_of_its_own(refusal):
    assert "--workers" in refusal("search", "--data", "demo", "--ray", "local")
