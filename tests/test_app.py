"""The page, in Chromium. The tests share one server and its working folder."""

import contextlib
import http.client
import io
import json
import re
import shlex
import shutil
import zipfile
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
import pandas as pd
import psutil
import pytest
from axe_playwright_python.sync_playwright import Axe
from conftest import TINY, unavailable, write_yaml
from PIL import Image
from playwright.sync_api import expect, sync_playwright

import faceattr
from faceattr.app import uploads
from faceattr.ratings.offered_options import offered_options
from tools.app_driver import App, chromium_with_camera, side_by_side, write_camera_clip

PATIENCE = 300_000  # Milliseconds. Only a failing test waits so long.
FAST = "impressions-fast"
NOT_FOR = "Do not use it for decisions about people"
MARKUP = "<img src=x onerror=alert(1)>"
SWALLOWING_KEYS = """inputs => inputs
    .filter(one => !one.dispatchEvent(new KeyboardEvent("keydown", {key: "a", cancelable: true})))
    .map(one => one.outerHTML)"""
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    started = App(tmp_path_factory.mktemp("working"))
    yield started
    started.stop()


@pytest.fixture(scope="module")
def portraits(shared):
    return sorted(shared.glob("london/neutral_front/*.jpg"))


@pytest.fixture(scope="module")
def clip(portraits, tmp_path_factory):
    frames = [side_by_side(*portraits[:2])] * 2
    return write_camera_clip(tmp_path_factory.mktemp("camera") / "two-faces.y4m", frames)


@pytest.fixture(scope="module")
def browser(clip):
    if not shutil.which("chromium"):
        unavailable("needs chromium on the PATH")
    with sync_playwright() as playwright:
        yield chromium_with_camera(playwright, clip)


@pytest.fixture
def page(browser, app):
    """It fails its test on any console error, and on any request to another host."""
    opened, problems = browser.new_page(), []
    opened.set_default_timeout(PATIENCE)

    def check(request):
        if not request.url.startswith((app.address, "data:")):
            problems.append(request.url)

    opened.on("request", check)
    opened.on("console", lambda message: message.type == "error" and problems.append(message.text))
    opened.on("pageerror", lambda error: problems.append(error))
    opened.on("dialog", lambda dialog: (problems.append(dialog.message), dialog.dismiss()))
    opened.goto(app.address)
    yield opened
    opened.close()
    assert problems == []


@pytest.fixture
def repeat(app, command):
    """Run a command that the page shows, with its output elsewhere."""
    elsewhere = Path.cwd()

    def run(line, status=0):
        program, *words = shlex.split(line)
        words = [
            elsewhere / Path(word).name if before in ("--out", "--summary", "--copy") else word
            for before, word in zip([program, *words], words, strict=False)
        ]
        with contextlib.chdir(app.folder):
            return command(program.removeprefix("faceattr-"), *words, status=status)

    return run


def button(page, name):
    return page.get_by_role("button", name=name)


def labelled(page, name):
    return page.get_by_label(name, exact=True)


def go(page, *links):
    for name in links:
        page.get_by_role("link", name=name, exact=True).click()
    expect(page.locator("h1")).to_be_focused()


def give(page, chooser, files):
    with page.expect_file_chooser() as choosing:
        chooser.click()
    with page.expect_response(lambda response: response.url.endswith(("/finish", "/discard"))):
        choosing.value.set_files(files)
    expect(page.get_by_label("Files added")).to_have_count(0)


def saved(page, name):
    with page.expect_download() as saving:
        page.get_by_role("link", name=name).click()
    return Path(saving.value.path()).read_bytes()


def shown_command(place):
    return place.locator(".repeat pre").text_content().strip()


def message_of(result):
    return result.err.splitlines()[-1].removeprefix("faceattr: ")


def tab_to(page, target):
    target.wait_for()
    for _ in range(80):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"The keyboard does not reach {target}.")


def check_accessible(page):
    """By axe-core's rules, and at a phone's width. A report's frame has tests of its own."""
    found = Axe().run(page, options={"resultTypes": ["violations"], "iframes": 0})
    assert found.violations_count == 0, found.generate_report()
    assert page.locator("input, select").evaluate_all(SWALLOWING_KEYS) == []
    expect(page.get_by_text(NOT_FOR).last).to_be_in_viewport()
    usual = page.viewport_size
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.set_viewport_size(usual)


