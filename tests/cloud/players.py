"""The two kinds of client that the tests use: a copy of the game, and bare HTTP."""

import io
import secrets
import time
from functools import cache

import httpx
from PIL import Image

from floe.cloud.client.cloud import Cloud
from floe.cloud.client.copies import store_of
from floe.content.rulebook import load_rulebook
from floe.save.format import encode
from floe.save.snapshot import capture, restore
from floe.sim.cafe.game import Cafe
from floe.sim.game import Game

rules = cache(load_rulebook)


class Device:
    """A data folder, and the game's own client."""

    def __init__(self, folder, address):
        self.folder, self.cloud = folder, Cloud(folder, address)

    def reopen(self, address=None):
        """As after a crash: there is no last sync."""
        self.cloud = Cloud(self.folder, address or self.cloud.address)

    def join(self, other):
        return self.cloud.link(other.cloud.link_code().result().code).result()

    def play(self, seconds, slot="market", seed=1):
        saved = self.saved(slot)
        game = restore(saved, rules()) if saved else (Cafe if slot == "cafe" else Game).new(rules(), seed)
        game.advance(seconds * 1000)
        contents = capture(game)
        contents.saved_at = time.time()
        store_of(self.folder, slot).write(contents)

    def restart(self, slot="market"):
        self.cloud.start_over(slot)
        store_of(self.folder, slot).erase()

    def saved(self, slot="market"):
        return store_of(self.folder, slot).look().contents

    def seconds(self, slot="market"):
        return (saved := self.saved(slot)) and saved.progress.played_ms // 1000

    def sync(self):
        """Gives the notices. Being offline is not an error here."""
        assert self.cloud.sync_now().wait(60)
        return self.cloud.update(0)


class Caller(httpx.Client):
    def __init__(self, address, **headers):
        super().__init__(base_url=f"{address}/v1", headers=headers, trust_env=False, verify=False, timeout=60)

    def signed_in(self, name=""):
        self.token = self.post("accounts", json={"name": name}).raise_for_status().json()["token"]
        self.headers["Authorization"] = f"Bearer {self.token}"
        return self

    def at(self, address):
        return Caller(address, Authorization=self.headers["Authorization"])

    def write(self, save, after=0, slot="market"):
        return self.put(f"saves/{slot}", params={"after": after}, content=save)

    def report(self, report_id=None, **fields):
        report = {"kind": "bug", "note": "The fish is stuck"} | fields
        return self.put(f"reports/{report_id or secrets.token_hex(10)}", json=report)


@cache
def a_save(seed=1):
    return encode(capture(Game.new(rules(), seed)))


def a_picture():
    file = io.BytesIO()
    Image.new("RGB", (8, 8), "red").save(file, "PNG")
    return file.getvalue()


def refusal(response):
    return response.status_code, response.json()["reason"]
