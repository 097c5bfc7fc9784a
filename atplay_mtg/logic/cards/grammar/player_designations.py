"""The monarch, the city's blessing, speed, day and night, and face-down permanents."""

from ...rules import designations as d
from ...rules import dungeons
from ...rules.abilities import Ability, Static, Triggered
from ...rules.amounts import AT_LEAST_ONE, Bound
from ...rules.conditions import Compare, Is, Not
from ...rules.day_and_night import Dawn, EntersTransformed, KeepsTime, SetTime, TimeIs
from ...rules.face_down import Manifest, ManifestDread, ManifestFromHand, TurnFaceDown, TurnFaceUp
from ...rules.filters import Among, HasKeyword, IsFaceDown, Non, Other
from ...rules.layouts.stages import as_it_enters
from ...rules.mentions import ACTOR
from ...rules.selectors import EACH_PLAYER
from ...rules.vocabulary import THIS, YOU, Condition, Effect, Forbid, Quantity, Rule
from ..faces import Face, before_lines
from ..patterns import phrases, rule
from .changes import said
from .keyword_kit import keyword
from .layouts import read_while

_MAX_SPEED = Compare(d.Speed(), Bound("=", d.TOP_SPEED))


def _always(rule: Rule) -> Ability:
    return Static(THIS, (rule,))


phrases("action", {"become(s) the monarch": d.BecomeMonarch(ACTOR)})
phrases("one_player", {"the monarch": d.Holder("monarch")})
phrases(
    "player_state",
    {
        "('re|are|is) the monarch": d.Designated(ACTOR, "monarch"),
        "(have|has) the city 's blessing": d.Blessed(ACTOR),
        "(have|has) max speed": Compare(d.Speed(ACTOR), Bound("=", d.TOP_SPEED)),
    },
)
phrases(
    "fact",
    {
        "there is no monarch": Not(d.Designated(EACH_PLAYER, "monarch")),
        "it 's day": TimeIs("day"),
        "it 's night": TimeIs("night"),
        "it 's neither day nor night": TimeIs(""),
    },
)
phrases("term", {"your speed": d.Speed(YOU)})
phrases("effect", {"it becomes day": SetTime("day"), "it becomes night": SetTime("night")})
phrases(
    "static",
    {
        "if it 's neither day nor night , it becomes day as ~ enters": as_it_enters(Dawn()),
    },
)
phrases(
    "keyword",
    {
        "ascend": keyword(
            "ascend", _always(d.Ascend()), Triggered(d.TenthPermanent(), d.Bless(), immediate=True)
        ),
        "start your engines !": keyword("start your engines!", _always(d.StartEngines())),
        "daybound": keyword(
            "daybound",
            _always(KeepsTime("day")),
            as_it_enters(EntersTransformed(), TimeIs("night")),
        ),
        "nightbound": keyword("nightbound", _always(KeepsTime("night"))),
    },
)


@before_lines
def _max_speed(face: Face) -> None:
    """CR 702.178"""
    for line in [line for line in face.lines if line.startswith("Max speed — ")]:
        face.lines.remove(line)
        read_while(face, _MAX_SPEED, line.removeprefix("Max speed — "))


@rule(
    "action",
    "<=manifest|manifests|cloak|cloaks> the top [<number>] card(s) of (your|their) library",
)
def _manifest(verb: str, count: Quantity | None) -> Effect:
    return Manifest(ACTOR, count or 1, cloak=verb.startswith("cloak"))


phrases("action", {"manifest(s) dread": ManifestDread(ACTOR)})
rule("action", "turn <object> face up")(TurnFaceUp)

phrases(
    "action",
    {
        "venture(s) into the dungeon": dungeons.Venture(ACTOR),
        "take(s) the initiative": dungeons.TakeInitiative(ACTOR),
    },
)
phrases("player_state", {"(have|has) the initiative": d.Designated(ACTOR, "initiative")})
phrases("effect", {"the ring tempts you": dungeons.Tempt()})
phrases("one_object", {"your ring-bearer": dungeons.RingBearer()})
phrases("state", {"your ring-bearer": Among(dungeons.RingBearer())})
phrases(
    "fact",
    {
        "you ('ve|have) completed a dungeon": Compare(dungeons.DungeonsCompleted(), AT_LEAST_ONE),
        "you chose a creature other than ~ as your ring-bearer": Is(dungeons.RingBearer(), Other()),
    },
)


@rule("fact", "the ring has tempted you <how_many> times this game")
def _tempted(bound: Bound) -> Condition:
    return Compare(dungeons.Temptations(), bound)


phrases("change", {"can't be turned face up": said(Forbid("be turned face up"))})
phrases("state", {"face down": IsFaceDown(), "face up": Non(IsFaceDown())})
rule("action", "turn <object> face down")(TurnFaceDown)
rule("action", "<=manifest|cloak> a card from your hand")(lambda v: ManifestFromHand(v == "cloak"))
phrases(
    "feature", {f"a {name} ability": HasKeyword(name) for name in ("morph", "cycling", "kicker")}
)
phrases("player_state", {"('re not|aren't) the monarch": Not(d.Designated(ACTOR, "monarch"))})
phrases(
    "fact",
    {
        f"you haven't completed {name}": Compare(dungeons.DungeonsCompleted(name), Bound("=", 0))
        for name in dungeons.DUNGEONS
    },
)
