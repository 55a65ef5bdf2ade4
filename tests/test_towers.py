"""Downloading one tower of a checkpoint, from a server on loopback."""

import hashlib
import json
import re
from http.server import BaseHTTPRequestHandler

import numpy as np
import pytest
import test_downloads
from safetensors.numpy import load_file, save
from test_downloads import REVISION, server  # noqa: F401

from faceattr.errors import DownloadError
from faceattr.system import towers
from faceattr.system.assets import HubFile

TENSORS = {"text.a": np.zeros(5000, "f4"), "vision.a": np.arange(90.0, dtype="f4")}
TENSORS["vision.b"] = np.ones((3, 20), "f4")
WHOLE = save(TENSORS)


def tower_file():
    entries = {
        "vision.a": {"dtype": "F32", "shape": [90], "data_offsets": [0, 360]},
        "vision.b": {"dtype": "F32", "shape": [3, 20], "data_offsets": [360, 600]},
    }
    header = json.dumps(entries).encode()
    return len(header).to_bytes(8, "little") + header + WHOLE[-600:]


def digest(content):
    return hashlib.sha256(content).hexdigest()


TOWER = towers.HubTower(
    HubFile("two", "someone/two", REVISION, sha256=digest(WHOLE)), "vision", digest(tower_file())
)


class Handler(test_downloads.Handler, BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.reply(200, {"ETag": f'"{digest(WHOLE)}"', "X-Repo-Commit": REVISION}, WHOLE)

    def do_GET(self):
        if not self.path.startswith("/store"):  # As the hub does for a large file.
            return self.reply(302, {"Location": f"/store{self.path}"}, b"")
        asked = re.fullmatch(r"bytes=(\d+)-(\d+)", self.headers["Range"] or "")
        if not (asked and self.server.has_ranges):
            self.reply(200, {}, WHOLE)
            return self.wfile.write(WHOLE)
        body = WHOLE[int(asked[1]) : int(asked[2]) + 1]
        self.server.asked.append(len(body))
        fault = self.server.faults.pop(0) if self.server.faults else None
        self.reply(206, {}, body)
        return self.wfile.write({"drop": body[:3], "damage": body[::-1]}.get(fault, body))


@pytest.fixture
def hub(server, monkeypatch):  # noqa: F811
    server.RequestHandlerClass, server.has_ranges = Handler, True
    monkeypatch.setenv("FACEATTR_CACHE", "cache")
    monkeypatch.setattr(towers, "PART_BYTES", 250)
    return server


def test_only_the_towers_bytes_are_fetched_and_only_once(hub):
    found = load_file(TOWER.fetch())
    assert sorted(found) == ["vision.a", "vision.b"]
    for name, values in found.items():
        np.testing.assert_array_equal(values, TENSORS[name])
    TOWER.fetch()
    assert sum(hub.asked) == len(WHOLE) - TENSORS["text.a"].nbytes


def test_a_dropped_connection_loses_one_part(hub):
    hub.faults = [None, None, None, "drop"]
    assert TOWER.fetch().read_bytes() == tower_file()
    assert hub.asked[2:] == [250, 250, 250, 100]


def test_a_damaged_tower_is_never_used(hub):
    hub.faults = [None, None, "damage"]
    with pytest.raises(DownloadError, match="checksum"):
        TOWER.fetch()
    TOWER.fetch().write_bytes(b"")
    assert TOWER.fetch().read_bytes() == tower_file()


def test_a_mirror_that_sends_no_parts_gives_the_whole_file(hub):
    hub.has_ranges = False
    assert TOWER.fetch().read_bytes() == WHOLE
