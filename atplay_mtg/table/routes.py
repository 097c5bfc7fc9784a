"""The HTTP API. Only a match's public projection and replay need no token."""

from functools import partial

from starlette.requests import Request

from ..decks.check import check_deck
from ..decks.saved import SavedDecks
from ..errors import InputError
from ..events.recovery import back_up_events, recover_events
from ..network.logins import log_out
from ..network.repos import Unavailable
from ..records.archive import MAX_ARCHIVE_BYTES
from ..records.own_collections import OWN_COLLECTIONS
from ..seat import recovery
from ..seat.client import Offer
from ..seat.preferences import Preferences
from ..seat.recovery_key import RecoveryKey, ensure_key, keep_key
from ..tasks import off_loop
from . import deck_screen, forms, lobby
from .calls import calls_to
from .card_art import images_of
from .export import replay, replay_archive
from .host import Host
from .manabrew.views import Json
from .routing import (
    access_to,
    any_offer,
    open_match,
    read_address,
    read_body,
    read_form,
    require_token,
    route,
    shown_offer,
    when_idle,
)
from .snapshots import match_id


@route("GET", "/lobby")
async def overview(host: Host, request: Request) -> Json:
    return await off_loop(lobby.overview, host)


@route("POST", "/login")
async def log_in(host: Host, request: Request) -> Json:
    return await off_loop(lobby.log_in, host, await read_form(request, forms.Credentials))


@route("POST", "/logout")
async def forget_login(host: Host, request: Request) -> Json:
    await off_loop(log_out)
    return {}


@route("POST", "/recovery/key")
async def show_recovery_key(host: Host, request: Request) -> Json:
    return {"key": (await off_loop(ensure_key, host.client.store)).spelt()}


@route("POST", "/recovery/kept")
async def keep_recovery_key(host: Host, request: Request) -> Json:
    await off_loop(keep_key, host.client.store)
    await off_loop(recovery.back_up, host.client)
    await off_loop(back_up_events, host.client)
    return {}


@route("POST", "/recovery")
async def recover(host: Host, request: Request) -> Json:
    key = RecoveryKey.parse((await read_form(request, forms.GivenKey)).key)
    games = [seat.game for seat in await off_loop(recovery.recover, host.client, key)]
    return {"games": games, "events": await off_loop(recover_events, host.client)}


@route("POST", "/links")
async def read_link(host: Host, request: Request) -> Json:
    return {"uri": await read_address(host, request, *OWN_COLLECTIONS)}


@route("POST", "/decks/check")
async def check(host: Host, request: Request) -> Json:
    form = await read_form(request, forms.DeckCheck)
    pool = any_offer(host, form.match_id).pool if form.match_id else None
    result = await off_loop(lambda: check_deck(form.deck.read(), host.cards, form.format, pool))
    return result.for_match(form.best_of, by_agreement=form.by_agreement).as_json()


@route("POST", "/decks/read")
async def read_deck(host: Host, request: Request) -> Json:
    return {"text": await off_loop((await read_form(request, forms.DeckChoice)).read)}


@route("POST", "/decks/edit")
async def edit_deck(host: Host, request: Request) -> Json:
    return await off_loop(deck_screen.edit, host.cards, await read_form(request, forms.DeckEdit))


@route("POST", "/decks/save")
async def save_deck(host: Host, request: Request) -> Json:
    form = await read_form(request, forms.DeckToSave)
    save = partial(SavedDecks().save, form.name, form.text, form.format, replacing=form.replacing)
    return (await off_loop(save))._asdict()


@route("POST", "/decks/new")
async def new_deck(host: Host, request: Request) -> Json:
    return await off_loop(deck_screen.new, host.cards, await read_form(request, forms.NewDeck))


@route("POST", "/decks/keep")
async def keep_deck(host: Host, request: Request) -> Json:
    return await off_loop(deck_screen.keep, host.cards, await read_form(request, forms.PastedDeck))


@route("POST", "/decks/delete")
async def delete_deck(host: Host, request: Request) -> Json:
    await off_loop(SavedDecks().delete, (await read_form(request, forms.SavedName)).name)
    return {}


@route("POST", "/cards/search")
async def search_cards(host: Host, request: Request) -> Json:
    return await off_loop(
        deck_screen.search, host.cards, await read_form(request, forms.CardSearch)
    )


@route("POST", "/matches")
async def create(host: Host, request: Request) -> Json:
    seat = await off_loop(lobby.create, host, await read_form(request, forms.NewMatch))
    return access_to(host, await host.add(seat))


