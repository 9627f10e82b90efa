"""What each release stored, as `freeze.py` left it."""

from pathlib import Path

from floe.save.disk import read_save
from floe.save.snapshot import restore
from tests.story import rules_with

FIXTURES = Path(__file__).parent / "fixtures"
RELEASES = sorted(
    (path for path in FIXTURES.iterdir() if path.is_dir()),
    key=lambda path: [int(part) for part in path.name.split(".")],
)
CAMPAIGNS = ("market", "restaurant", "knocking", "blackjack", "cellar", "loan-and-fix", "scandal", "buyout")
SAVES = (*CAMPAIGNS, "cafe", "shift")


def latest(name):
    return RELEASES[-1] / f"{name}.save.json"


def resumed(name):
    """Far quicker than playing up to a preset."""
    return restore(read_save(latest(name)), rules_with())
