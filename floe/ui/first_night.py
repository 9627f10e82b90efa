"""The tutorial's chapter for the cellar: one batch from tray to soup bar, then the gong and the bench."""

from floe.sim.cellar.balance import PRACTICE
from floe.sim.cellar.events import Cooked, GongRung
from floe.sim.cellar.lines import Line, LinePad
from floe.sim.cellar.map import BAR, BOWL, COUNTER, POT, ledge
from floe.sim.cellar.pot import pot_at
from floe.sim.core.commands import BuyLevel, Refusal
from floe.sim.core.events import Event, Moved
from floe.sim.core.pads import GoodsPad, Pad, pad_that
from floe.sim.core.shop import Menu
from floe.sim.core.site import Site
from floe.sim.core.world import ARMS
from floe.sim.game import Game

BATCH = ("tray", "rack", "barrel", "pot", "bowl_counter", "soup_bar")
FIRST_NIGHT = (*BATCH, "gong", "bench")
_LEARNT_BY_PUTTING_DOWN = {"wet_rice": BATCH[:2], "fillet": ("tray", "barrel")}


def taught_by(event: Event) -> tuple[str, ...]:
    """Doing a later step of the batch shows that the earlier ones are known too."""
    match event:
        case Moved(source=source, target=target, good=good) if good == BOWL and ARMS in (source, target):
            return BATCH if target == BAR else BATCH[:-1]
        case Moved(source=source, target=target, good=good) if ARMS in (source, target):
            lessons = _LEARNT_BY_PUTTING_DOWN.get(good, ())
            return lessons if source == ARMS else lessons[:1]
        case Cooked():
            return BATCH[:-2]
        case GongRung():
            return ("gong",)
    return ()


def shown_by(game: Game) -> tuple[str, ...]:
    """What the world itself shows to be known."""
    upgrades = game.world.upgrades
    has_crafted = any(map(upgrades.has, game.rules.balance.cellar.tracks))
    return (*BATCH, "gong") * upgrades.has(PRACTICE) + ("bench",) * has_crafted


def next_stop(game: Game, known: list[str]) -> tuple[str, Pad] | None:
    """What to say, by its key under `tutorial`, and where."""
    site = game.site
    if all(lesson in known for lesson in FIRST_NIGHT):
        return None
    if not game.is_below:
        return "hatch", pad_that(site, "climb")
    if BATCH[-1] not in known:
        return _batch_stop(site)
    if site.needs_the_player():
        return None
    if "gong" not in known:
        return "gong", pad_that(site, "gong")
    bench = site.jobs_of(Menu)[0]
    can_buy = any(game.check(BuyLevel(name)) in (None, Refusal.NOT_THERE) for name in bench.tracks)
    return ("bench", bench) if can_buy else None


def _batch_stop(site: Site) -> tuple[str, Pad]:
    """It goes by where things are, so whatever went into a bin is fetched again."""
    arms, pot = site.stocks[ARMS], pot_at(site)
    if BOWL in arms.goods:
        return "soup_bar", next(pad for pad in site.jobs_of(GoodsPad) if pad.target == BAR)
    if arms.room and (site.stocks[COUNTER].count or site.stocks[POT].count):
        return "bowl_counter", next(pad for pad in site.jobs_of(GoodsPad) if pad.source == COUNTER)
    short = [pad for pad in site.jobs_of(LinePad) if _made(site, pad.line) < pot.takes]
    for pad in site.jobs_of(LinePad):
        if pad.line.takes in arms.goods and pad.line.wants(site):
            return f"{pad.line.name}_line.put", pad
    for pad in short if arms.room else ():
        line = pad.line
        if line.takes and _made(site, line) + line.capacity - line.room(site) < pot.takes:
            return f"{line.name}_line.tray", next(
                one for one in site.jobs_of(Pad) if one.name == line.tray_name
            )
    if short and arms.room:
        return f"{short[0].line.name}_line.take", short[0]
    is_laden = not arms.room and not any(
        good in arms.goods and site.stocks[ledge(good)].room for good in pot.ingredients
    )
    return ("bin", pad_that(site, "toss")) if is_laden else ("pot", pad_that(site, "cook"))


def _made(site: Site, line: Line) -> int:
    return site.stocks[ledge(line.gives)].count + site.stocks[ARMS].goods.get(line.gives, 0)
