"""Sushi Chef's counter, which is seen from close up."""

from floe.kit.props.shift import icons

FAMILIES = (icons,)
