from tests.app.booth import booth, shared_booth  # noqa: F401
