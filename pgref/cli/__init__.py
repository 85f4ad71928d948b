"""The command line: a thin front on `pgref.session`."""

import gc
import os


def main() -> None:
    # A query is over in a moment, and collecting garbage would take a tenth of it. Commands that
    # keep running turn the collector back on.
    gc.disable()
    # Otherwise pydantic reads every installed package's metadata, looking for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    from pgref.cli.app import main as run

    status = run()
    gc.freeze()
    raise SystemExit(status)
