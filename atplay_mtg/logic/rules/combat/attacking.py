"""Declaring attackers (CR 508)."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from ..engine.context import Context
from ..engine.effort import spend
from ..engine.events import emit
from ..engine.requests import NOBODY, Choose, Flow, Illegal, Option, key_of
from ..engine.state import Event
from ..keyword_actions import tap
from ..keywords.banding import form_bands
from .combat_costs import agrees_to_pay, pay_toll, toll, within_means
from .combatants import declarer, defender_of
from .limits import exceeded_limit

if TYPE_CHECKING:
    from ..engine.game import Game


def attackable(game: Game, player: int) -> list[int]:
    opponents, table = game.opponents(player), game.board.characteristics
    permanents = [
        i
        for i in game.battlefield
        if ("Planeswalker" in (types := table[i].types) or "Battle" in types)
        and defender_of(game, i) in opponents
    ]
    return opponents + permanents


def can_attack(game: Game, creature: int, attacked: int) -> bool:
    """CR 508.1a, 508.1c"""
    characteristics = game.characteristics(creature)
    if game.obj(creature).tapped or "Battle" in characteristics.types:
        return False
    if game.is_sick(creature) and not game.permits(
        "attack as though it had haste", creature, attacked
    ):
        return False
    if characteristics.has("defender") and not game.permits(
        "attack despite defender", creature, attacked
    ):
        return False
    return not game.forbids("attack", creature, attacked)


def declare_attackers(game: Game) -> Flow[None]:
    player = game.state.active
    creatures = game.creatures(player)
    targets = attackable(game, player) if creatures else []
    options = [
        Option(f"#{creature}>{key_of(attacked)}", "", creature, attacked)
        for creature in creatures
        for attacked in targets
        if can_attack(game, creature, attacked)
    ]
    able = options = within_means(game, player, "attack", options)
    if not options:
        return
    # CR 508.1d: nobody has to pay a cost in order to obey a requirement.
    free = [option for option in options if not toll(game, "attack", [option])]
    chooser = declarer(game, player, "choose how they attack")
    chosen = yield from _propose(game, chooser, options, free)
    if chooser != player:
        if not (yield from agrees_to_pay(game, player, toll(game, "attack", chosen))):
            chosen = (yield from _propose(game, chooser, free, free)) if free else []
        sent = {option.entity for option in chosen}
        # CR 508.1b: what each of them attacks is still the active player's choice.
        if len(options := [option for option in options if option.entity in sent]) > len(chosen):
            chosen = yield from _propose(game, player, options, free, chosen)
    _note_who_held_back(game, able, chosen)
    yield from _attack(game, player, chosen)


def _note_who_held_back(game: Game, options: list[Option], chosen: list[Option]) -> None:
    """Those that could have been declared as attackers, alone or with others, and were not."""
    sent = {option.entity for option in chosen}
    spare = {option.entity: option for option in options if option.entity not in sent}
    everyone = not _problem(game, [*chosen, *spare.values()])
    held = [
        creature
        for creature, option in spare.items()
        if everyone or not _problem(game, [option]) or not _problem(game, [*chosen, option])
    ]
    if held:
        earlier = game.state.turn_notes.get("held back", ())
        game.note_for_turn("held back", tuple(dict.fromkeys([*earlier, *held])))


def _propose(
    game: Game, player: int, options: list[Option], free: list[Option], sent: Sequence[Option] = ()
) -> Flow[list[Option]]:
    """A legal declaration. The creatures of one that another player has `sent` must all attack."""
    required = _with_someone(game, _required(game, free), free)
    required = _joined(game, _with_followers(game, required, free), free)
    answer = yield Choose(
        player,
        "attackers",
        "Declare attackers",
        options,
        len(sent),
        len(dict.fromkeys([option.entity for option in options])),
        default=tuple([option.key for option in sent or required]),
    )
    keys = set(answer)
    chosen = [option for option in options if option.key in keys]
    if problem := _problem(game, chosen):
        raise Illegal(problem)
    if (
        _all_obeyed(game, chosen) < _all_obeyed(game, required)
        or _joined(game, _with_followers(game, chosen, free), free) != chosen
    ):
        raise Illegal("a creature that must attack was left out (CR 508.1d)")
    return chosen


def _problem(game: Game, chosen: list[Option]) -> str:
    if len({option.entity for option in chosen}) < len(chosen):
        return "a creature attacks only one player or permanent (CR 508.1b)"
    if len(chosen) == 1 and game.forbids("attack alone", chosen[0].entity):
        return f"{game.name(chosen[0].entity)} can't attack alone (CR 508.1c)"
    for option in chosen if chosen[1:] and game.rules(("can't", "attack with others")) else ():
        if game.forbids("attack with others", option.entity):
            return f"{game.name(option.entity)} can only attack alone (CR 508.1c)"
    return exceeded_limit(game, "attack", chosen)


def _obeyed(game: Game, chosen: list[Option]) -> int:
    """How many requirements a declaration obeys."""
    return sum(
        active.rule.other is None or active.rule.other.matches(active.ctx, option.other)
        for active in game.rules(("must", "attack"))
        for option in chosen
        if active.affects(option.entity)
    )


def _joined(game: Game, chosen: list[Option], options: list[Option]) -> list[Option]:
    """A declaration with each creature added that must attack if any other does."""
    rules, declared = game.rules(("must", "attack if others do")), {o.entity for o in chosen}
    for option in [o for o in options if o.entity not in declared] if chosen and rules else ():
        spend(game, len(rules))
        bound = any(
            active.rule.other is None or active.rule.other.matches(active.ctx, other.entity)
            for active in rules
            if active.affects(option.entity)
            for other in chosen
        )
        if bound and not _problem(game, [*chosen, option]):
            chosen = [*chosen, option]
    return chosen


def _required(game: Game, options: list[Option]) -> list[Option]:
    """A legal declaration that obeys as many requirements as can be."""
    best: dict[int, tuple[int, Option]] = {}
    for option in options if game.rules(("must", "attack")) else ():
        if (obeyed := _obeyed(game, [option])) > best.get(option.entity, (0,))[0]:
            best[option.entity] = obeyed, option
    required: list[Option] = []
    for _, option in sorted(best.values(), key=lambda each: -each[0]):
        # Past a limit on attacking one player, a creature may still have to attack another.
        others = [o for o in options if o.entity == option.entity and _obeyed(game, [o])]
        allowed = (
            o for o in (option, *others) if not exceeded_limit(game, "attack", [*required, o])
        )
        required += islice(allowed, 1)
    candidates = [required, *([*required, other] for other in options if required)]
    candidates += [[option] for option in required]  # One of them may attack only alone.
    return next((chosen for chosen in candidates if not _problem(game, chosen)), [])


def _all_obeyed(game: Game, chosen: list[Option]) -> int:
    """With the requirements on the player to attack with at least one creature."""
    return _obeyed(game, chosen) + sum(
        any(a.rule.other is None or a.rule.other.matches(a.ctx, o.other) for o in chosen)
        for a in game.rules(("must", "attack with a creature"))
        if a.affects(game.state.active)
    )


def _with_someone(game: Game, chosen: list[Option], options: list[Option]) -> list[Option]:
    """`chosen`, changed to obey more of the requirements on the player."""
    for _ in game.rules(("must", "attack with a creature")):
        changed = [[*(c for c in chosen if c.entity != o.entity), o] for o in options]
        legal = [each for each in (chosen, *changed, options) if not _problem(game, each)]
        before, chosen = chosen, max(legal, key=partial(_all_obeyed, game))
        if chosen is before:
            break
    return chosen


def _with_followers(game: Game, chosen: list[Option], options: list[Option]) -> list[Option]:
    """`chosen` and, if one of them makes all attack that can, the rest."""
    if any(game.requires("bring all along", option.entity) for option in chosen):
        for option in options:
            chosen = chosen if _problem(game, [*chosen, option]) else [*chosen, option]
    return chosen


def _attack(game: Game, player: int, chosen: list[Option]) -> Flow[None]:
    owed = toll(game, "attack", chosen)
    tiring = [
        option.entity
        for option in chosen
        if not game.characteristics(option.entity).has("vigilance")
        and not game.permits("attack without tapping", option.entity)
    ]
    yield from tap(Context(game, NOBODY, player), tiring, "attack")
    yield from pay_toll(game, player, "attack", owed, chosen)
    chosen = [option for option in chosen if game.exists(option.entity)]  # CR 508.1k
    for option in chosen:
        game.log.append(f"{game.name(option.entity)} attacks {game.name(option.other)}")
    for option in chosen:
        game.update(option.entity, attacking=option.other)
    yield from form_bands(game, player, [option.entity for option in chosen])
    for active in game.rules("as it attacks"):
        for option in [option for option in chosen if active.affects(option.entity)]:
            yield from active.rule.offer(active, option.entity)
    if chosen:
        attacked = tuple(dict.fromkeys([option.other for option in chosen]))
        power = sum(game.characteristics(option.entity).power for option in chosen)
        game.note_for_turn("attacked", attacked)
        notes = game.state.turn_notes
        if "attack power" in notes:
            most = max(notes["attack power"], notes.get("earlier attack power", 0))
            game.note_for_turn("earlier attack power", most)
        game.note_for_turn("attack power", power)
    required = {o.entity: "required" for o in chosen if _obeyed(game, [o])}
    emit(
        game,
        *(
            Event("attack", o.entity, player, name=required.get(o.entity, ""), other=o.other)
            for o in chosen
        ),
    )
