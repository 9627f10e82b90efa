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
    goods,
    guides,
    hot_spring,
    icons,
    landmarks,
    menu_icons,
    nature,
    pastime_icons,
    quay,
    restaurant_icons,
    road,
    stalls,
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
    goods,
    guides,
    hot_spring,
    icons,
    landmarks,
    menu_icons,
    nature,
    pastime_icons,
    quay,
    restaurant_icons,
    road,
    stalls,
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
