"""Every prop, by name."""

from floe.kit.props import (
    buildings,
    campaigns,
    catchers,
    dishes,
    dock,
    dock_gear,
    faces,
    farm,
    farm_buildings,
    garden,
    goods,
    guides,
    hall,
    hall_roof,
    hot_spring,
    icons,
    kiosk,
    landmarks,
    meadow,
    menu_icons,
    nature,
    ornaments,
    pastime_icons,
    publicity,
    quay,
    restaurant_icons,
    road,
    stalls,
    sushi_bar,
    symbols,
    walls,
    wildlife,
    works,
    yacht,
)
from floe.kit.recipe import Prop

FAMILIES = (
    buildings,
    campaigns,
    catchers,
    dishes,
    dock,
    dock_gear,
    faces,
    farm,
    farm_buildings,
    garden,
    goods,
    guides,
    hall,
    hall_roof,
    hot_spring,
    icons,
    kiosk,
    landmarks,
    meadow,
    menu_icons,
    nature,
    ornaments,
    pastime_icons,
    publicity,
    quay,
    restaurant_icons,
    road,
    stalls,
    sushi_bar,
    symbols,
    walls,
    wildlife,
    works,
    yacht,
)


def catalogue() -> dict[str, Prop]:
    props: dict[str, Prop] = {}
    for family in FAMILIES:
        for entry in vars(family).values():
            if isinstance(entry, Prop) and props.setdefault(entry.name, entry) is not entry:
                raise ValueError(f"two props are named {entry.name!r}")
    return props
