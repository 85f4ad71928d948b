from tests.sitting import file, game, sit  # noqa: F401
