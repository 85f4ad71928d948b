"""Which language a question is in."""

from pgref.folding import normalise, simplified_forms

# Big5 lists the characters in everyday Traditional use first; a few Simplified ones come later.
_LAST_EVERYDAY_BIG5 = b"\xc6\x7e"
# Written Cantonese is nearly always in Traditional characters.
_CANTONESE = set("嘅唔咗冇佢啲嘢咁喺哋攞乜咩嗰")


def _is_only_simplified(character: str) -> bool:
    code = character.encode("big5", "ignore")
    return not code or code > _LAST_EVERYDAY_BIG5


def language_of(question: str, usual: str = "en") -> str:
    """`usual` decides where the characters suit both scripts, or there are no words at all."""
    text = normalise(question)
    chinese = [character for character in text if "\u3400" <= character <= "\u9fff"]
    if not chinese:
        return "en" if any(map(str.isalpha, text)) else usual
    forms = simplified_forms()
    simplified = set(forms.values())
    lean = sum(c in forms for c in chinese)
    lean -= sum(c in simplified and _is_only_simplified(c) for c in chinese)
    if lean:
        return "zh-Hant" if lean > 0 else "zh-Hans"
    if usual.startswith("zh"):
        return usual
    return "zh-Hant" if _CANTONESE.intersection(chinese) else "zh-Hans"
