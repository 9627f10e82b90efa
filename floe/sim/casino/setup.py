"""Works out the yacht's tables and its waiter's tray."""

from floe.sim.casino.drinks import CHAMPAGNE, Bar, Drink
from floe.sim.casino.tables import BlackjackTable, RouletteTable, SlotMachine
from floe.sim.core.pads import Pad
from floe.sim.core.units import dollars, ms
from floe.sim.terms import Terms

# The tiles that build a game.
GAME_TILES = ("slot_machine", "blackjack_table")


def aboard(terms: Terms, pad: Pad) -> Pad:
    """Any pad that is not the yacht's is given back as it is."""
    rules = terms.balance.casino
    factor = rules.later_chips_factor if terms.upgrades.stage > 1 else 1
    chips = tuple(dollars(chip) * factor for chip in rules.chips)
    match pad.does:
        case "roulette":
            return RouletteTable(**pad.where, chips=chips, rules=rules.roulette)
        case "blackjack":
            return BlackjackTable(**pad.where, chips=chips, rules=rules.blackjack)
        case "slots":
            return SlotMachine(**pad.where, chips=chips, rules=rules.slots)
        case "champagne":
            one = rules.champagne
            glass = Drink(chips[1], ms(one.takes_s), ms(one.tipsy_s), one.too_many, ms(one.within_s))
            return Bar(**pad.where, drinks={CHAMPAGNE: glass})
    return pad