def ask(app, method, path, body=None, **headers):
    address = urlsplit(app.address)
    with contextlib.closing(http.client.HTTPConnection(address.netloc)) as connection:
        whole = path if path.startswith("/") else address.path + path
        connection.request(method, whole, json.dumps(body) if type(body) is dict else body, headers)
        response = connection.getresponse()
        content = response.read()
    is_json = response.getheader("Content-Type") == "application/json"
    return json.loads(content) if is_json else response.status


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


@contextlib.contextmanager
def full_disk(app, room):
    """No file of the server's, or of a process that it starts, may pass `room` bytes."""
    server = psutil.Process(app.process.pid)
    usual = server.rlimit(psutil.RLIMIT_FSIZE)
    server.rlimit(psutil.RLIMIT_FSIZE, (room, usual[1]))
    try:
        yield
    finally:
        server.rlimit(psutil.RLIMIT_FSIZE, usual)


def test_scoring_by_keyboard_alone(page, portraits, repeat):
    Path("mixed").mkdir()
    for path in portraits[:6]:
        shutil.copy(path, "mixed")
    shutil.copy(portraits[6], f"mixed/{MARKUP}.jpg")
    Image.new("RGB", (200, 200), "teal").save("mixed/wall.png")
    Path("mixed/broken.jpg").write_text("Not a photo")

    def press(target, key="Enter"):
        tab_to(page, target)
        page.keyboard.press(key)

    expect(page.locator("h1")).to_have_text("Score faces")
    check_accessible(page)
    with page.expect_file_chooser() as choosing:
        press(button(page, "Choose a folder"))
    choosing.value.set_files("mixed")
    expect(labelled(page, "Photos")).to_have_value("uploads/photos/mixed")
    press(labelled(page, "Model"), "ArrowDown")
    expect(labelled(page, "Model")).to_have_value(FAST)
    press(button(page, "Score the faces"))
    expect(page.get_by_text("7 faces scored in 9 photos.")).to_be_visible()
    expect(button(page, "Stop")).to_be_hidden()
    expect(button(page, "wall.png")).to_contain_text("No face found")
    expect(button(page, "broken.jpg")).to_contain_text("Cannot be read")
    expect(button(page, MARKUP)).to_be_visible()
    check_accessible(page)

    repeat(shown_command(page))
    assert saved(page, "Save as CSV") == Path("scores.csv").read_bytes()
    table = pd.read_csv("scores.csv").dropna(subset="perceived_trustworthiness")
    ranked = table.sort_values("perceived_trustworthiness", ascending=False)
    press(labelled(page, "Sort by"), "ArrowDown")
    scores = ranked["perceived_trustworthiness"]
    expect(page.locator(".face b")).to_have_text([f"{score:.1f}" for score in scores])
    tab_to(page, labelled(page, "Score from"))
    page.keyboard.type(f"{scores.iloc[2:4].mean():.4f}")
    expect(page.locator(".face")).to_have_count(3)
    filtered = pd.read_csv(io.BytesIO(saved(page, "Save these 3 as CSV")))
    assert filtered["path"].tolist() == ranked["path"][:3].tolist()

    press(page.locator(".face").first)
    best = ranked.iloc[0]
    expect(page.locator("dialog .score", has_text="Perceived age")).to_contain_text(
        f"{best['age_low']:.1f} to {best['age_high']:.1f} {best['perceived_age']:.1f}"
    )
    press(button(page, "Explain"))
    expect(page.locator("dialog img.figure")).to_have_count(2)
    expect(page.locator("dialog img.figure").first).not_to_have_js_property("naturalWidth", 0)
    assert best["path"] in shlex.split(shown_command(page.locator("dialog")))
    check_accessible(page)
    page.keyboard.press("Escape")
    expect(page.locator(".face").first).to_be_focused()


def test_a_full_disk_loses_nothing(page, app, portraits):
    Path("faces.zip").write_bytes(zipped({path.name: path.read_bytes() for path in portraits[:40]}))
    with full_disk(app, 8000):
        give(page, button(page, "Choose photos"), "faces.zip")
        expect(page.get_by_text("Could not write faces.zip: File too large.")).to_be_visible()
    assert not list(app.folder.glob("uploads/.partial*"))
    give(page, button(page, "Choose photos"), "faces.zip")
    labelled(page, "Model").select_option(FAST)
    with full_disk(app, 8000):
        button(page, "Score the faces").click()
        fault = "Could not write results/scores-faces/scores.csv: File too large. Free some space"
        expect(page.get_by_text(fault)).to_be_visible()
    button(page, "Try again").click()
    expect(page.get_by_text("40 faces scored in 40 photos.")).to_be_visible()


