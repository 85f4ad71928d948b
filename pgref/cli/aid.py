"""`pgref aid`: the site's player aid, as one file to print."""

from pgref.cli.site import tell
from pgref.session.subject import Subject
from pgref.site.aid import aid_document
from pgref.site.games import Choice
from pgref.terminal.output import write
from pgref.wording.catalogue import N_

_OTHER_WORK = N_(
    "{file} would be overwritten, and is not a player aid just as pgref wrote it. Give --out another name."
)


def aid(subject: Subject, out: str = "aid.html") -> None:
    rules, _ = subject.rules()
    if subject.players:
        rules.require_covered(subject.players)
    page = aid_document(Choice(rules, subject.players), subject.voice.languages)
    if out == "-":
        write(page, is_file=True)
    else:
        subject.need_files(out).save_picture(out, page, refusal=_OTHER_WORK)
        tell(
            subject, N_("The player aid is in {out}. Open it in a browser, and print it."), out=out
        )
