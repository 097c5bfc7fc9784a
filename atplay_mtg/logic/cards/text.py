"""Oracle text made regular: one line per ability, `~` for the card itself, and tokens."""

import re
from functools import lru_cache
from itertools import chain
from typing import Any

LONGEST_TEXT = 4_000

_TOKEN = re.compile(
    r"""«[^»]*» | \{[^{}\s]*\} | [+-]?[\dx*]+/[+-]?[\dx*]+ | \d{1,3}(?:,\d{3})+
    | '(?:s|re|ve)\b | \w+n't | and/or | \w+(?:-\w+)* | \S""",
    re.VERBOSE | re.IGNORECASE,
)
_PLURAL_POSSESSIVE = re.compile(r"'(?<=s')(?= [a-z])")
_REMINDER = re.compile(r" ?\([^()]*\)")
_SELF = re.compile(
    r"[Tt]his (?:creature|artifact|enchantment|land|planeswalker|permanent|spell|card|token"
    r"|battle|Aura|Equipment|Vehicle|Saga|Class|Case|Siege|Spacecraft|Mount|Room|Fortification)\b"
)
_CAPITALISED = r"[A-Z][\w'-]*(?: (?:(?:of|the|to|in|from|for) ){0,2}[A-Z][\w'-]*)*"
_NAMED = re.compile(rf"(?<=named )({_CAPITALISED}(?:, (?:the )?{_CAPITALISED})?)")
_TOKEN_NAME = re.compile(rf"(?<=reate )({_CAPITALISED}(?:, {_CAPITALISED})?)(?=, a legendary)")
_NAME_MARK = "\0"
_NOT_AS_A_TYPE = r"(?<!\ba )(?<!\ban )(?:(?<=that target )|(?<!arget ))(?<!ther )(?<!\b[Ee]ach )"
_OWN_NAME = re.compile(
    rf"«[^»]*»|(?=\0){_NOT_AS_A_TYPE}(?<![\w-])\0(?![\w-]| planeswalker| creature)"
)
_QUOTE = re.compile(r'"([^"]*)"')
_NEEDLESS_SPACE = re.compile(r" (?:(?=[.,:]|'s\b)|(?<=\} )(?=\{))")
_CONTINUES = re.compile(r"•|(?:\{P\})+ —|\d+(?:[—-]\d+|\+)? \|")
_LABEL = re.compile(r"(?:^|(?<=• ))([A-Z.][^—•:{}\"\d]{1,45}|Descend \d) — (?!•)")
# Labels that carry rules, unlike ability words and flavor words (CR 207.2c, 207.2d).
_MEANINGFUL = re.compile(
    r"[IVX]+(?:, [IVX]+)*|Boast|Companion|Exhaust|Forecast|Max speed|Power-up|Prize|Solved"
    r"|To solve|Visit|.*\b[Cc]hooses?\b.*"
)


class Inset(str):
    """A token that a definition has already read. Printed text never gives one."""

    category: str
    value: Any
    words: str  # What it stands for, to label a question.


@lru_cache(maxsize=4096)
def tokenize(text: str) -> tuple[str, ...]:
    """Lower-case words, symbols and punctuation. A name, in `«»`, keeps its case."""
    text = _PLURAL_POSSESSIVE.sub("'s", text.replace("\u2212", "-"))
    # Only a name has spaces in it.
    return _tokens_in(text) if "«" in text else tuple(chain(*map(_tokens_in, text.split())))


@lru_cache(maxsize=4096)
def _tokens_in(text: str) -> tuple[str, ...]:
    return tuple([token if token[0] == "«" else token.lower() for token in _TOKEN.findall(text)])


def printed_lines(text: str) -> list[str]:
    """A text's abilities, without reminder text. Modes and table rows join the line above."""
    lines: list[str] = []
    text = text.replace("\u2019", "'")
    for raw in (_REMINDER.sub("", text) if "(" in text else text).split("\n"):
        if line := raw.strip():
            if lines and _CONTINUES.match(line):
                lines[-1] += " " + line
            else:
                lines.append(line)
    return lines


def normalize(line: str, name: str = "", *, legendary: bool = False) -> str:
    """A printed line as the grammar reads it."""
    if "named " in line:
        line = _NAMED.sub(
            r"«\1»", line.replace(f"named {name}", f"named «{name}»") if name else line
        )
    if ", a legendary" in line:
        line = _TOKEN_NAME.sub(r"«\1»", line)
    if " — " in line:
        line = _LABEL.sub(lambda label: label[0] if _MEANINGFUL.fullmatch(label[1]) else "", line)
    for own in _own_names(name, legendary=legendary):
        if own in line:
            line = _replace_name(line, own)
    if "his " in line:
        line = _SELF.sub("~", line)
    return _QUOTE.sub(_close_quote, line) if '"' in line else line


@lru_cache(maxsize=16)
def _own_names(name: str, *, legendary: bool) -> list[str]:
    """A card's name and the short forms that also mean the card (CR 201.5c)."""
    if not legendary:
        return [name] if name else []
    short = re.split(r",| the | of ", name)[0]
    forms = [name, name.split(",")[0], short, short.split(" ")[0]]
    return [form for form in dict.fromkeys(forms) if len(form) > 1 and form != "The"]


def _replace_name(line: str, name: str) -> str:
    """Compiling a pattern for each name would be slow, so the name is marked first."""
    marked = line.replace(name, _NAME_MARK)

    def replace(found: re.Match[str]) -> str:
        if found[0][0] == "«":
            return found[0]
        # In an ability that a card grants, its name still means the card itself (CR 201.5a).
        return "the granter" if marked.count('"', 0, found.start()) % 2 else "~"

    return _OWN_NAME.sub(replace, marked).replace(_NAME_MARK, name)


def _close_quote(found: re.Match[str]) -> str:
    """Give a quoted ability its own full stop, and the sentence around it its punctuation."""
    inner, after = found[1], found.string[found.end() :]
    if inner.endswith(","):
        return f'"{inner[:-1]}.",'
    ends = inner.endswith((".", ".'")) and (not after or re.match(r" [A-Z~•]", after))
    return f'"{inner}".' if ends else found[0]


@lru_cache(maxsize=4096)
def spell_out(tokens: tuple[str, ...]) -> str:
    """Tokens as text again, for a label."""
    text = _NEEDLESS_SPACE.sub("", " ".join(map(_spelling, tokens))).replace("~", "this")
    return text[:1].upper() + text[1:]


def _spelling(token: str) -> str:
    if isinstance(token, Inset):
        return token.words
    return token.upper() if token[0] == "{" else token.strip("«»")