@pytest.fixture
def study(demo, random):
    """Four raters' answers about 60 drawn people, on two sliders that the table does not name."""
    faces = demo.table[:180:3]
    Path("drawn").mkdir()
    for name in [*faces["image"][1:], demo.table["image"][1]]:
        shutil.copy(demo.folder / name, "drawn")
    parts = [
        pd.DataFrame({"image": faces["image"], "rater": rater, "page": page, "rating": ratings})
        for rater in "abcd"
        for page, truth in ((MARKUP, faces["dominance"]), ("two", faces["trustworthiness"]))
        for ratings in [(truth + random.normal(0, truth.std() / 2, len(faces))).round(2)]
    ]
    pd.concat(parts).to_csv("export.csv", index=False)
    return faces


def add_study(page):
    go(page, "Learn")
    give(page, button(page, "Choose files"), "export.csv")
    give(page, button(page, "Choose a folder").last, "drawn")


def test_learning_from_an_ambiguous_table_to_a_shared_model(page, app, study, repeat):
    add_study(page)
    asked = repeat(shown_command(page).partition(" --images")[0], status=2)
    expect(page.locator(".question p")).to_have_text(message_of(asked))
    expect(page.locator(".rows tbody tr").first).to_contain_text(study["image"].iloc[0])
    check_accessible(page)
    button(page, "“page” names the trait").click()
    expect(page.locator(".rows th .badge")).to_have_text(["face", "rater", "trait", "rating"])
    expect(page.get_by_text("1 rated face has no photo")).to_be_visible()
    expect(page.get_by_text("1 photo has no rating")).to_be_visible()
    agreement = json.loads(repeat(shown_command(page) + " --json").out)["traits"][MARKUP]
    row = page.get_by_label("Reliability").get_by_role("row", name=MARKUP)
    for figure in ("icc_single", "icc_mean", "ceiling"):
        expect(row).to_contain_text(f"{agreement[figure]:.3f}")
    check_accessible(page)

    rates = {"learning_rate": {"range": [0.001, 0.01]}}
    space = {"model": "moon", "fixed": TINY | {"epochs": 2}, "search": rates}
    labelled(page, "two").uncheck()
    labelled(page, "Name of the run").fill("my run")
    page.get_by_text("More options").click()
    give(page, button(page, "Add…").last, write_yaml(Path("tiny.yaml"), space))
    labelled(page, "Number of trials").fill("2")
    page.get_by_label("Each picture is a cropped face").check()
    button(page, "Start the search").click()

    # Stopped, then resumed; the tab is closed meanwhile.
    expect(page.get_by_text("Searching into runs/my-run").first).to_be_visible()
    button(page, "Stop").click()
    expect(button(page, "Resume")).to_be_visible()
    assert psutil.Process(app.process.pid).children() == []
    button(page, "Resume").click()
    expect(button(page, "Stop")).to_be_visible()
    page.goto("about:blank")
    page.goto(f"{app.address}#/learn")
    page.get_by_role("link", name="my-run").click()
    expect(page.frame_locator("iframe").locator("h1")).to_contain_text(MARKUP)
    trials = pd.read_csv(app.folder / "runs/my-run/trials.csv")
    best = trials["score"][trials["status"] == "completed"].max()
    expect(page.locator(".figures dd")).to_have_text(["2", f"{best:.3f}"])
    assert shown_command(page).splitlines()[1] == "faceattr-eval runs/my-run"
    check_accessible(page)

    page.goto("about:blank")
    app.stop()
    app.start()
    page.goto(f"{app.address}#/learn")
    page.get_by_role("link", name="my-run").click()
    button(page, "Share as one file").click()
    Path("theirs.faceattr").write_bytes(saved(page, "Save my-run.faceattr"))
    go(page, "Models")
    give(page, button(page, "Open a model file"), "theirs.faceattr")
    check_accessible(page)
    card = page.get_by_role("article").filter(has_text="theirs.faceattr")
    card.get_by_role("link", name="Score photos with it").click()
    expect(labelled(page, "Model")).to_have_value("uploads/models/theirs.faceattr")
    expect(page.locator(".pills .badge")).to_have_text([MARKUP])


