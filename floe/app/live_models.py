"""Takes up model files as they are saved, and tells the artist what came of each."""

import logging
import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from floe.app.sceneries import Sceneries
from floe.content.text import Words
from floe.kit.inspection import inspect
from floe.kit.recipe import Prop
from floe.render.model_files import Report, name_of
from floe.render.renderer import Renderer
from floe.ui.hud.news import News, Toast

log = logging.getLogger(__name__)

_BRIEF_S, _READING_S = 2.5, 10.0
_MOST_LISTED = 2


class LiveModels:
    def __init__(self, renderer: Renderer, sceneries: Sceneries, words: Words, news: News) -> None:
        self._renderer, self._library, self._sceneries = renderer, renderer.library, sceneries
        self._words, self._news = words, news
        # The last word on each file, which the next replaces.
        self._toasts: dict[Path, Toast] = {}
        self._known: dict[Path, Report] = {}
        self._tell_of_those_found()

    def update(self, dt: float) -> bool:
        """True if the scene must be set again, since it finds its chimneys, seats and hinges as it is set."""
        self._tell_of_those_found()
        if not (reports := self._library.poll(dt)):
            return False
        self._known = dict(self._library.reports)
        changed = frozenset().union(*(report.changed for report in reports))
        self._renderer.reload(changed)
        self._sceneries.reload(changed)
        self._tell_of([self._with_advice(report) for report in reports])
        return any(report.has_moved_spots for report in reports)

    def _tell_of_those_found(self) -> None:
        """The files that were there at the start, and any that a new scenery has too many copies of."""
        for path, report in self._library.reports.items():
            if self._known.get(path) is not report:
                self._known[path] = report
                if report.error:
                    self._tell([report], self._refusal(report, _READING_S))
                elif report.warnings:
                    self._tell([report], self._caution(report, "models.used"))

    def _with_advice(self, report: Report) -> Report:
        """Why a good file may still not look as its artist meant."""
        if report.error or report.is_removed:
            return report
        name, kit = name_of(report.path), self._renderer.profile.kit
        if (drawn := self._library.origin(name, kit)) != report.path:
            key = "models.overruled" if drawn else "models.for_low"
            return replace(report, warnings=(self._words(key, file=drawn), *report.warnings))
        asset, mesh = self._library.assets[name], self._library.rigged(name, kit)
        built_in = Prop(name, asset.place, asset.recipe, (), {})
        findings = inspect(mesh, prop=built_in, limbs_missing=asset.missing_limbs(mesh)).findings
        # Budgets are left to the viewer, or they would be told at every save.
        faults = [one.text for one in findings if one.is_fault and not one.kind.endswith("budget")]
        return replace(report, warnings=(*faults, *report.warnings))

    def _tell_of(self, reports: Sequence[Report]) -> None:
        words = self._words
        if plain := [report for report in reports if not (report.error or report.warnings)]:
            key = "models.removed" if plain[0].is_removed else "models.reloaded"
            title = words(
                key if len(plain) == 1 else "models.many", file=plain[0].path.name, count=len(plain)
            )
            self._tell(plain, Toast("check", title, cue="effect/news", seconds=_BRIEF_S))
        for report in reports:
            if report.error:
                self._tell([report], self._refusal(report, math.inf))
            elif report.warnings:
                self._tell([report], self._caution(report, "models.reloaded"))

    def _refusal(self, report: Report, seconds: float) -> Toast:
        lines = [_sentence(report.error)]
        if name_of(report.path) in self._library.assets:
            lines.append(self._words("models.last_good" if report.has_last_good else "models.built_in"))
        title = self._words("models.refused", file=report.path.name)
        return Toast("warning", title, "\n".join(lines), "effect/warning", seconds)

    def _caution(self, report: Report, key: str) -> Toast:
        lines = [_sentence(warning) for warning in report.warnings]
        if unlisted := lines[_MOST_LISTED:]:
            log.warning("%s: %s", report.path, "\n".join(unlisted))
            lines[_MOST_LISTED:] = [self._words("models.more", count=len(unlisted))]
        title = self._words(key, file=report.path.name)
        return Toast("warning", title, "\n".join(lines), "effect/news", _READING_S)

    def _tell(self, reports: Iterable[Report], toast: Toast) -> None:
        paths = [report.path for report in reports]
        self._news.interrupt(toast, instead_of=[self._toasts[path] for path in paths if path in self._toasts])
        self._toasts |= dict.fromkeys(paths, toast)
        log.warning("%s", "\n".join(filter(None, (toast.text, toast.detail))))


def _sentence(clause: str) -> str:
    return clause[:1].upper() + clause[1:].removesuffix(".") + "."
