"""One Million Impressions: 1,004 synthetic faces, rated by people."""

from pathlib import Path

from faceattr.datasets.dataset import Origin
from faceattr.errors import DownloadError
from faceattr.ratings.rated import Ratings
from faceattr.ratings.reader import read_ratings
from faceattr.ratings.traits import find_traits
from faceattr.system.assets import download_files, lacking_files, local_asset
from faceattr.system.backoff import TransferError
from faceattr.system.progress import log
from faceattr.system.storage import cache_folder

COMMIT = "53bb3c13113afc3ae67aa6ede4ac9dfe33f306af"
BASE_URL = f"https://raw.githubusercontent.com/jcpeterson/omi/{COMMIT}"
RATINGS_SHA256 = "59907423e8904e2fd94079537e1f9992ffd293b6ef1e626a2c0b3d9d19efdaf8"
ORIGIN = Origin(
    name="omi",
    credit=(
        "One Million Impressions, by Peterson, Uddenberg, Griffiths, Todorov and Suchow "
        "(PNAS, 2022). CC BY-NC-SA 4.0: non-commercial use only, with credit, shared alike."
    ),
)
MAIN_TRAITS = ("trustworthiness", "dominance", "intelligence", "age")
OTHER_TRAITS = tuple(
    "gender weight typical happy familiar outgoing memorable well-groomed long-haired smug dorky "
    "skin-color hair-color alert privileged electable outdoors".split()
)
NEVER_AUXILIARY = "skin-color"
ADULTS_ONLY = "attractiveness"
YOUNGEST_ADULT = 20  # Years of mean perceived age. OMI has children, so this leaves room above 18.


def is_omi(origin: Origin) -> bool:
    """A user's table may be called omi too, but has no credit."""
    return origin.name == ORIGIN.name and bool(origin.credit)


def omi_ratings(wanted: tuple[str, ...]) -> tuple[Ratings, Path]:
    """The ratings of the offered attributes, and the folder of photos. Attractiveness is there only
    when it is wanted, and only for adults."""
    offered = MAIN_TRAITS + OTHER_TRAITS
    traits = find_traits(wanted or MAIN_TRAITS, (*offered, ADULTS_ONLY), "omi")
    if ADULTS_ONLY in traits:
        offered += (ADULTS_ONLY,)
    folder = local_asset("data/omi") or _download()
    ratings = read_ratings(folder / "attribute_ratings.zip", offered)

    table = ratings.table
    table = table[[name for name in table if name.partition("_")[0] in ("image", *offered)]]
    has_photo = table["image"].isin(Path(name).stem for name in checksums())
    table = table[has_photo]
    table = table.sort_values("image", key=lambda ids: ids.astype(int), ignore_index=True)
    pictured = table["image"].tolist()
    panels = {trait: ratings.panels[trait].of_faces(pictured) for trait in traits}
    if ADULTS_ONLY in traits:
        is_adult = table["age"] >= YOUNGEST_ADULT
        for name in table.filter(like=ADULTS_ONLY):
            table[name] = table[name].where(is_adult)
        panels[ADULTS_ONLY] = panels[ADULTS_ONLY].of_faces(table["image"][is_adult].tolist())
    others = tuple(name for name in offered if name not in (*traits, NEVER_AUXILIARY))
    return Ratings("omi", table, traits, others, panels), folder / "images"


def checksums() -> dict[str, str]:
    """Line n of omi_images.txt is the sha256 of image n."""
    digests = Path(__file__).with_name("omi_images.txt").read_text().split()
    images = {f"images/{number}.jpg": digest for number, digest in enumerate(digests, 1)}
    return {"attribute_ratings.zip": RATINGS_SHA256, **images}


def _download() -> Path:
    folder = cache_folder() / "omi" / COMMIT
    files = checksums()
    if not lacking_files(files, folder):
        return folder
    log.info("Downloading OMI (122 MB), once. %s", ORIGIN.credit)
    try:
        download_files(BASE_URL, files, folder)
    except TransferError as error:
        raise DownloadError(
            f"Could not download OMI from {BASE_URL} ({error}). Run the command again to resume, "
            "use `--data demo`, which needs no network, or set FACEATTR_ASSETS to a folder "
            "whose data/omi holds that repository's files."
        ) from error
    return folder