def test_a_failed_search_gives_the_commands_message(page, app, demo, repeat):
    demo.table[["image", "dominance"]][:12].to_csv("few.csv", index=False)
    go(page, "Learn")
    give(page, button(page, "Choose files"), "few.csv")
    page.get_by_text("Use a folder without copying it").click()
    labelled(page, "The folder’s whole path").press_sequentially(f"{demo.folder}\n")
    expect(page.get_by_text("With a photo")).to_be_visible()
    button(page, "Start the search").click()
    expect(button(page, "Try again")).to_be_visible()
    refused = repeat(shown_command(page).splitlines()[0], status=2)
    expect(page.locator(".fault")).to_have_text(message_of(refused))

    button(page, "Delete").click()
    page.locator("dialog").get_by_role("button", name="Delete").click()
    expect(labelled(page, "Ratings")).to_have_value("uploads/tables/few.csv")
    assert not (app.folder / "results/search-dominance").exists()


def test_naming_a_trait_and_saving_its_means_by_keyboard_alone(page, shared, repeat):
    def press(target):
        tab_to(page, target)
        page.keyboard.press("Enter")

    press(page.get_by_role("link", name="Learn", exact=True))
    with page.expect_file_chooser() as choosing:
        press(button(page, "Choose files"))
    choosing.value.set_files(shared / "london/london_faces_ratings.csv")
    tab_to(page, labelled(page, "What did the raters judge?"))
    page.keyboard.type("attractiveness\n")
    expect(labelled(page, "attractiveness")).to_be_checked()
    press(button(page, "Only save the mean ratings"))
    means = saved(page, "Save as CSV")
    repeat(shown_command(page))
    written = Path(shlex.split(shown_command(page))[-1])
    assert means == Path(written.name).read_bytes()


def test_matched_sets(page, portraits, random, repeat):
    pool = pd.DataFrame(random.normal(size=(12, 2)), columns=["dominance", "age"]).round(2)
    pool.assign(image=[path.name for path in portraits[:12]]).to_csv("pool.csv", index=False)
    give(page, button(page, "Choose photos"), portraits[:12])
    photos = labelled(page, "Photos").input_value()
    go(page, "Stimuli")
    give(page, button(page, "Add a table"), "pool.csv")
    labelled(page, "age").check()
    labelled(page, "Largest gap between means").fill("0.4")
    labelled(page, "Copy their photos from").select_option(photos)
    check_accessible(page)
    button(page, "Choose the faces").click()
    chosen = saved(page, "Save as CSV")
    printed = repeat(shown_command(page)).out
    assert chosen == Path("sets.csv").read_bytes()
    means = page.get_by_role("row", name="age, mean").locator("td").all_inner_texts()
    assert re.search(r"age, mean \(SD\) +" + " +".join(map(re.escape, means)), printed)
    expect(page.locator(".face")).to_have_count(6)
    with zipfile.ZipFile(io.BytesIO(saved(page, "Save all as a zip"))) as archive:
        assert len([name for name in archive.namelist() if "/photos/high/" in name]) == 3


def test_a_morphs_preview_is_what_the_command_writes(page, portraits):
    Image.new("RGB", (200, 200), "teal").save("wall.png")
    go(page, "Stimuli")
    go(page, "Morphs")
    labelled(page, "Model").select_option(FAST)
    give(page, button(page, "Choose photos"), [portraits[0], "wall.png"])
    labelled(page, "Photo").select_option(label="wall.png")
    expect(page.locator(".fault")).to_contain_text("wall.png is left out (no_face).")
    labelled(page, "Photo").select_option(label=portraits[0].name)
    labelled(page, "age").check()
    page.get_by_label("Strength").press("ArrowRight")
    expected = faceattr.morph(portraits[0], "dominance", [-2.25, 2.25], FAST, hold="age")
    scores = [f"{score:.1f}" for score in expected["perceived_dominance"]]
    caption = page.locator("figcaption").last
    expect(caption).to_have_text(f"+2.25 SD perceived dominance {scores[1]}")
    check_accessible(page)
    button(page, "Make the pictures").click()
    expect(page.locator(".face .hint")).to_have_text([f"scored {score}" for score in scores])