@route("POST", "/invitations/locate")
async def locate(host: Host, request: Request) -> Json:
    match = await host.open(await read_address(host, request))
    await match.act(lambda: match.source.poll())
    seat = match.sitting.seat if match.sitting else None
    return await match.act(lambda: lobby.locate(match.game, seat))


@route("POST", "/invitations")
async def read_invitation(host: Host, request: Request) -> Json:
    form = await read_form(request, forms.Address)
    offer = await off_loop(host.client.offer, form.uri, host.cards)
    host.keep_offer(offer)
    return await off_loop(lobby.terms, offer)


@route("POST", "/invitations/dismiss")
async def dismiss(host: Host, request: Request) -> Json:
    await off_loop(host.client.inbox.dismiss, await read_address(host, request))
    return {}


@route("POST", "/games/put-away")
async def put_away(host: Host, request: Request) -> Json:
    uri = await read_address(host, request)
    await off_loop(lambda: host.client.open(uri).put_away())
    return {}


@route("POST", "/matches/{match_id}/join")
async def join(host: Host, request: Request) -> Json:
    form = await read_form(request, forms.Joining)
    offer = shown_offer(host, request.path_params["match_id"], Offer)
    seat = await off_loop(lobby.accept, host, offer, form.deck)
    host.offers.pop(request.path_params["match_id"], None)
    return access_to(host, await host.add(seat))


@route("POST", "/matches/{match_id}/decline")
async def decline(host: Host, request: Request) -> Json:
    await off_loop(host.client.decline, shown_offer(host, request.path_params["match_id"], Offer))
    host.offers.pop(request.path_params["match_id"], None)
    return {}


@route("GET", "/matches/{match_id}/rematch")
async def rematch_offer(host: Host, request: Request) -> Json:
    sitting = (await open_match(host, request)).sitting

    def offered() -> Json:
        offers = lobby.rematches_offered(host, sitting.seat) if sitting else []
        return {"offeredBy": offers[-1].host_name if offers else None}

    return await when_idle(offered)


@route("POST", "/matches/{match_id}/rematch")
async def rematch(host: Host, request: Request) -> Json:
    match = await open_match(host, request)
    if (sitting := match.sitting) is None:
        raise InputError("You had no seat in this game.")
    seat = await match.act(lambda: lobby.rematch(host, sitting.seat))
    return access_to(host, await host.add(seat))


@route("POST", "/seats")
async def resume(host: Host, request: Request) -> Json:
    return access_to(host, await host.open(await read_address(host, request)))


@route("POST", "/watch", public=True)
async def watch(host: Host, request: Request) -> Json:
    uri = (await read_form(request, forms.Address)).uri
    if match_id(uri) not in host.uris:
        require_token(host, request)  # Only its owner may send the table to fetch something.
    snapshot = (await host.open(uri)).public
    return {"matchId": snapshot["matchId"], "snapshot": snapshot}


@route("GET", "/matches/{match_id}", public=True)
async def projection(host: Host, request: Request) -> Json:
    match = await open_match(host, request)
    await match.act(lambda: match.source.poll())
    return match.public


@route("GET", "/matches/{match_id}/replay", public=True)
async def frames(host: Host, request: Request) -> Json:
    match = await open_match(host, request)
    game = match.game
    await match.act(lambda: match.source.poll())
    await match.act(game.catch_up)
    # Records that are out of reach must not pass for records that were never written.
    if "whole" in request.query_params and game.trouble and not game.settled:
        raise Unavailable(next(iter(game.trouble.values())))
    found = await match.act(lambda: replay(game.verifier, game.names))
    if not found["frames"]:
        raise InputError("This game has not started.")
    return found


@route("POST", "/archives")
async def open_archive(host: Host, request: Request) -> Json:
    data = await read_body(request, MAX_ARCHIVE_BYTES)
    return await off_loop(replay_archive, host.client.network, data)


@route("GET", "/preferences")
async def preferences(host: Host, request: Request) -> Json:
    return Preferences.load(host.client.store).model_dump(mode="json", by_alias=True)


@route("POST", "/preferences")
async def change_preferences(host: Host, request: Request) -> Json:
    form = await read_form(request, forms.PreferenceChanges)
    Preferences.load(host.client.store).changed(form.changes).save(host.client.store)
    return await preferences(host, request)


@route("GET", "/calls")
async def calls(host: Host, request: Request) -> Json:
    return {"calls": await off_loop(calls_to, host.client)}


@route("POST", "/art")
async def art(host: Host, request: Request) -> Json:
    names = (await read_form(request, forms.CardNames)).names
    return {"images": await off_loop(images_of, host.client, names)}
