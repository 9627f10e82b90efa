"""Draws the fans."""

from floe.render.stage import Stage


class Throng:
    def __init__(self, stage: Stage) -> None:
        self.root = stage.scene.attach_new_node("throng")
        self.drawn = 0

    def flush(self) -> None:
        pass
