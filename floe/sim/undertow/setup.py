"""Works out what the Family offers, from what the ring takes."""

from floe.sim.casino.drinks import FOR_GUS, SPECIAL, TONIC, Bar, Drink
from floe.sim.cellar.ring import Ring
from floe.sim.core.pads import Pad
from floe.sim.core.units import Money, dollars, exact, ms
from floe.sim.terms import Terms
from floe.sim.undertow.fixes import FixTable, offers_against
from floe.sim.undertow.loans import LoanDesk
from floe.sim.undertow.monte import MonteTable

GUS_PAD = "gus_pad"


def a_fights_takings(terms: Terms, ring: Ring) -> Money:
    """It moves only with a purchase, and none is made in the club, so it holds for the whole of a visit."""
    rules = terms.balance.cellar
    price = terms.price(rules.bowl_price)
    return ring.local_crowd * (price - int(price * exact(rules.cut)) * terms.upgrades.owes_fugu)


def in_the_club(terms: Terms, ring: Ring, pad: Pad) -> Pad:
    """Any pad that is not the club's is given back as it is."""
    rules = terms.balance.undertow
    step, bar = dollars(rules.step), rules.bar
    match pad.does:
        case "monte":
            least = dollars(max(rules.monte.least_limit, rules.monte.chips[0]))
            limit = max(least, a_fights_takings(terms, ring) // step * step)
            chips = tuple(chip for chip in map(dollars, rules.monte.chips) if chip <= limit)
            return MonteTable(**pad.where, chips=chips, limit=limit, rules=rules.monte)
        case "loan":
            least = dollars(rules.loan.least)
            most = max(least, int(a_fights_takings(terms, ring) * exact(rules.loan.most_fights)))
            amounts, chip = range(least, most + 1, step), dollars(terms.balance.cellar.chip)
            return LoanDesk(**pad.where, amounts=amounts, interest=exact(rules.loan.interest), chip=chip)
        case "fix":
            boss = ring.challenger
            return FixTable(**pad.where, offers=offers_against(boss.crowd, rules.fix) if boss else ())
        case "drink" if pad.name == GUS_PAD:
            return Bar(**pad.where, drinks={FOR_GUS: Drink(dollars(bar.gus_price), ms(bar.takes_s))})
        case "drink":
            tonic = Drink(dollars(bar.tonic_price), ms(bar.takes_s), sobers=True)
            special = Drink(dollars(bar.special_price), ms(bar.takes_s), ms(bar.special_tipsy_s))
            return Bar(**pad.where, drinks={TONIC: tonic, SPECIAL: special})
    return pad
