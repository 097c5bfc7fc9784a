"""Random answers to Manabrew prompts, made from nothing but what each prompt says."""

import json
import shutil
import subprocess

import pytest


def check_manabrew(shared_data, messages):
    """Checks client messages against Manabrew's published types."""
    tool = shared_data.parent / "tools" / "check-manabrew"
    if not shutil.which("node"):
        pytest.skip("needs Node")
    lines = "\n".join(json.dumps(message) for message in messages if "kind" in message)
    result = subprocess.run([tool, "-"], input=lines, text=True, capture_output=True)
    assert result.returncode == 0, result.stdout + result.stderr


def random_output(rng, prompt):
    def some(items, least=0, most=None):
        most = len(items) if most is None else min(most, len(items))
        return rng.sample(items, rng.randint(least, most))

    def ids(cards):
        return [card["id"] for card in cards]

    match prompt:
        case {"type": "mulligan", "mulliganCount": count}:
            return {"type": "mulliganDecision", "keep": count > 0 or rng.random() < 0.5}
        case {"type": "mulliganPutBack", "handCardIds": hand, "count": count}:
            return {"type": "mulliganPutBackDecision", "cardIds": some(hand, count, count)}
        case {"type": "chooseAction", "actions": actions}:
            plays = [action for action in actions if not action.get("isManaAbility")]
            if plays and rng.random() < 0.8:
                return {"type": "act", "actionId": rng.choice(plays)["id"]}
            return {"type": "pass", "exhaustStack": rng.random() < 0.5}
        case {"type": "payManaCost", "actions": actions}:
            if actions and rng.random() < 0.1:
                return {"type": "act", "actionId": rng.choice(actions)["id"]}
            return {"type": "pay", "auto": True}
        case {"type": "chooseBoardTargets", "minTargets": least, "maxTargets": most}:
            return {"type": "boardTargets", "chosen": some(prompt["candidates"], least, most)}
        case {"type": "chooseAttackers", "attackers": attackers}:
            attacks = [
                {"attackerId": each["attackerId"], "targetId": rng.choice(each["validTargetIds"])}
                for each in attackers
                if each["mustAttack"] or rng.random() < 0.6
            ]
            return {"type": "declareAttackers", "assignments": attacks}
        case {"type": "chooseBlockers", "attackers": attackers}:
            blocked = rng.choice(attackers)
            blocks = [
                {"blockerId": blocker, "attackerId": blocked["attackerId"]}
                for blocker in some(blocked["validBlockerIds"])
            ]
            return {"type": "declareBlockers", "assignments": blocks}
        case {"type": "chooseCombatDamageAssignment", "blockerIds": blockers}:
            share = {"assigneeId": rng.choice(blockers), "damage": prompt["totalDamage"]}
            return {"type": "combatDamageAssignmentDecision", "assignments": [share]}
        case {"type": "chooseCards", "cards": cards, "min": least, "max": most}:
            return {"type": "chooseCardsDecision", "chosenCardIds": some(ids(cards), least, most)}
        case {"type": "chooseBoolean"}:
            return {"type": "decision", "value": rng.random() < 0.5}
        case {"type": "chooseNumber", "min": least, "max": most}:
            return {"type": "numberDecision", "chosenNumber": rng.randint(least, most)}
        case {"type": "chooseColor", "validColors": colors}:
            return {"type": "colorDecision", "chosenColors": {rng.choice(colors): 1}}
        case {"type": "chooseFromSelection", "minTotal": least, "maxTotal": most}:
            indices = range(len(prompt["options"]))
            repeats = any(option["canRepeat"] for option in prompt["options"])
            chosen = rng.choices(indices, k=most) if repeats else some(indices, least, most)
            return {"type": "selectionDecision", "chosenIndices": chosen}
        case {"type": "scry", "cards": cards}:
            order, cut = some(ids(cards), len(cards)), rng.randint(0, len(cards))
            return {"type": "scryDecision", "zoneCardIds": [order[:cut], order[cut:]]}
        case {"type": "reorder", "items": items}:
            return {"type": "reorderDecision", "orderedIds": some(ids(items), len(items))}
    raise AssertionError(f"no answer to {prompt['type']}")


def play_out(socket, rng, stop=lambda snapshot: snapshot["over"]):
    """Answers at random until a snapshot says `stop`. A play that is refused is taken back."""
    answered = None

    def is_new(snapshot):
        return stop(snapshot) or snapshot["prompt"] not in (None, answered)

    while not stop(snapshot := socket.until(is_new)):
        answered = snapshot["prompt"]
        socket.respond(answered, random_output(rng, answered["input"]))
        while socket.snapshot["prompt"] == answered:
            if socket.receive().get("kind") != "error":
                continue
            if socket.snapshot["canUndo"] and rng.random() < 0.5:
                socket.command("undo")
            else:
                socket.respond(answered, random_output(rng, answered["input"]))
    return snapshot
