"""The server that the player has set up, if any, and the ways in to its screens."""

import logging
from pathlib import Path
from typing import TYPE_CHECKING

from floe.app.online.arrivals import Arrivals
from floe.app.online.reporter import Reporter
from floe.cloud.address import server_address
from floe.cloud.client.cloud import Cloud
from floe.cloud.protocol import CloudError, Score, SlotName
from floe.save.ranking import is_ranked
from floe.save.slot import look_at_slots
from floe.ui.cloud.account import AccountPanel
from floe.ui.cloud.scoreboard import Scoreboard

if TYPE_CHECKING:
    from floe.app.switchboard import Switchboard

log = logging.getLogger(__name__)


class Online:
    def __init__(self, app: "Switchboard", folder: Path, is_barred: bool = False) -> None:
        """One that `is_barred` has no server, whatever the settings say, but can save reports."""
        self._app, self._folder, self.is_barred = app, folder, is_barred
        # Read from the slots when they are first wanted.
        self._saved_bests: list[Score] | None = None
        try:
            self.use(Cloud(folder, "" if is_barred else app.settings.server))
        except CloudError as error:
            log.warning("The server in the settings is not used (%s).", error.reason)
            self.use(Cloud(folder))
        self.reporter = Reporter(app, lambda: self.cloud)

    def connect(self, address: str) -> None:
        """With no address, to nothing. Raises CloudError for one that will not do."""
        if (address := server_address(address)) != self.cloud.address:
            self.cloud.close(0)
            self.use(Cloud(self._folder, address))
        self._app.settings.server = address

    def update(self, dt: float) -> None:
        if self.cloud.account:
            self._offer_the_best()
        self._arrivals.update(dt)
        self.reporter.update(dt)
        self._app.ui.cloud = self.cloud.status

    def close(self) -> None:
        """After the last save is on disk."""
        if self.cloud.account:
            self._offer_the_best()
        self.cloud.close()

    def open_account(self) -> None:
        self._app.panels.open(AccountPanel(self._app.panels, self))

    def open_chooser(self, slot: SlotName) -> None:
        self._arrivals.open_chooser(slot)

    def open_scoreboard(self) -> None:
        playing, self._saved_bests = self._app.playing, None
        is_unranked = playing is not None and not is_ranked(playing.game)
        self._app.panels.open(Scoreboard(self.cloud, self._offer_the_best(), is_unranked, self.open_account))

    def open_report(self) -> None:
        """In place of the settings. A server takes reports only from those who are signed in."""
        if self.cloud.address and not self.cloud.account:
            self.open_account()
            return
        if settings := self._app.panels.top:
            settings.close()
        self.reporter.open()

    def use(self, cloud: Cloud) -> None:
        self.cloud, self._arrivals, self._saved_bests = cloud, Arrivals(self._app, cloud), None

    def _offer_the_best(self) -> Score | None:
        """Of the ranked games on this device."""
        if self._saved_bests is None:
            saves = (found.contents for found in look_at_slots(self._app.keeper.folder) if found.contents)
            ranked = (saved.progress for saved in saves if not saved.is_unranked)
            self._saved_bests = [Score(saved.most_held_cents, saved.stage) for saved in ranked]
        bests = self._saved_bests.copy()
        if (playing := self._app.playing) and is_ranked(playing.game):
            bests.append(Score(playing.game.world.wallet.most_held, playing.game.world.stage))
        if not bests:
            return None
        best = Score(max(each.best_cents for each in bests), max(each.stage for each in bests))
        self.cloud.offer_score(best.best_cents, best.stage)
        return best
