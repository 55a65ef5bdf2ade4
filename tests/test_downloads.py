"""Downloads, against a server on loopback that limits, drops and damages them."""

import hashlib
import http.server
import json
import re
import threading
import time
from email.utils import formatdate
from pathlib import Path

import pytest
from huggingface_hub import constants

from faceattr import UserError
from faceattr.backbones import BACKBONES
from faceattr.datasets import omi
from faceattr.errors import DownloadError
from faceattr.system import backoff
from faceattr.system.assets import HubFile, WebFile, download_files
from faceattr.system.backoff import TransferError

CONTENT = b"weights " * 1000
DIGEST = hashlib.sha256(CONTENT).hexdigest()
REVISION = "a" * 40
WEIGHTS = HubFile("tiny", "someone/tiny", REVISION, sha256=DIGEST)


class Handler(http.server.BaseHTTPRequestHandler):
    """Every file holds CONTENT. Each of the server's `faults` spoils one request."""

    def do_HEAD(self):
        self.reply(200, {"ETag": f'"{DIGEST}"', "X-Repo-Commit": REVISION, **self.server.extra})

    def do_GET(self):
        if "/xet" in self.path or self.path.startswith("/api/"):
            return self.serve_xet()
        self.server.asked.append((self.path, time.monotonic()))
        with self.server.lock:
            fault = self.server.faults.pop(0) if self.server.faults else None
        if isinstance(fault, tuple):
            return self.reply(*fault, body=b"")
        self.reply(200, {})
        body = {"drop": CONTENT[:10], "damage": CONTENT.upper()}.get(fault, CONTENT)
        return self.wfile.write(body)

    def serve_xet(self):
        """It grants a token, and then refuses the file."""
        if self.path != "/xet-token":
            self.server.xet_refusals += self.path.startswith("/xet")
            return self.reply(400, {}, b"")
        url, expiry = f"{self.server.url}/xet", int(time.time()) + 3600
        body = json.dumps({"casUrl": url, "accessToken": "none", "exp": expiry}).encode()
        headers = {"X-Xet-Cas-Url": url, "X-Xet-Access-Token": "none"}
        self.reply(200, headers | {"X-Xet-Token-Expiration": expiry}, body)
        return self.wfile.write(body)

    def reply(self, status, headers, body=CONTENT):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def server(tmp_path, monkeypatch):
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        running.url = f"http://127.0.0.1:{running.server_port}"
        running.faults, running.asked, running.extra, running.xet_refusals = [], [], {}, 0
        running.lock = threading.Lock()
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("FACEATTR_ASSETS", raising=False)
        monkeypatch.setattr(backoff, "FIRST_WAIT", 0.01)
        monkeypatch.setattr(omi, "BASE_URL", running.url)
        template = running.url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "ENDPOINT", running.url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_XET", False)
        yield running
        running.shutdown()


def download(server, count=1):
    names = [f"images/{number}.jpg" for number in range(count)]
    download_files(server.url, dict.fromkeys(names, DIGEST), Path("local"))
    assert all(Path("local", name).read_bytes() == CONTENT for name in names)


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_honoured(server, as_date):
    pause = formatdate(time.time() + 2.5, usegmt=True) if as_date else 1
    server.faults = [(429, {"Retry-After": pause})]
    download(server)
    (_, refused), (_, repeated) = server.asked
    assert repeated - refused >= 1


def test_one_refusal_holds_back_every_thread(server):
    server.faults = [(429, {"Retry-After": 1})]
    download(server, 100)
    times = [moment - server.asked[0][1] for _, moment in server.asked]
    assert len(times) == 101
    assert sum(seconds < 1 for seconds in times) < 50


def test_waits_double_when_the_host_names_none(server):
    server.faults = [(429, {}), (503, {}), (429, {"Retry-After": "soon"}), (500, {}), (429, {})]
    download(server)
    assert server.asked[-1][1] - server.asked[-2][1] >= 16 * backoff.FIRST_WAIT


def test_a_dropped_or_damaged_file_is_fetched_again(server):
    server.faults = ["drop", "damage"]
    download(server)
    Path("local/images/0.jpg").write_bytes(b"damaged since")
    download(server)


@pytest.mark.parametrize(
    ("fault", "requests", "words"),
    [
        ((404, {}), 1, "HTTP 404"),
        ((429, {"Retry-After": 3600}), 1, "60 minutes"),
        ((429, {}), backoff.TRIES_WHEN_BUSY, "HTTP 429"),
        ("drop", backoff.TRIES_WHEN_DROPPED, "connection failed"),
    ],
)
def test_a_hopeless_download_ends_and_leaves_nothing(server, fault, requests, words):
    server.faults = [fault] * 100
    with pytest.raises(TransferError, match=words):
        download(server)
    assert len(server.asked) == requests
    assert list(Path("local/images").iterdir()) == []


