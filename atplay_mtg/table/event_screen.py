"""What the page shows of an event, and what it does in one. All of it may block."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field
from pydantic import Json as JsonText

from ..decks.carddata import CardData
from ..decks.comparison import compare
from ..decks.products import PackContents
from ..errors import InputError
from ..events.client import EventClient
from ..events.event import OpenEvent
from ..events.record import EventOptions
from ..logic.rules.characteristics import BASIC_LAND_TYPES
from ..logic.rules.engine.requests import Illegal
from ..network.links import link_to
from ..network.logins import Login, LoginNeeded, current_login
from ..seat.bots.limited import with_basic_lands
from .forms import DeckChoice, Name
from .host import Host
from .manabrew.responses import Wire
from .manabrew.views import Json, printed_faces

Action = Literal[
    "poll", "enter", "pick", "register", "play", "drop", "start", "startWithBots", "admit",
    "remove", "result", "force", "close", "restart", "takeOver",
]  # fmt: skip


class NewEvent(Wire):
    options: EventOptions
    packs: JsonText[PackContents] | None = None
    invited: list[Name] = Field([], max_length=128)
    practise: bool = False


class EventRequest(Wire):
    uri: Name
    action: Action = "poll"
    names: list[Name] = Field([], max_length=1000)  # Of cards, or of players.
    deck: DeckChoice | None = None
    table: int = 0
    games: list[int] = Field([0, 0, 0], min_length=3, max_length=3)


def listing(host: Host) -> Json:
    return {"events": [each.model_dump() for each in EventClient.of(host.client).events()[::-1]]}


def create(host: Host, form: NewEvent) -> Json:
    events = EventClient.of(host.client)
    if form.practise:
        return {"uri": events.practise(form.options, host.cards, form.packs).uri}
    return {"uri": events.create(_login(), form.options, host.cards, form.packs, form.invited).uri}


def act(host: Host, form: EventRequest) -> Json:
    """Gives the event as it then stands, and under `go` an address to go to."""
    events = EventClient.of(host.client)
    if form.action == "enter":
        with events.using(form.uri) as event:
            terms, pool = event.verifier.terms.parameters, event.verifier.pool
            deck = form.deck.playable(host.cards, terms, pool) if form.deck else None
            events.enter(event.uri, _login(), deck)
    with events.using(form.uri) as event:
        try:
            go = _do(events, event, form)
        except Illegal as error:
            raise InputError(str(error)) from error
        busy = event.poll()
        return {**_state(event), "go": go, "pause": 0 if busy else max(event.pause, 0.5)}


def card_differences(host: Host, form: EventRequest) -> Json:
    with EventClient.of(host.client).using(form.uri) as event:
        return {"sentences": compare(event.verifier.pool, host.cards).summary()}


def suggestion(host: Host, form: EventRequest) -> Json:
    """A whole deck or, given some cards, those with basic lands to suit."""
    with EventClient.of(host.client).using(form.uri) as event:
        if not form.names:
            return {"main": event.suggested_deck().main}
        chosen = [name for name in form.names if name in event.verifier.pool]
        return {"main": with_basic_lands(event.place.cards, chosen)}


def picks(host: Host, form: EventRequest) -> Json:
    with EventClient.of(host.client).using(form.uri) as event:
        seats = event.verifier.picks()
        names = {name for made in seats.values() for each in made for name in each["pack"]}
        return {"picks": seats, "faces": _faces(event.verifier.pool, names)}


def _do(events: EventClient, event: OpenEvent, form: EventRequest) -> str | None:
    match form.action, form.names:
        case "pick", [name]:
            event.pick(name)
        case "register", main:
            event.register(main)
        case "play", _:
            return seat.uri if (seat := event.play()) else None
        case "drop", _:
            event.drop()
        case "start" | "startWithBots", _:
            event.start(bots=form.action == "startWithBots")
        case "admit", players:
            event.admit(players)
        case "remove", [player]:
            event.remove(player)
        case "result", _:
            event.enter_result(form.table, *form.games)
        case "force", _:
            event.advance(force=True)
        case "close", _:
            event.close()
        case "takeOver", _:
            event.take_over()
        case "restart", _:
            return events.restart(event).uri
    return None


def _state(event: OpenEvent) -> Json:
    verifier, follower, verdict = event.verifier, event.follower, event.verdict()
    terms, packs, task = verifier.terms, verifier.packs, event.task
    entered = event.organising.entrants if event.organises else follower.entered
    people = {verdict.organiser, *verdict.players, *entered, *verdict.waiting_for, *verdict.pools}
    table = event.place.entrant.table if task == "play" else None
    return {
        "status": verdict.model_dump(),
        "terms": {
            **terms.model_dump(by_alias=True, exclude={"game", "parameters", "limited"}),
            **terms.parameters.model_dump(by_alias=True, exclude={"pool"}),
            "format": terms.format,
            "packs": packs
            and {"name": packs.name, "cube": bool(packs.cube), "leftOut": packs.left_out},
        },
        "link": link_to(event.uri),
        "names": {author: follower.name(author) for author in people},
        "me": event.did,
        "organises": event.organises,
        "practice": event.is_practice,
        "entered": entered,
        "pendingResults": event.organising.entered if event.organises else {},
        "task": task,
        "elsewhere": event.elsewhere,
        "seated": bool(table and event.place.take_seat()),
        "position": event.place.entrant.position if task == "pick" else None,
        "pack": event.pack,
        "pool": event.pool,
        "faces": _faces(
            verifier.pool, [*event.pack, *event.pool, *BASIC_LAND_TYPES] if packs else []
        ),
        "unchecked": follower.unchecked,
        "trouble": event.trouble,
    }


def _faces(cards: CardData, names: Iterable[str]) -> Json:
    return {name: printed_faces(cards[name]) for name in set(names) if name in cards}


def _login() -> Login:
    if (login := current_login()) is None:
        raise LoginNeeded("Events between people need an account.")
    return login
