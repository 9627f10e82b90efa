import re
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from floe import __version__
from floe.lab.report import series
from floe.lab.sweep import trial


class Page(HTMLParser):
    def __init__(self):
        super().__init__()
        self.tags, self.attributes, self._text = set(), [], []
        self.source = Path("out/report.html").read_text(encoding="utf-8")
        self.feed(self.source)
        self.text = " ".join(" ".join(self._text).split())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self._text.append(data)

    def values(self, *names):
        return [value for name, value in self.attributes if name in names]


def test_the_page_stands_alone_and_has_every_part(floe):
    asked = ("--set", "player.arms=7", "--vary", "market.slice_price=4,8", "--weigh-minutes", 0.5)
    floe("sweep", *asked, "--minutes", 2, "--seeds", "3-4", "--jobs", 1, "--out", "out")
    page = Page()
    for stamp in (f"Version {__version__}", "Seeds 3 to 4", "player.arms = 7 ships as 6"):
        assert stamp in page.text
    assert "Bigger arms" in page.text and "Too few customers" in page.text and "not reached" in page.text
    assert page.values("class").count("chart wide") == page.values("class").count("chart narrow") == 5

    ids, links = page.values("id"), page.values("href", "xlink:href", "src")
    links += [link for link in re.findall(r"url\((.*?)\)", page.source) if not link.startswith("data:")]
    assert len(ids) == len(set(ids)) and set(links) <= {f"#{name}" for name in ids}
    assert "://" not in page.source and "script" not in page.tags


@pytest.mark.parametrize(
    "asked", [("--minutes", 0), ("--minutes", 0.01), ("--minutes", 2.5, "--bot", "none", "--bot", "steady")]
)
def test_a_sweep_with_little_to_show_still_has_a_page(floe, asked):
    assert floe("sweep", *asked, "--seed", 1, "--weigh", 0, "--jobs", 1, "--out", "out").exit_code == 0
    assert "Pacing targets" in (text := Page().text) and not re.search(r"\b(nan|inf|None)\b", text)


@pytest.mark.usefixtures("no_charts")
def test_what_a_designer_typed_stays_text(floe):
    title, save = "<script>{{ 7 * 7 }}</script> & $x$ [bold]", "a&lt;b é 氷.json"
    Path("mine.toml").write_text(f'[targets.mine]\ntitle = "{title}"\nto = "runner"\nmost_min = 9')
    floe("sim", "--minutes", 0, "--save", save)
    asked = ("--start", save, "--targets", "mine.toml", "--vary", "player.arms=6 #<img>,7")
    result = floe("sweep", *asked, "--minutes", 0.1, "--jobs", 1, "--out", "out")
    page = Page()
    assert title in page.text and save in page.text and "player.arms=6 #<img>" in page.text
    assert not page.tags & {"script", "img"} and "[bold]" in result.stdout


@pytest.mark.usefixtures("no_charts")
def test_traps_and_walls_are_flagged(floe, monkeypatch):
    def weigh(one):
        return [replace(real(one)[0], id="snow_boots", kind="tile", verdict="trap", is_wall=True)]

    real = trial.weigh
    monkeypatch.setattr(trial, "weigh", weigh)
    floe("sweep", "--minutes", 1, "--seed", 1, "--jobs", 1, "--out", "out")
    assert "1 trap, 1 wall" in Page().text and "Snow boots ✕ trap □ wall" in Page().text


def test_a_band_holds_every_seed_and_a_short_last_minute_is_scaled_up():
    def played(*incomes):
        ends = zip(incomes, (60, 90), strict=True)
        return SimpleNamespace(minutes=[SimpleNamespace(income=income, at_s=at_s) for income, at_s in ends])

    band = series.income([played(10, 10), played(0, 0), played(90, 20)])
    assert [list(line) for line in band] == [[0.5, 1.25], [0, 0], [10, 20], [90, 40]]


def test_only_making_a_report_loads_what_draws_it():
    probe = "import sys, floe.cli.sweep, floe.cli.sim; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", probe], cwd=Path(__file__).parents[2], text=True)
    assert not set(loaded.split()) & {"matplotlib", "jinja2", "distributed", "panda3d"}
