"""Everyone in the Undertow."""

from floe.kit.creatures.anatomy import Creature
from floe.kit.creatures.club import band, family, locals_, octopuses, regulars, staff

LOCALS: dict[str, Creature] = {
    "club_cod": locals_.COD,
    "club_angelfish": locals_.ANGELFISH,
    "club_walrus": locals_.WALRUS,
    "club_starfish": locals_.STARFISH,
    "club_whelk": locals_.WHELK,
    "club_scallop": locals_.SCALLOP,
}
CLUB: dict[str, Creature] = {
    "eddie": family.EDDIE,
    "harry": family.HARRY,
    "tommy": family.TOMMY,
    "guard": family.GUARD,
    "inky": octopuses.INKY,
    "al": staff.AL,
    "velvet": staff.VELVET,
    "shrimp_waiter": staff.WAITER,
    "gus": regulars.GUS,
    "sardines": regulars.SARDINES,
    "doc": regulars.DOC,
    "band_trumpet": band.SEAHORSE,
    "band_sax": band.GROUPER,
    "band_piano": band.TURTLE,
    "band_bass": band.CRAB,
    "band_drums": octopuses.DRUMMER,
    **LOCALS,
}
