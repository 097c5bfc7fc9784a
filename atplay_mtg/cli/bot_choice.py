"""`--bot`: one of ours by name, or the user's own from a file."""

import runpy
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import click

from ..seat.bots import BOTS, BotChoice, Strategy
from ..seat.questions import Question
from ..seat.views import View


@dataclass(frozen=True)
class BotInFile:
    """It can be sent to another process, which a function from a loose file cannot."""

    path: str
    name: str

    def __call__(self, question: Question, view: View) -> Sequence[str] | None:
        strategy: Strategy = _names_in(self.path)[self.name]  # type: ignore[assignment]
        return strategy(question, view)

    def __str__(self) -> str:
        return self.name


class BotType(click.ParamType):  # type: ignore[type-arg]  # Older versions of click take none.
    name = f"[{'|'.join(BOTS)}|FILE.py:FUNCTION]"

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return self.name

    def convert(
        self, value: BotChoice, param: click.Parameter | None, ctx: click.Context | None
    ) -> BotChoice:
        if not isinstance(value, str) or value in BOTS:
            return value
        path, _, name = value.rpartition(":")
        if not Path(path).is_file():
            self.fail(f"{value!r} is not one of {', '.join(BOTS)}, or FILE.py:FUNCTION", param, ctx)
        try:
            names = _names_in(path)
        except Exception as error:
            self.fail(f"{path} cannot be run: {type(error).__name__}: {error}", param, ctx)
        if not callable(names.get(name)):
            self.fail(f"{path} has no function called {name}", param, ctx)
        return BotInFile(path, name)


BOT = BotType()


@cache
def _names_in(path: str) -> dict[str, object]:
    return runpy.run_path(path)
