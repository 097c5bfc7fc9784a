"""Following an event in the terminal: its terms, its news, and asking its player."""

import time

from ..errors import InputError
from ..events.event import OpenEvent
from .event_options import left_out_in_words
from .event_report import report_event, table_in_words
from .output import say
from .play import play_in_terminal
from .seats import duration
from .terminal.drafting import ask_for_deck, ask_for_pick, show_cards, show_pack

AUDIT_SECONDS = 120


def key_of(opened: OpenEvent) -> str:
    return opened.uri.rpartition("/")[2]


def show_terms(opened: OpenEvent) -> None:
    terms, packs = opened.verifier.terms, opened.verifier.packs
    parts = [
        f"up to {terms.seats} players",
        f"best of {terms.parameters.best_of}",
        "open decklists",
    ]
    times = (
        (terms.parameters.seconds_per_move, "move"),
        (terms.parameters.seconds_per_player, "player"),
        (terms.seconds_per_round, "round"),
    )
    parts += [f"{duration(seconds)} a {unit}" for seconds, unit in times if seconds]
    say(f"{terms.name}: {', '.join(parts)}", err=True)
    for heading, names in (("Banned", terms.banned), ("Unbanned", terms.unbanned)):
        if names:
            say(f"{heading}: {'; '.join(names)}", err=True)
    if packs:
        sees = "deals the cube, and sees every pack" if packs.cube else "sees the packs of any bot"
        say(f"The organiser {sees}.", err=True)
    if packs and packs.left_out:
        say(left_out_in_words(packs), err=True)


def take_part(opened: OpenEvent, as_json: bool, *, asking: bool, once: bool = False) -> None:
    opened.follows_every_match, told = False, ""
    opened.follower.catch_up(matches=False)
    while not opened.finished:
        if opened.elsewhere:
            raise InputError(f"{opened.trouble}, with `atplay-mtg recovery take-over {opened.uri}`")
        changed = opened.wait(0 if once or (asking and opened.task in ("pick", "build")) else 2)
        if (news := _news(opened)) != told:
            say(told := news, err=True)
        idle = once and not changed and opened.task not in ("pick", "build")
        if (asking and not _ask(opened, once)) or idle:
            say(f"The event waits for you: `atplay-mtg event play {key_of(opened)}`.", err=True)
            return
    if (verdict := opened.verdict()).phase not in ("closed", "abandoned"):
        raise InputError(f"{verdict.name} has started without you")
    deadline = time.monotonic() + AUDIT_SECONDS
    while not once and opened.verdict().waiting_for and time.monotonic() < deadline:
        opened.wait(2)
    opened.follower.catch_up()
    conclude(opened, as_json)


def _ask(opened: OpenEvent, once: bool) -> bool:
    """False if the player leaves for now."""
    if (task := opened.task) in ("pick", "build"):
        return (ask_for_pick if task == "pick" else ask_for_deck)(opened)
    if task == "play" and (seat := opened.play()) and not seat.finished:
        return (once and not seat.choices()) or play_in_terminal(seat)
    return True


def _news(opened: OpenEvent) -> str:
    verdict, name = opened.verdict(), opened.follower.name
    if opened.trouble:
        return opened.trouble
    if verdict.phase == "entry":
        return f"{len(opened.follower.entered)} have entered."
    if verdict.phase == "draft":
        return f"Drafting: {len(opened.pool)} cards picked." if opened.pool else "Opening packs."
    if verdict.phase == "rounds":
        mine = [table for table in verdict.rounds[-1] if opened.did in table.players]
        playing = f"matches to finish: {sum(not table.games for table in verdict.rounds[-1])}"
        return f"Round {len(verdict.rounds)}: {table_in_words(mine[0], name) if mine else playing}"
    return _PHASES[verdict.phase]


_PHASES = {
    "broken": "The draft cannot go on, and waits for the organiser to close it.",
    "building": "Decks are being built.",
    "lists": "Decklists are being opened.",
    "closed": "The event is over.",
    "abandoned": "The event ended before its first round.",
}


def conclude(opened: OpenEvent, as_json: bool) -> None:
    """Publishes what needs no choice, and reports."""
    opened.settle()
    if opened.did and opened.place.sending:
        raise InputError(f"{opened.trouble}. The step is stored, and `event play` sends it")
    verdict, task = opened.verdict(), opened.task
    if as_json:
        mine = {"task": task, "pack": opened.pack, "pool": opened.pool}
        return report_event(verdict, True, extra={"entered": opened.follower.entered, **mine})
    if verdict.phase == "entry":
        entered = ", ".join(map(opened.follower.name, opened.follower.entered))
        say(f"Entered: {entered or 'nobody yet'}")
    if task in ("pick", "build"):
        show_cards("Your pool", opened.verifier.pool, opened.pool)
    if task == "pick":
        show_pack(opened)
    return report_event(verdict, False, opened.follower.name)
