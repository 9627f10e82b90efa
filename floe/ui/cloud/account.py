"""The account: a server, a way in to it, and how syncing stands."""

import time
from collections.abc import Callable
from typing import Any, Protocol

from floe.cloud.client.cloud import Cloud
from floe.cloud.client.notices import Status
from floe.cloud.client.worker import Reply
from floe.cloud.plain import one_line
from floe.cloud.protocol import MOST_NAME_LETTERS, Account, CloudError, LinkCode, Reason, ServerInfo, SlotName
from floe.render.canvas import CENTRE
from floe.ui import widgets
from floe.ui.cloud import wording
from floe.ui.cloud.badge import draw_dot
from floe.ui.cloud.confirm import Confirm
from floe.ui.fields.field import Field
from floe.ui.fields.form import Form, say
from floe.ui.frame import Rect, Ui
from floe.ui.panel import Column, Panels
from floe.ui.text import label, legible
from floe.ui.widgets import GAP, MEDIUM, SMALL, Kind

_MOST_ADDRESS_LETTERS, _MOST_CODE_LETTERS = 200, 20
_BESIDE = 150


class Link(Protocol):
    cloud: Cloud
    # In a visit that began with `--start` or `--bot`.
    is_barred: bool

    def connect(self, address: str) -> None:
        """Raises CloudError for an address that will not do."""

    def open_chooser(self, slot: SlotName) -> None: ...

    def open_scoreboard(self) -> None: ...


