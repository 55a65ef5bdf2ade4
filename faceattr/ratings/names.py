"""What columns and traits are usually called."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from faceattr.errors import UnknownTraitError, UserError, listing

# Within a role, earlier names win.
ROLES = {
    "image": (
        "image imagefile imagename imagepath imageid img filename file path photo photoid picture "
        "stimulus stimulusid stim faceid face item"
    ).split(),
    "rater": (
        "rater raterid participantprivateid participantid participant participantpublicid "
        "subjectid subject prolificpid workerid responseid respondent respondentid judge runid"
    ).split(),
    "rating": "rating response answer score value judgement judgment".split(),
    "trait": "trait attribute dimension question".split(),
    "identity": "identity identityid person personid".split(),
    "split": ["split"],
}
KNOWN_COLUMNS = frozenset(name for names in ROLES.values() for name in names)
STATISTICS = ("_count", "_sd", "_se")
TRAIT_SPELLINGS = {
    "dominant": "dominance",
    "trustworthy": "trustworthiness",
    "trust": "trustworthiness",
    "smart": "intelligence",
    "intelligent": "intelligence",
    "iq": "intelligence",
    "old": "age",
    "attractive": "attractiveness",
    "competent": "competence",
    "warm": "warmth",
}
OFF_LIMITS = re.compile(
    r"\b(eth|ethnic\w*|race|racial|asian|hispanic|caucasian|relig\w*|godly|muslim|jewish|christian"
    r"|politic\w*|liberal|conservative|democrat|republican|gay|lesbian|\w*sexuality|sexpref"
    r"|homosexual|sexual orientation|sexualorientation)\b"
)


def plain(name: str) -> str:
    """A name without its letter case, spaces and punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", name).casefold())


def is_off_limits(trait: str) -> bool:
    """Whether a name suggests ethnicity, religion, politics or sexual orientation."""
    return bool(OFF_LIMITS.search(re.sub(r"[\W_]+", " ", trait.casefold())))


def trait_names(traits: str | Sequence[str] | None) -> tuple[str, ...]:
    names = traits.split(",") if isinstance(traits, str) else traits or ()
    return tuple(name.strip() for name in names if name.strip())


def trait_key(name: str) -> str:
    """The same for every spelling of a trait."""
    return TRAIT_SPELLINGS.get(plain(name), plain(name))


def trait_in_text(text: str) -> str | None:
    """The one well-known trait that a question mentions."""
    found = set(map(trait_key, text.split())) & set(TRAIT_SPELLINGS.values())
    return found.pop() if len(found) == 1 else None


def find_column(columns: Iterable[str], role: str) -> str | None:
    by_name = {plain(column): column for column in reversed(list(columns))}
    return next((by_name[name] for name in ROLES[role] if name in by_name), None)


def find_traits(wanted: Sequence[str], available: Sequence[str], source: str) -> tuple[str, ...]:
    """Each wanted trait once, as the table spells it. With none wanted, all."""
    found = [find_trait(name, available, source) for name in wanted] or available
    return tuple(dict.fromkeys(found))


def find_trait(wanted: str, available: Iterable[str], source: str) -> str:
    """Match exactly, then ignoring case and punctuation, then by another spelling."""
    names = list(available)
    for key in (str, plain, trait_key):
        matches = [name for name in names if key(name) == key(wanted)]
        if len(matches) > 1:
            raise UserError(f"In {source}, {wanted!r} could be {listing(matches)}. Rename one.")
        if matches:
            return matches[0]
    message = f"{source} has no trait {wanted!r}. Choose from {listing(names, 30)}."
    raise UnknownTraitError(message, wanted)
