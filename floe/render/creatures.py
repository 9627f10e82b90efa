"""Draws the wrestlers and the sea creatures."""

from floe.render.stage import Stage


class Creatures:
    def __init__(self, stage: Stage) -> None:
        self.root = stage.scene.attach_new_node("creatures")
        self.drawn = 0

    def flush(self) -> None:
        pass
