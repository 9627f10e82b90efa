"""Why standing on a pad has stopped doing anything. Each reason is a key under `hud`."""

from floe.sim.cellar.lines import LinePad, TrayPad
from floe.sim.cellar.map import BAR, COUNTER, ledge
from floe.sim.cellar.pot import pot_at
from floe.sim.cellar.ring import Phase, RingGong, bout_at
from floe.sim.core.commands import Climb, Refusal
from floe.sim.core.pads import GoodsPad, Pad, pads_underfoot
from floe.sim.core.site import Site
from floe.sim.core.world import ARMS
from floe.sim.game import Game
from floe.sim.market.fishing import Sea
from floe.sim.restaurant.map import FISH, RICE

_FULL = {ARMS: "full.arms", FISH: "full.kitchen", RICE: "full.kitchen", BAR: "full.bar"}


def what_stops(game: Game) -> str:
    site = game.site
    for pad in site.jobs_of(GoodsPad):
        has_some = pad.is_underfoot(site) and pad.good in site.stocks[pad.source].goods
        if has_some and not site.stocks[pad.target].room:
            return _FULL.get(pad.target, "full.counter")
    if game.is_below:
        reasons = (_below(site, pad) for pad in site.jobs_of(Pad) if pad.is_underfoot(site))
        return next(filter(None, reasons), "")
    if pads_underfoot(site, "wade") and not site.stocks[ARMS].room:
        return "full.arms"
    block = site.jobs_of(Sea)[0].block
    is_piled_up = site.stocks[block.spot.target].room < block.makes
    return "full.pile" if is_piled_up and pads_underfoot(site, "tend") else ""


def is_an_errand(reason: str) -> bool:
    """Whether it sends the player to fetch something."""
    return reason.endswith((".empty", ".lacking"))


def _below(site: Site, pad: Pad) -> str:
    arms = site.stocks[ARMS]
    match pad:
        case TrayPad(line=line) if not pad.has_work(site):
            if not arms.room:
                return "full.arms"
            return f"stops.{line.name}.enough" if line.takes in arms.goods else f"stops.{line.name}.full"
        case LinePad(line=line) if not line.has_work_for(site, arms):
            if line.ready(site):
                return "full.arms"
            return f"stops.{line.name}.waiting" if line.until_ready(site) else f"stops.{line.name}.empty"
        case GoodsPad() if not site.stocks[pad.source].goods.get(pad.good):
            is_bare = not site.stocks[pad.target].goods.get(pad.good)
            return ("stops.no_bowls" if pad.source == COUNTER else "stops.bring_bowls") * is_bare
        case Pad(does="cook"):
            return _at_the_pot(site)
        case Pad(does="gong") if refusal := RingGong().check(site):
            bout = bout_at(site)
            is_rung = bout.called or (not bout.is_local and bout.phase in (Phase.ENTRY, Phase.SOUP))
            return "stops.gong.rung" if is_rung else f"stops.gong.{refusal}"
        case Pad(does="climb") if Climb().check(site) is Refusal.BOSS_IS_IN:
            return "stops.stay"
        case Pad(does="watch") if bout_at(site).phase is Phase.EMPTY:
            return "stops.no_fight"
    return ""


def _at_the_pot(site: Site) -> str:
    pot, carried = pot_at(site), site.stocks[ARMS].goods
    if waits_for := pot.waits_for(pot.actors(site)[0], site):
        if waits_for == "room":
            return "full.pot"
        line = next(pad.line for pad in site.jobs_of(LinePad) if pad.line.gives == waits_for)
        if line.gives not in carried:
            return f"stops.{line.name}.raw" if line.takes in carried else f"stops.{line.name}.lacking"
    is_full = any(good in carried and not site.stocks[ledge(good)].room for good in pot.ingredients)
    return "full.ledge" if is_full else ""
