"""A report as files: a page of Markdown that is ready to be an issue, and its attachments."""

import re
from datetime import UTC, datetime

from floe.cloud.plain import one_line, plain
from floe.cloud.protocol import ATTACHMENT_DAYS, Report, picture_suffix

PAGE = "report.md"
_TITLE_LETTERS = 70


def dossier(report_id: str, sent_at: float, report: Report, is_expired: bool = False) -> dict[str, bytes]:
    """The files by name. Everything that a player wrote is inside code marks, where Markdown does nothing."""
    picture = f"picture{picture_suffix(report.picture)}"
    parts = [
        f"# {report.kind.capitalize()}: {_span(headline(report))}",
        f"Report {report_id}, {when(sent_at)} UTC.",
        _block(report.note),
    ]
    if report.picture:
        parts.append(f"![The game as the player saw it]({picture})")
    if report.replay or report.save:
        parts.append("## To see it again")
    if report.replay:
        parts.append("`floe replay replay.json` reruns [the last minutes](replay.json) on the same version.")
    if report.save:
        parts.append("`floe play --start save.json` opens [the game as it was](save.json).")
    if is_expired:
        parts.append(f"Its attachments were deleted after {ATTACHMENT_DAYS} days.")
    for heading, facts in (("Details", report.details), ("Game state", report.state)):
        if facts:
            lines = (f"{one_line(name)}: {one_line(value)}" for name, value in facts.items())
            parts += [f"## {heading}", _block("\n".join(lines))]
    if report.errors:
        parts += ["## Errors", *map(_block, report.errors)]
    files = {picture: report.picture, "save.json": report.save, "replay.json": report.replay}
    return {PAGE: "\n\n".join(parts).encode() + b"\n"} | {name: data for name, data in files.items() if data}


def headline(report: Report) -> str:
    line = one_line(report.note)
    return line if len(line) <= _TITLE_LETTERS else line[: _TITLE_LETTERS - 3] + "..."


def when(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).strftime("%Y-%m-%d %H:%M")


def _span(text: str) -> str:
    ticks = _more_ticks_than(text, 1)
    return f"{ticks} {text} {ticks}" if "`" in text or not text else f"`{text}`"


def _block(text: str) -> str:
    text = plain(text)
    fence = _more_ticks_than(text, 3)
    return f"{fence}text\n{text}\n{fence}"


def _more_ticks_than(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
