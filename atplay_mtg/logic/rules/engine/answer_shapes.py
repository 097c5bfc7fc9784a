"""Whether an answer has the shape its request asks for."""

import re

from ..characteristics import Cards
from .requests import SEALED, Answer, Choose, Illegal, Open, Pick, Request, Unseal

_NUMERAL = re.compile(r"0|[1-9][0-9]{0,11}")


def check(request: Request, answer: Answer, cards: Cards) -> None:
    if isinstance(request, Choose):
        if not (request.secret and is_sealed(request, answer)):
            _check_choice(request, answer, cards)
    elif isinstance(request, Unseal):
        _numbers(answer)
    elif isinstance(request, Pick):
        if len(answer) != 1 or _numbers(answer)[0] >= request.under:
            raise Illegal(f"a number below {request.under} is needed")
    elif isinstance(request, Open):
        if len(answer) != len(request.slots) or not all(name in cards for name in answer):
            raise Illegal("each slot must open to a card in the pool")
    elif answer:
        raise Illegal("no answer is expected here")


def is_sealed(question: Choose, answer: Answer) -> bool:
    return question.secret and len(answer) == 1 and answer[0].startswith(SEALED)


def position_of(question: Choose, answer: Answer) -> int:
    """Which of a secret choice's answers this is, from 0. Choosing nothing comes last."""
    if question.kind == "number":
        return int(answer[0]) - question.least
    keys = [option.key for option in question.options]
    return keys.index(answer[0]) if answer else len(keys)


def _numbers(answer: Answer) -> list[int]:
    if not all(map(_NUMERAL.fullmatch, answer)):
        raise Illegal("the answer must be in whole numbers")
    return [int(numeral) for numeral in answer]


def _check_choice(question: Choose, answer: Answer, cards: Cards) -> None:
    kind, least, most = question.kind, question.least, question.most
    if kind in ("priority", "play", "name", "number"):
        if len(answer) != 1:
            raise Illegal("exactly one answer is needed")
        if kind == "name" and answer != question.default and cards.face(answer[0]) is None:
            raise Illegal("no card has that name (CR 201.4)")
        if kind == "number" and not least <= _numbers(answer)[0] <= most:
            raise Illegal(f"the number must be from {least} to {most}")
    elif kind == "divide":
        shares = _numbers(answer)
        if len(shares) != len(question.options) or sum(shares) != most or min(shares) < least:
            raise Illegal(f"{most} must be divided, with at least {least} to each")
    else:
        chosen = set(answer)
        if len(chosen) < len(answer) or not chosen <= {option.key for option in question.options}:
            raise Illegal(f"that is not among the choices for: {question.prompt}")
        if not least <= len(answer) <= most:
            wanted = str(most) if least == most else f"{least} to {most}"
            raise Illegal(f"{wanted} must be chosen for: {question.prompt}")


def default(request: Request) -> Answer:
    """An answer for a player who is no longer there. Their hidden cards open as blanks."""
    if isinstance(request, Open):
        return ("",) * len(request.slots)
    if not isinstance(request, Choose):
        return ()
    if request.default is not None:
        return request.default
    if request.kind == "number":
        return (str(request.least),)
    return tuple([option.key for option in request.options[: request.least]])
