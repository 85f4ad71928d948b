"""Adding the referee to a site. None of this runs in the browser."""

from pgref.referee.publishing.offline import retire
from pgref.referee.publishing.publication import Publication

__all__ = ["Publication", "retire"]
