"""How actions are spelt, and how long ones are spread over several strings."""

import json
import re
from collections.abc import Sequence

from ..fair.hashing import from_text
from ..rules.engine.requests import Answer, Choose, Illegal

MAX_STRING_BYTES = 1024  # The lexicon's limit.
MAX_STRINGS = 2000
_CONTINUED = "..."
_TOKEN = re.compile(r'("(?:[^"\\]|\\.)*"|[^ "]+)(?: (?=.)|\Z)', re.DOTALL)
_NUMBER = re.compile(r"0|[1-9][0-9]{0,8}")
PLAY_KINDS = ("priority", "play")  # Their answers are spelt bare, as in `cast #17`.


def to_strings(actions: Sequence[str]) -> list[str]:
    strings = []
    for action in actions:
        while len(action.encode()) > MAX_STRING_BYTES:
            fitting = action.encode()[:MAX_STRING_BYTES].decode(errors="ignore")
            space = fitting.rfind(" ", MAX_STRING_BYTES // 2)
            cut = space if space > 0 else len(fitting)
            strings.append(action[:cut])
            action = _CONTINUED + action[cut:]
        strings.append(action)
    return strings


def from_strings(strings: object) -> list[str]:
    if not isinstance(strings, list | tuple) or not 0 < len(strings) <= MAX_STRINGS:
        raise Illegal(f"a record holds 1 to {MAX_STRINGS} action strings")
    actions: list[list[str]] = []
    for string in strings:
        if not isinstance(string, str) or len(string.encode(errors="replace")) > MAX_STRING_BYTES:
            raise Illegal(f"an action is a string of at most {MAX_STRING_BYTES} bytes")
        if actions and string.startswith(_CONTINUED):
            actions[-1].append(string.removeprefix(_CONTINUED))
        else:
            actions.append([string])
    return ["".join(pieces) for pieces in actions]


def verb_of(action: str) -> str:
    return action.partition(" ")[0]


def quoted(name: str) -> str:
    return json.dumps(name, ensure_ascii=False)


def excerpt(text: str) -> str:
    return f"`{text if len(text) <= 60 else text[:57] + '...'}`"


def spell_answer(question: Choose, answer: Answer) -> str:
    if question.kind in PLAY_KINDS:
        return "; ".join(answer)
    keys = map(quoted, answer) if question.kind == "name" else answer
    return f"choose {question.kind} {'; '.join(keys)}".rstrip()


def read_answer(question: Choose, action: str) -> Answer:
    if question.kind in PLAY_KINDS:
        return (action,)
    reader = Reader(action)
    if not (reader.accept("choose") and reader.accept(question.kind)):
        raise Illegal(f"the game asks for `choose {question.kind}`")
    if question.kind == "name":
        name = reader.name()
        reader.end()
        return (name,)
    return () if reader.done else tuple(reader.rest().split("; "))


class Reader:
    """Reads an action word by word, and refuses anything but the expected."""

    def __init__(self, action: str) -> None:
        self._text, self._at = action, 0

    @property
    def done(self) -> bool:
        return self._at == len(self._text)

    def word(self) -> str:
        match = _TOKEN.match(self._text, self._at)
        if not match:
            raise Illegal("the action is cut short or badly spaced")
        self._at = match.end()
        return match[1]

    def accept(self, word: str) -> bool:
        match = _TOKEN.match(self._text, self._at)
        if match and match[1] == word:
            self._at = match.end()
            return True
        return False

    def expect(self, word: str) -> "Reader":
        if not self.accept(word):
            raise Illegal(f"the action lacks `{word}`")
        return self

    def number(self) -> int:
        if not _NUMBER.fullmatch(word := self.word()):
            raise Illegal(f"{excerpt(word)} is not a number")
        return int(word)

    def seat(self, players: int) -> int:
        if (word := self.word()) not in [f"p{seat + 1}" for seat in range(players)]:
            raise Illegal(f"{excerpt(word)} is not a player")
        return int(word[1]) - 1

    def binary(self, size: int | None = None) -> bytes:
        data = from_text(word := self.word())
        if data is None or size not in (None, len(data)):
            raise Illegal(f"{excerpt(word)} is not base64url of the right length")
        return data

    def name(self) -> str:
        word = self.word()
        try:
            name: str = json.loads(word) if word.startswith('"') else ""
            name.encode()
        except ValueError:
            name = ""
        if not name:
            raise Illegal(f"{excerpt(word)} is not a quoted name")
        return name

    def rest(self) -> str:
        rest, self._at = self._text[self._at :], len(self._text)
        return rest

    def end(self) -> None:
        if not self.done:
            raise Illegal(f"{excerpt(self.rest())} does not belong in the action")