class AccountPanel(Form):
    name, width = "account", 560

    def __init__(self, panels: Panels, link: Link) -> None:
        super().__init__(panels)
        self._link, cloud = link, link.cloud
        self._address = Field("address", _MOST_ADDRESS_LETTERS, cloud.address)
        self._name = Field("name", MOST_NAME_LETTERS, cloud.account.name if cloud.account else "")
        self._code = Field("code", _MOST_CODE_LETTERS)
        self._about = cloud.about() if cloud.address else None
        self._greeted: Reply[ServerInfo] | None = None
        # What the server has been asked, and the key of the words for the wait.
        self._asked: Reply[Any] | None = None
        self._doing = self._problem = ""
        self._link_code, self._code_ends = "", 0.0

    def close(self) -> None:
        super().close()
        self._link.cloud.cancel_sign_in()

    def fill(self, ui: Ui, column: Column) -> None:
        cloud = self._link.cloud
        self._hear(ui)
        if self._link.is_barred:
            say(ui, column, ui.words("account.barred"))
        elif self._doing == "browser":
            say(ui, column, ui.words("account.doing.browser"), align=CENTRE, gap=18)
            if widgets.button(ui, "cancel", column.next().columns(3, 0)[1], ui.words("cloud.cancel")):
                cloud.cancel_sign_in()
        elif cloud.account:
            self._signed_in(ui, column, cloud, cloud.account)
        else:
            self._signed_out(ui, column, cloud)
        if self._doing and self._doing != "browser":
            say(ui, column, ui.words(f"account.doing.{self._doing}"), color=ui.skin.faint, align=CENTRE)
        say(ui, column, self._problem, color=ui.skin.danger, align=CENTRE)

    def _ask(self, doing: str, ask: Callable[[], Reply[Any]]) -> None:
        if not self._asked:
            self._asked, self._doing, self._problem = ask(), doing, ""

    def _hear(self, ui: Ui) -> None:
        if not (reply := self._asked) or not reply.is_done:
            return
        self._asked, self._doing = None, ""
        if reply.error:
            self._refuse(ui, reply.error)
            return
        ui.cues.append("effect/synced")
        if isinstance(reply.value, LinkCode):
            self._link_code = one_line(reply.value.code)[:_MOST_CODE_LETTERS]
            self._code_ends = time.time() + min(reply.value.lasts_s, 3600)
        elif isinstance(reply.value, Account):
            self._name.replace(reply.value.name)
            self._code.replace("")

    def _refuse(self, ui: Ui, error: CloudError) -> None:
        if error.reason is not Reason.CANCELLED:
            self._problem = wording.why(ui.words, error)
            ui.cues.append("effect/ui_deny")

    def _signed_out(self, ui: Ui, column: Column, cloud: Cloud) -> None:
        words, about = ui.words, self._about
        info = about.value if about else None
        if info and about is not self._greeted:
            # The focus moves on from the address.
            self._greeted = about
            ui.focus = "browser" if info.provider else self._name.name
            ui.cues.append("effect/news")
        say(ui, column, words("account.signed_out" if info else "account.intro"), gap=14)
        is_leaving = bool(cloud.address) and not self._address.text.strip()
        if self._entry(ui, column, self._address, "disconnect" if is_leaving else "connect", main=not info):
            self._connect(ui)
        elif info:
            self._ways_in(ui, column, cloud, has_provider=info.provider is not None)
        elif about and about.error:
            say(ui, column, wording.why(words, about.error), color=ui.skin.danger, align=CENTRE)
        elif about:
            say(ui, column, words("account.doing.asking"), color=ui.skin.faint, align=CENTRE)

    def _connect(self, ui: Ui) -> None:
        try:
            self._link.connect(self._address.text)
        except CloudError as error:
            self._refuse(ui, error)
            return
        cloud = self._link.cloud
        self._address.replace(cloud.address)
        self._name.replace(cloud.account.name if cloud.account else self._name.text)
        self._about, self._asked = cloud.about() if cloud.address else None, None
        self._doing = self._problem = ""

    def _ways_in(self, ui: Ui, column: Column, cloud: Cloud, has_provider: bool) -> None:
        if has_provider:
            if widgets.button(ui, "browser", column.next(gap=14), ui.words("account.browser"), "main"):
                self._ask("browser", lambda: cloud.sign_in(farewell=ui.words("account.farewell")))
        elif self._entry(ui, column, self._name, "create", main=True):
            self._ask("asking", lambda: cloud.sign_in(self._name.text))
        if self._entry(ui, column, self._code, "join", idle_at=""):
            self._ask("asking", lambda: cloud.link(self._code.text))

    def _signed_in(self, ui: Ui, column: Column, cloud: Cloud, account: Account) -> None:
        words = ui.words
        _draw_the_state(ui, column.next(66), cloud)
        for slot in cloud.conflicts:
            text = words("account.choose", slot=wording.slot_name(words, slot))
            if widgets.button(ui, f"choose {slot}", column.next(), text, "main"):
                self._link.open_chooser(slot)
        for slot, reason in cloud.troubles.items():
            text = f"{wording.slot_name(words, slot)}: {wording.why(words, CloudError(reason))}"
            say(ui, column, text, SMALL, ui.skin.danger)
        sync, scores = column.next(gap=14).columns(2, GAP)
        if widgets.button(ui, "sync", sync, words("account.sync"), icon="cloud"):
            self._ask("asking", cloud.sync_now)
        if widgets.button(ui, "scores", scores, words("scoreboard.title"), icon="trophy"):
            self._link.open_scoreboard()
        if self._entry(ui, column, self._name, "rename", idle_at=account.name):
            self._ask("asking", lambda: cloud.rename(self._name.text))
        if widgets.button(ui, "add device", column.next(gap=14), words("account.add_device"), icon="plus"):
            self._ask("asking", cloud.link_code)
        if (left_s := self._code_ends - time.time()) > 0:
            line = column.next(50, gap=2)
            label(ui, legible(ui, self._link_code), line.x, line.y, 46, align=CENTRE, room=line.width)
            text = words("account.code", server=cloud.address, left=words.clock(left_s))
            say(ui, column, text, SMALL, ui.skin.faint, CENTRE, gap=14)
        self._ways_out(ui, column, cloud, account)

    def _ways_out(self, ui: Ui, column: Column, cloud: Cloud, account: Account) -> None:
        def leave(how: Callable[[], Reply[None]]) -> None:
            self._asked, self._code_ends = None, 0
            self._ask("asking", how)
            self._about = cloud.about()

        out, delete = column.next().columns(2, GAP)
        if widgets.button(ui, "sign out", out, ui.words("account.sign_out"), icon="door"):
            if account.has_provider or account.devices > 1:
                leave(cloud.sign_out)
            else:
                self.panels.open(Confirm("account.last_device", lambda: leave(cloud.sign_out)))
        if widgets.button(ui, "delete", delete, ui.words("account.delete"), icon="bin"):
            self.panels.open(Confirm("account.deleting", lambda: leave(cloud.delete_account)))

    def _entry(
        self,
        ui: Ui,
        column: Column,
        field: Field,
        deed: str,
        *,
        main: bool = False,
        idle_at: str | None = None,
    ) -> bool:
        """A field and its button. True when that or Enter is pressed, unless the text is `idle_at`."""
        say(ui, column, ui.words(f"fields.{field.name}.title"), SMALL, ui.skin.faint, gap=4)
        line = column.next(gap=14)
        is_entered = self.field(ui, field, line._replace(width=line.width - _BESIDE - GAP), main)
        enabled = field.text.strip() != idle_at
        kind: Kind = "main" if main else "plain"
        beside = line._replace(left=line.right - _BESIDE, width=_BESIDE)
        is_pressed = widgets.button(ui, deed, beside, ui.words(f"account.{deed}"), kind, enabled=enabled)
        if is_entered:
            ui.cues.append("effect/ui_press" if enabled else "effect/ui_deny")
        return is_pressed or (is_entered and enabled)


def _draw_the_state(ui: Ui, rect: Rect, cloud: Cloud) -> None:
    words, status, left, room = ui.words, cloud.status, rect.left + 62, rect.width - 76
    widgets.plate(ui, rect, ui.skin.well, 16, lift=0)
    draw_dot(ui, status, rect.left + 32, rect.y, 1.6)
    when = wording.ago(words, cloud.synced_at or 0) if status is Status.SYNCED else ""
    label(
        ui, words(f"account.state.{status.name.lower()}", when=when), left, rect.y - 12, MEDIUM - 1, room=room
    )
    devices = cloud.account.devices if cloud.account else 1
    where = words("account.devices" if devices > 1 else "account.device", server=cloud.address, count=devices)
    label(ui, where, left, rect.y + 13, SMALL, ui.skin.faint, room=room)