def test_omi_arrives_despite_a_rate_limit(server, monkeypatch):
    files = {"attribute_ratings.zip": DIGEST, "images/1.jpg": DIGEST}
    monkeypatch.setenv("FACEATTR_CACHE", "cache")
    monkeypatch.setattr(omi, "checksums", lambda: files)
    server.faults = [(429, {"Retry-After": 0})] * 3
    assert (omi._download() / "images/1.jpg").read_bytes() == CONTENT


def test_weights_that_keep_being_dropped_are_one_message(server, monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda seconds: None)  # The hub's client has its own waits.
    server.faults = ["drop"] * 100
    with pytest.raises(DownloadError, match=r"connection failed.*FACEATTR_ASSETS"):
        WEIGHTS.fetch()
    server.faults = ["drop"] * (len(server.asked) - 1)
    assert WEIGHTS.fetch().read_bytes() == CONTENT


def test_a_timeout_that_means_no_limit_works(server, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_ETAG_TIMEOUT", 10**9)
    assert WEIGHTS.fetch().read_bytes() == CONTENT


def test_when_xet_fails_the_weights_come_by_plain_http(server, monkeypatch):
    pytest.importorskip("hf_xet")
    monkeypatch.setenv("HF_XET_CACHE", str(Path("xet").absolute()))
    server.extra = {"X-Xet-Hash": DIGEST, "X-Xet-Refresh-Route": f"{server.url}/xet-token"}
    assert WEIGHTS.fetch().read_bytes() == CONTENT
    assert server.xet_refusals > 0


@pytest.mark.parametrize("sha256", [DIGEST, None])
def test_damaged_weights_are_never_used(server, sha256):
    weights = HubFile("tiny", "someone/tiny", REVISION, sha256=sha256)
    server.faults = ["damage"]
    assert weights.fetch().read_bytes() == CONTENT
    weights.fetch().write_bytes(CONTENT.upper())
    assert weights.fetch().read_bytes() == CONTENT
    server.faults = ["damage"] * 100
    weights.fetch().write_bytes(b"")
    with pytest.raises(DownloadError, match="checksum"):
        weights.fetch()


def test_a_users_wrong_copy_is_refused_and_kept(server, monkeypatch):
    copy = Path("assets/models/tiny/model.safetensors")
    copy.parent.mkdir(parents=True)
    copy.write_text("other weights")
    monkeypatch.setenv("FACEATTR_ASSETS", "assets")
    with pytest.raises(UserError, match=DIGEST):
        WEIGHTS.fetch()
    assert copy.exists()


def test_a_web_file_downloads_once_and_is_never_used_damaged(server, monkeypatch):
    monkeypatch.setenv("FACEATTR_CACHE", "cache")
    weights = WebFile("tiny", "tiny.tflite", f"{server.url}/tiny?generation=1", DIGEST)
    server.faults = ["damage"]
    assert weights.fetch().read_bytes() == CONTENT
    weights.fetch().write_bytes(b"")
    assert [path for path, _ in server.asked] == ["/tiny?generation=1"] * 2
    server.faults = ["damage"] * 100
    with pytest.raises(DownloadError, match=r"checksum.*models/tiny/tiny\.tflite"):
        weights.fetch()


def test_a_users_copy_of_a_web_file_is_read_first_and_checked(server, monkeypatch):
    weights = WebFile("tiny", "tiny.tflite", f"{server.url}/tiny", DIGEST)
    copy = Path("assets/models/tiny/tiny.tflite")
    copy.parent.mkdir(parents=True)
    copy.write_bytes(CONTENT)
    monkeypatch.setenv("FACEATTR_ASSETS", "assets")
    assert weights.fetch() == copy
    copy.write_text("other weights")
    with pytest.raises(UserError, match=DIGEST):
        weights.fetch()
    assert not server.asked


@pytest.mark.parametrize("name", BACKBONES)
def test_every_backbone_is_pinned(name):
    weights = getattr(BACKBONES[name].weights, "whole", BACKBONES[name].weights)
    if isinstance(weights, HubFile):
        assert re.fullmatch("[0-9a-f]{40}", weights.revision)
    assert weights.sha256 or name in ("densenet161", "densenet169")  # They use the hub's digest.
