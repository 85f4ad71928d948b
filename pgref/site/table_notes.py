"""The shipped tables' `source` and `confirmed` notes, marked for translation.

The catalogue is extracted from Python alone. A test keeps this list in step with the tables.
"""

from pgref.wording.catalogue import N_

TABLE_NOTES = (
    N_("The publisher's classic rulebook (English, 2009)"),
    N_("Read in the rulebook; no physical board was seen."),
    N_("Read in the rulebook."),
    N_("Read in the rulebook and in a player's summary."),
    N_("Public transcriptions of the cards"),
    N_(
        "Base cards: the majority of seven or eight transcriptions. New cards 01-50: two related transcriptions. 52+ to 60+: one, so marked disputed."
    ),
    N_(
        "Read in the rulebook and in a player's summary. One Chinese transcription has 1 oil for two players in Step 2; it is 2."
    ),
    N_("The publisher's classic rulebook (English, 2009) and FAQ"),
    N_("A Chinese walk-through of the 2020 edition, and boardgamers/powergrid"),
    N_("Reported: the Recharged rulebook itself was not opened."),
    N_("Public transcriptions of the board"),
    N_(
        "Classic: the majority of seven or eight transcriptions on every link. Recharged: two transcriptions."
    ),
    N_(
        "boardgamers/powergrid (MIT) and rkdarst/board-game-networks (CC BY 4.0); a transcription of the expansion sheet"
    ),
    N_("Two transcriptions of the links; every refill figure agrees in two sources."),
    N_("boardgamers/powergrid (MIT); set-up from the publisher's page"),
    N_("One transcription of the links. The Recharged socket counts have one source."),
    N_("One transcription of the links."),
    N_(
        "Classic: the majority of seven or eight transcriptions on every link. Recharged: two, which differ on the links marked disputed."
    ),
    N_("Two Chinese accounts of The New Power Plant Cards"),
    N_("Reported: the expansion's own sheet was not opened."),
    N_("A Chinese translation of the classic rulebook"),
    N_("Reported."),
    N_("boardgamers/powergrid"),
    N_("Practice in online play; no printed rule was found."),
    N_("Accounts of the Recharged rulebook"),
)