def test_live_scores_are_the_video_commands_and_no_frame_is_stored(page, app, clip):
    before = set(app.folder.rglob("*"))
    go(page, "Live")
    button(page, "Start the camera").click()
    expect(page.locator(".box")).to_have_text(["Face 1", "Face 2"])
    expect(page.locator(".rate")).to_contain_text("640×480")
    answer = page.wait_for_event("response", lambda response: "/api/live/" in response.url)
    assert shown_command(page) == f"faceattr-video 0 --model {FAST}"
    expected = faceattr.score_video(clip, FAST).query("frame == 0").sort_values("x")
    live = pd.DataFrame(answer.json()).sort_values("x")
    scores = [name for name in expected if name.startswith("perceived_")]
    # Chromium and FFmpeg round the clip's colours differently.
    np.testing.assert_allclose(live[scores], expected[scores], atol=1.5)
    shown = page.locator("figcaption", has_text="Perceived dominance").locator("b").inner_text()
    in_order = sorted(map(float, shown.split("·")))
    np.testing.assert_allclose(in_order, sorted(expected["perceived_dominance"]), atol=1.5)
    track = page.evaluate_handle("document.querySelector('video').srcObject.getTracks()[0]")
    go(page, "Score")
    assert track.get_property("readyState").json_value() == "ended"
    go(page, "Live")
    check_accessible(page)
    assert set(app.folder.rglob("*")) == before


def test_only_our_own_page_is_answered(app):
    host = urlsplit(app.address).netloc
    assert ask(app, "GET", "", Origin=f"http://{host}") == 200
    for path in ("/", "/api/library", "/wrong/api/library", "/wrong/..", "/%C3%A9/"):
        assert ask(app, "GET", path) == 403
    assert ask(app, "GET", "api/library", Host="example.org") == 403
    for origin in ("http://example.org", "http://127.0.0.1:1", "null"):
        assert ask(app, "POST", "api/uploads", {}, Origin=origin) == 403
    listening = [one for one in psutil.Process(app.process.pid).net_connections() if not one.raddr]
    assert [one.laddr.ip for one in listening] == ["127.0.0.1"]


def test_files_that_were_not_given_are_out_of_reach(app):
    secret = Path("secret.csv").absolute()
    secret.write_text("image,dominance\n1.jpg,1\n")
    key = ask(app, "POST", "api/uploads", {"kind": "tables", "title": "few"})["key"]
    ask(app, "PUT", f"api/uploads/{key}?name=given.csv", secret.read_bytes())
    given = ask(app, "POST", f"api/uploads/{key}/finish")["path"]
    for path, form in (
        ("reading", {"table": str(secret)}),
        ("reading", {"table": given, "reading": {"faces": str(secret)}}),
        ("pool", {"tables": [f"uploads/tables/../../..{secret}"]}),
        ("scores", {"photos": str(secret.parent), "model": FAST}),
        ("library/remove", {"path": str(secret)}),
    ):
        assert "is not among" in ask(app, "POST", f"api/{path}", form)["fault_message"]
    assert secret.exists()


@pytest.mark.parametrize(
    ("members", "words"),
    [
        ({"a.jpg": "", "../../out.jpg": ""}, "leads out of its folder"),
        ({"/out.jpg": ""}, "leads out of its folder"),
        ({"..\\..\\out.jpg": ""}, "leads out of its folder"),
        ({"large.jpg": bytes(20_000)}, "An upload may hold"),
        ({f"{number}.jpg": "" for number in range(9)}, "An upload may have 5 files"),
        ({"notes.txt": "No photo"}, "There are no photos"),
    ],
)
def test_a_bad_zip_adds_nothing(members, words, monkeypatch):
    monkeypatch.setattr(uploads, "MOST_BYTES", 10_000)
    monkeypatch.setattr(uploads, "MOST_FILES", 5)
    upload = uploads.Upload("photos", "faces")
    with upload.create("faces.zip") as file:
        upload.count(file.write(zipped(members)))
    with pytest.raises(faceattr.UserError, match=words):
        upload.finish()
    assert list(Path().rglob("*")) == [Path("uploads")]


def test_a_second_app_is_refused_its_port_and_its_folder(app, refusal):
    assert "is taken" in refusal("app", "--port", urlsplit(app.address).port)
    assert "already working in" in refusal("app", "--port", 0, "--folder", app.folder)


def test_only_whole_remedies_become_buttons():
    message = (
        "Add --where 'Screen=it'\"'\"'s' or --where level=1.5; add --image-column a,b. Name it with "
        "--trait-column if it has one, or state --scale LOW:HIGH. Add --missing=-99."
    )
    assert offered_options(message, ["a", "b"]) == [
        ("where", "Screen=it's"),
        ("where", "level=1.5"),
        ("image_column", "a,b"),
        ("missing", "-99"),
    ]
