"""All that can be put in the studio."""

from floe.kit.assets import Kind
from floe.render.library import Library
from floe.viewer.folk import FanSubject, PieceSubject, people
from floe.viewer.subject import CreatureSubject, ModelSubject, Subject

_BY_KIND = {Kind.PROP: ModelSubject, Kind.CREATURE: CreatureSubject, Kind.PIECE: PieceSubject}


def subjects(library: Library) -> dict[str, Subject]:
    """Every prop, creature, person and piece of a person, by name."""
    models = [subject_for(library, name) for name in library.assets]
    return {subject.name: subject for subject in (*people(library), FanSubject(), *models)}


def subject_for(library: Library, asset: str) -> ModelSubject:
    return _BY_KIND[library.assets[asset].kind](library, asset)
