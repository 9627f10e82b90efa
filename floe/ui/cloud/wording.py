"""The cloud's states, refusals and slots, in the player's words."""

import math
import time

from floe.cloud.client.notices import Status
from floe.cloud.protocol import SLOT_NAMES, CloudError, SlotName
from floe.content.text import Words

_JUST_NOW_S = 5


def why(words: Words, error: CloudError) -> str:
    return words(f"cloud.why.{error.reason}", wait=minutes(words, error.wait_s))


def minutes(words: Words, seconds: float) -> str:
    """Rounded up. The figure is a server's, and may be anything."""
    count = math.ceil(min(seconds, 86_400) / 60)
    return words("numbers.minutes", count=count) if count > 1 else words("cloud.a_minute")


def in_a_word(words: Words, status: Status) -> str:
    return words(f"cloud.status.{status.name.lower()}")


def ago(words: Words, moment: float) -> str:
    seconds = min(time.time() - moment, time.time())
    return (
        words("cloud.ago", time=words.duration(seconds))
        if seconds >= _JUST_NOW_S
        else words("cloud.just_now")
    )


def slot_name(words: Words, slot: SlotName) -> str:
    return words("cafe.name") if slot == "cafe" else words("cloud.slot", number=SLOT_NAMES.index(slot) + 1)


def stage_of(words: Words, stage: int) -> tuple[str, str]:
    """Its icon and name. Any after the campaign's is the café."""
    if f"stages.{stage}.name" in words.lines:
        return words(f"stages.{stage}.icon"), words(f"stages.{stage}.name")
    return "cafe", words("cafe.name")
