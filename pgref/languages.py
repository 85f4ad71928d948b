"""The languages that pgref speaks, and the tags that ask for them."""

import re

from pgref.findings import InputError

LANGUAGES = {"en": "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"}
_TRADITIONAL = {"hant", "tw", "hk", "mo", "taiwan", "traditional"}
# A region may stand alone, as in `--lang tw`.
_CHINESE = {"zh", "chinese", "hans", "hant", "cn", "tw", "hk", "simplified", "traditional"}
_IN_CHINESE = {"en": "英", "zh-Hant": "繁|正[體体]|[臺台]|港", "zh-Hans": "[简簡中汉漢华華]"}


def match_language(tag: str) -> str | None:
    """The language meant by a tag, a locale name such as `zh_TW.UTF-8`, or a name such as 繁體."""
    if not tag.isascii():
        return next(
            (language for language, cue in _IN_CHINESE.items() if re.search(cue, tag)), None
        )
    primary, *_ = parts = re.split(r"[^a-z]+", tag.strip().lower())
    if primary in _CHINESE:
        return "zh-Hant" if "hans" not in parts and _TRADITIONAL & set(parts) else "zh-Hans"
    return "en" if primary in ("en", "english") else None


def parse_languages(text: str) -> tuple[str, ...]:
    """One language, or two joined by `+`."""
    matches = [match_language(tag) for tag in re.split("[+＋]", text)]
    if None in matches or len(matches) > 2:
        raise InputError("unknown-language", word=text, choices=list(LANGUAGES))
    return tuple(dict.fromkeys(filter(None, matches)))
