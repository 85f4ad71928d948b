"""The rules in words: the one text that the terminal, the search and the site all draw on.

    >>> from pgref.rulebook import passage, plain
    >>> plain(passage("city-slots", "en").text)[:33]
    'A city holds one house in Step 1,'

`pgref.tables.clauses` has the ids, numbers, chapters, scopes and standings. Here:

- `passage(id, language, rules, link)`: a clause's `title`, `text` (Markdown: one-line paragraphs,
  lists, tables and links), `examples` and `misreadings`. The text covers both editions wherever
  they differ, and takes its figures from `rules`. Names from a user's tables arrive escaped.
  Where a group's own tables change it, the text says so (`house_rule`, `switched`), and `source`
  and `standing_in` credit whichever table the figures come from.
- `plain(text)` takes the links off. `words_only(passage.entry.text)` is the quick way to index a
  clause, as it reads no figures. `escape(text)` makes a user's words safe in Markdown.
- `chapter_title`, `source_name`, and `about` for the book's title, the notice, the credits and
  each standing's name and meaning.
- `overriding(id, rules.in_play)`: the clauses to show before that one.
- `glossary()`, `term` and `ambiguities()`: the terms and their other names.
"""

from pgref.rulebook.book import Passage, chapter_title, overriding, passage, source_name
from pgref.rulebook.markup import escape, plain, words_only
from pgref.rulebook.prose import about
from pgref.rulebook.terms import Ambiguity, Concept, ambiguities, glossary, term

__all__ = [
    "Ambiguity",
    "Concept",
    "Passage",
    "about",
    "ambiguities",
    "chapter_title",
    "escape",
    "glossary",
    "overriding",
    "passage",
    "plain",
    "source_name",
    "term",
    "words_only",
]
