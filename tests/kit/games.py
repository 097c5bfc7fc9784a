"""Sealed games in memory, and ways for one of their players to be dishonest.

Draws depend on the invitation, which names the logic. So any change to the logic deals other cards
from the same seed, and a test must hold whatever is dealt.
"""

import copy
from functools import cache
from random import Random

from atplay_mtg import Archive, Deck, Exhibition, Options, logic
from atplay_mtg.decks.carddata import CardData
from atplay_mtg.decks.pools import pack_pool
from atplay_mtg.decks.sources import builtin_cards
from atplay_mtg.logic.protocol.actions import from_strings
from atplay_mtg.logic.protocol.record_tree import next_players
from atplay_mtg.records.models import TURN, Outgoing
from atplay_mtg.records.repo.car import read_car, write_car
from atplay_mtg.records.turn_keys import turn_key
from atplay_mtg.records.verifier import Verifier
from atplay_mtg.seat.bots import make_bot


def spell(name, text, color="U", kind="Instant"):
    entry = {"name": name, "layout": "normal", "mana_cost": f"{{{color}}}", "type_line": kind}
    return {**entry, "oracle_text": text, "colors": [color], "color_identity": [color]}


@cache
def cards():
    """The built-in cards, two more real ones, and some made up for the tests."""
    put_back = "then put two cards from your hand on top of your library in any order."
    extra = [
        spell("Peek", "Look at target player's hand.\nDraw a card."),
        spell("Brainstorm", f"Draw three cards, {put_back}"),
        spell("Short Fuse", "Short Fuse deals 6 damage to target opponent.", "R", "Sorcery"),
        spell("Horde", "Create 1000 1/1 red Goblin creature tokens with haste.", "R", "Sorcery"),
        spell("Finale", "Draw a card. Each opponent loses 20 life.", "R", "Sorcery"),
        spell("Tall Tale", "Tell a story that nobody believes."),
    ]
    return CardData.of([*builtin_cards().values(), *extra])


@cache
def packed(format_name):
    return pack_pool(cards(), format_name)


def deck(main, sideboard=None):
    def listed(counts):
        return tuple(sorted(name for name, copies in counts.items() for _ in range(copies)))

    return Deck(listed(main), listed(sideboard or {}))


BURN = deck({"Mountain": 9, "Short Fuse": 9, "Raging Goblin": 6}, {"Shock": 3})


DRAGONS = deck({"Mountain": 12, "Shivan Dragon": 12})  # Harmless for five turns each.
PEEKS = deck({"Island": 12, "Peek": 12})


def start(decks=(BURN, BURN), seed=1, **options):
    options = Options(**options)
    return Exhibition(packed(options.format), decks, options, seed)


def play(game, until=None, seats=None, choose=None):
    """Bots play `seats` until they can do no more.

    If `until(seat, record)` holds, that seat and its unpublished record are given instead.
    `choose(player)` may answer in a bot's place, and says whether it did. Bots keep every hand,
    since a mulligan would reseal a deck in some deals and not in others.
    """
    players = [game.players[seat] for seat in seats or range(len(game.players))]
    bots = {player.seat: make_bot("simple", Random(player.seat)) for player in players}
    moved = True
    while moved:
        moved = False
        for player in players:
            if player.sideboarding and not (choose and choose(player)):
                player.sideboard(player.deck.main)
            while player.choosing:
                if choose and choose(player):
                    continue
                if player.referee.request.kind == "mulligan":
                    player.answer(["keep"])
                else:
                    bots[player.seat].act(player.referee, player.known, player.answer, player.undo)
            if record := player.outgoing():
                if until and until(player.seat, record):
                    return player.seat, record
                game.publish(player.seat, record)
                moved = True
    assert until is None, "the game ended before the record that was looked for"
    return None


def casting(name, target_opponent=True):
    """A `choose` that plays a land and casts that card whenever it can."""

    def choose(player):
        question = player.choices()
        if question["kind"] == "targets" and target_opponent:
            player.answer([f"p{2 - player.seat}"])
            return True
        for option in question["options"] if question["kind"] == "priority" else ():
            if option["key"].startswith("play") or name in option["label"]:
                player.answer([option["key"]])
                return True
        return False

    return choose


def peeking(player):
    return player.seat == 0 and casting("Peek")(player)


def game_with_a_whisper():
    game = start([PEEKS, DRAGONS])
    game.publish(*play(game, until=has("heard"), choose=peeking))
    play(game, until=after_turn(5, game))
    game.publish(1, game.players[1].resign())
    play(game)
    return game


def actions_of(record):
    return from_strings(record.value["actions"])


def has(verb, seat=None):
    """An `until` for the first record with such an action."""
    return lambda author, record: (
        seat in (None, author) and any(a.startswith(verb) for a in actions_of(record))
    )


def after_turn(turn, game):
    return lambda *_: game.verifier.verdict().turns >= turn


def edited(record, **fields):
    return record._replace(value={**copy.deepcopy(record.value), **fields})


def forge(game, seat, actions, follows=None, state=None):
    """A turn with any actions. By default it follows the head and leaves the state as it was."""
    verifier = game.verifier
    state = state or verifier.state
    value = {
        "$type": TURN,
        "game": verifier.invitation.value["game"],
        "invitation": {"uri": verifier.uri, "cid": verifier.invitation.cid},
        "actions": actions,
        "state": state,
        "follows": follows or head(game),
    }
    if awaited := next_players(state):
        value["nextPlayers"] = awaited
    rkey = verifier.wanted()[seat].rpartition("/")[2]
    return Outgoing(TURN, rkey, value, ((verifier.logic.blob, "application/javascript"),))


def stepped(game, seat, actions):
    """A turn with any actions that the logic accepts, and the state that they truly give."""
    verifier = game.verifier
    state = logic.step(verifier.state, verifier.pool, verifier.players[seat], actions)
    return forge(game, seat, actions, state=state)


def head(game):
    return [
        {"uri": each.uri, "cid": each.cid}
        for each in game.verifier.session._ledger.settle().tip.records
    ]


def rewrite(game, seat, number):
    """Replaces a published turn with another value, and gives the new proof."""
    uri = f"at://{game.verifier.players[seat]}/{TURN}/{turn_key(game.verifier.uri, number)}"
    value = {**game.repos.fetch(uri).value, "actions": ["pass"], "note": "second thoughts"}
    game.accounts[seat].overwrite(TURN, uri.rpartition("/")[2], value)
    return game.repos.fetch(uri)


def verdict_of(game):
    """From an archive, by a verifier that has seen nothing else. The live one must agree."""
    verdict = Archive.read(game.verifier.archive()).verifier().verdict()
    assert verdict == game.verifier.verdict(), (verdict.reason, game.verifier.verdict().reason)
    return verdict


def fresh_verifier(game):
    return Verifier(game.verifier.invitation, game.repos.identity, game.repos.blob)


def from_repos(game):
    """What a stranger finds in the repos now."""
    verifier = fresh_verifier(game)
    while sum(verifier.add(game.repos.fetch(uri)) for uri in verifier.wanted()):
        pass
    return verifier


def assert_blames(game, seat, proof, reason):
    verdict = verdict_of(game)
    assert verdict.verdict == "cheated"
    assert (verdict.fault.player, verdict.fault.uri) == (game.verifier.players[seat], proof.uri)
    assert reason in verdict.fault.reason
    return verdict


def with_signature(proof, signature):
    """The proof's CAR, with every hash in order but another signature on its commit."""
    root, blocks = read_car(proof.car)
    commit = blocks.pop(root).replace(proof.signature, signature)
    return write_car([commit, *blocks.values()])
