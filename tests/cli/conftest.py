import pytest


@pytest.fixture
def no_charts(monkeypatch):
    """Drawing is most of a small sweep's time, and the report has tests of its own."""
    monkeypatch.setattr("floe.lab.report.charts.chart", lambda *_: "")
