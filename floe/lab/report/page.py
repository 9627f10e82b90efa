"""Gathers a sweep's tables and charts, and fills the page's template with them."""

from base64 import b64encode
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from floe import __version__
from floe.content.folders import FONT_FILE
from floe.lab.report import charts, series, tables
from floe.lab.report.charts import Timescale
from floe.lab.report.pens import Pen, pen
from floe.lab.sweep import findings, wording
from floe.lab.sweep.plan import MOST_DRAWN, MOST_SEEDS_DRAWN
from floe.lab.sweep.results import Results
from floe.lab.sweep.trial import STALL_S, Failure
from floe.lab.worth import Worth
from floe.sim.game import RULES_VERSION

_MARKED = ("restaurant_open", "restaurant_built", "buy_in", "buyout", "full_reputation")
_MOST_IN_TROUBLE = 200
# A bottleneck that never takes this share of anyone's time is left out.
_LEAST_SHARE = 0.005


class Weighing(NamedTuple):
    entrant: int
    seed: int
    worths: list[Worth]
    error: str
    chart: Markup | None

    @property
    def traps(self) -> list[Worth]:
        return [worth for worth in self.worths if worth.verdict == "trap"]

    @property
    def walls(self) -> list[Worth]:
        return [worth for worth in self.worths if worth.is_wall]

    @property
    def flagged(self) -> list[Worth]:
        return [worth for worth in self.worths if worth.verdict == "trap" or worth.is_wall]


def render(results: Results, files: dict[str, str]) -> str:
    """`files` names those that the sweep was given, by what each is for."""
    plan, folder = results.plan, FileSystemLoader(Path(__file__).parent / "templates")
    templates = Environment(
        loader=folder, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    pens = {entrant: pen(rank) for rank, entrant in enumerate(plan.order)}
    tabled, yardstick = tables.tabled(results), tables.yardstick(results)
    shares = {entrant: findings.bottleneck_shares(results, entrant) for entrant in tabled[:MOST_DRAWN]}
    drawn = {entrant: runs for entrant in tabled if (runs := results.drawn(entrant)) and runs[0].minutes}
    buyings = {entrant: series.buyings(runs) for entrant, runs in drawn.items()}
    biggest = sum(map(Counter, shares.values()), Counter[str]()).most_common()
    bottlenecks = [name for name, share in biggest if share >= _LEAST_SHARE]
    templates.globals.update(say=wording, plan=plan, pens=pens)
    return templates.get_template("page.html").render(
        version=f"{__version__}, rules {RULES_VERSION}",
        font=b64encode(FONT_FILE.read_bytes()).decode(),
        files=files,
        results=results,
        tabled=tabled,
        drawn=drawn,
        yardstick=yardstick,
        ranking=tables.ranking(results, yardstick),
        comparisons=tables.comparisons(results),
        targets=tables.target_rows(results),
        verdicts=Counter(one.judgement.verdict for one in findings.checks(results) if one.judgement),
        troubled=findings.in_trouble(results),
        shares=shares,
        bottlenecks=bottlenecks,
        buyings=buyings,
        weighings=_weighings(results),
        charts=_charts(results, {pens[entrant]: entrant for entrant in drawn}, buyings, bottlenecks),
        is_smoothed=any(series.is_smoothed(runs[0]) for runs in drawn.values()),
        limits={
            "drawn": MOST_DRAWN,
            "tabled": tables.MOST_TABLED,
            "trouble": _MOST_IN_TROUBLE,
            "seeds": MOST_SEEDS_DRAWN,
            "stall_min": STALL_S // 60,
        },
    )


def _timescale(results: Results, entrant: int, minutes: float) -> Timescale:
    names = [name for name in _MARKED if name in results.plan.kind.log.MILESTONES]
    medians = {name: findings.spread(results, entrant, f"{name}_s").median for name in names}
    marked = {wording.figure_name(name): at / 60 for name, at in medians.items() if at and at <= minutes * 60}
    return Timescale(minutes, marked)


def _charts(
    results: Results, drawn: dict[Pen, int], buyings: dict[int, list[series.Buying]], bottlenecks: list[str]
) -> dict[str, Markup]:
    """Only those that have something to show."""
    plan, runs = results.plan, {one: results.drawn(entrant) for one, entrant in drawn.items()}
    if not runs:
        return {}
    longest_s = max(run.game_s for played in runs.values() for run in played)
    scale, baseline = _timescale(results, plan.baseline, longest_s / 60), results.drawn(plan.baseline)
    in_turn = sorted(bottlenecks, key=lambda name: series.typical_minute(list(runs.values()), name))
    made = {
        "income": charts.income(
            scale, {one: series.income(played) for one, played in runs.items()}, plan.kind.money
        ),
        "bottlenecks": charts.bottlenecks(scale, in_turn, runs),
    }
    leads = {
        one: series.lead(runs[one], baseline) for one, entrant in drawn.items() if entrant != plan.baseline
    }
    if any(leads.values()):
        made["lead"] = charts.lead(scale, {one: band for one, band in leads.items() if band})
    if any(buyings.values()):
        made["timeline"] = charts.timeline(scale, {one: buyings[entrant] for one, entrant in drawn.items()})
    return made


def _weighings(results: Results) -> list[Weighing]:
    plan, made = results.plan, list[Weighing]()
    for entrant, seed in sorted(results.worths, key=lambda run: (run[1], plan.order.index(run[0]))):
        found = results.worths[entrant, seed]
        if isinstance(found, Failure):
            made.append(Weighing(entrant, seed, [], found.error, None))
            continue
        scale = _timescale(results, entrant, plan.weighed_for / 60_000)
        is_drawn = found and len(made) < MOST_DRAWN
        chart = charts.paybacks(f"paybacks {len(made)}", scale, found) if is_drawn else None
        made.append(Weighing(entrant, seed, found, "", chart))
    return made
