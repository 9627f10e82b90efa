"""Sushi Chef's counter, which is seen from close up."""

from floe.kit.props.shift import chef, dishes, icons, ingredients, room, stations

FAMILIES = (chef, dishes, icons, ingredients, room, stations)
