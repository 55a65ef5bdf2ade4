import re
import shlex
import shutil

from conftest import ROOT, require_weights

SHORTER = {"search": ["--space", "demo", "--trials", "1"]}


def test_the_readmes_commands_run(shared, command):
    require_weights("siglip2-b")
    shutil.copy(shared / "london/smiling_front/001_08.jpg", "photo.jpg")
    shutil.copy(shared / "london/london_faces_ratings.csv", "export.csv")
    shutil.copytree(shared / "london/neutral_front", "photos")
    blocks = "".join(
        re.findall(r"```(?:sh|console)\n(.*?)```", (ROOT / "README.md").read_text(), re.S)
    )
    lines = re.findall(r"faceattr-(\w+)([^#\n]*)", blocks)
    assert {verb for verb, _ in lines} >= {"search", "eval", "predict"}
    for verb, arguments in lines:
        assert command(verb, *shlex.split(arguments), *SHORTER.get(verb, [])).out


def test_links_between_pages_lead_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            linked = page.parent / (target or page.name)
            assert linked.exists(), f"{page.name} links to {target}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", linked.read_text().lower(), re.M)
                assert anchor in [heading.replace(" ", "-") for heading in headings]
