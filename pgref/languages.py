"""The languages that pgref speaks, and the tags that ask for them."""

import re

from pgref.findings import InputError

LANGUAGES = {"en": "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"}
_TRADITIONAL_REGIONS = {"tw", "hk", "mo", "taiwan", "traditional"}


def match_language(tag: str) -> str | None:
    """The language meant by a tag or a locale name, such as `zh_TW.UTF-8`."""
    primary, *rest = re.split(r"[^a-z]+", tag.strip().lower())
    if primary in ("zh", "chinese"):
        traditional = "hant" in rest or ("hans" not in rest and _TRADITIONAL_REGIONS & set(rest))
        return "zh-Hant" if traditional else "zh-Hans"
    return primary if primary in LANGUAGES else None


def parse_languages(text: str) -> tuple[str, ...]:
    """One language, or two joined by `+`."""
    matches = [match_language(tag) for tag in text.split("+")]
    if None in matches or len(matches) > 2:
        raise InputError("unknown-language", word=text, choices=list(LANGUAGES))
    return tuple(dict.fromkeys(filter(None, matches)))
