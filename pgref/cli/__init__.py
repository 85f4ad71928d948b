"""The command line: a thin front on `pgref.answers`."""


def main() -> None:
    # Imported late, so that `pgref.cli.terminal` and its like load without typer.
    from pgref.cli.app import main as run

    raise SystemExit(run())
