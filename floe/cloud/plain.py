"""Makes what strangers wrote safe to show in a label or a terminal."""

import re
import unicodedata

from floe.cloud.protocol import MOST_NAME_LETTERS

# The two joiners are part of how some scripts are spelt.
_KEPT = "\n\t\u200c\u200d"
_UNSEEN = ("Cc", "Cf", "Cs", "Zl", "Zp")


def plain(text: str) -> str:
    """Without control codes, which Panda3D and terminals obey, or the marks that turn a line round."""
    return "".join(each for each in text if each in _KEPT or unicodedata.category(each) not in _UNSEEN)


def one_line(text: str) -> str:
    return " ".join(plain(text).split())


def plain_name(name: str) -> str:
    return one_line(name)[:MOST_NAME_LETTERS].strip()


def has_an_email(name: str) -> bool:
    return bool(re.search(r"\S@\S+\.\S", unicodedata.normalize("NFKC", plain(name))))
