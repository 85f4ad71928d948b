"""Any city may be connected for a flat fee, in place of its route."""

from pgref.engine.hooks import Rule
from pgref.engine.sites import Bypass, Sites
from pgref.tables.schema import Amount


class GeneralConnection(Rule):
    clause: str = "australia-general-connection"
    fee: Amount

    def survey(self, sites: Sites) -> None:
        sites.bypass = Bypass(self.clause, self.fee, sites.network.index)
