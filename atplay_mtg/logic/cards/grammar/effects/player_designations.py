"""The monarch, the city's blessing, speed, day and night, dungeons and the Ring."""

from ....rules.abilities import Ability, Static, Triggered
from ....rules.designations.day_and_night import Dawn, EntersTransformed, KeepsTime, SetTime, TimeIs
from ....rules.designations.dungeons import DungeonsCompleted, TakeInitiative, Venture
from ....rules.designations.markers import Designated, Holder
from ....rules.designations.monarch import BecomeMonarch
from ....rules.designations.ring import RingBearer, Tempt, Temptations
from ....rules.designations.speed import TOP_SPEED, Speed, StartEngines
from ....rules.keywords.ascend import STORY, Ascend, Bless, Blessed, TenthPermanent
from ....rules.replacements.entering import as_it_enters
from ....rules.text.amounts import AT_LEAST_ONE, Bound
from ....rules.text.conditions import Compare, Is, Not
from ....rules.text.filters import Among, Other
from ....rules.text.mentions import ACTOR
from ....rules.text.selectors import EACH_PLAYER
from ....rules.text.vocabulary import THIS, YOU, Condition, Rule
from ...faces import Face
from ...patterns import phrases, rule
from ..keywords.kit import keyword
from ..layouts import read_while

_MAX_SPEED = Compare(Speed(), Bound("=", TOP_SPEED))


def _always(rule: Rule) -> Ability:
    return Static(THIS, (rule,))


phrases("action", {"become(s) the monarch": BecomeMonarch(ACTOR)})
phrases("one_player", {"the monarch": Holder("monarch")})
phrases(
    "player_state",
    {
        "('re|are|is) the monarch": Designated(ACTOR, "monarch"),
        "(have|has) the city 's blessing": Blessed(ACTOR),
        "(have|has) an enduring story": Blessed(ACTOR, STORY),
        "(have|has) max speed": Compare(Speed(ACTOR), Bound("=", TOP_SPEED)),
    },
)
phrases(
    "fact",
    {
        "there is no monarch": Not(Designated(EACH_PLAYER, "monarch")),
        "it 's night": TimeIs("night"),
    },
)
phrases("term", {"your speed": Speed(YOU)})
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
            "ascend", _always(Ascend()), Triggered(TenthPermanent(), Bless(), immediate=True)
        ),
        "storied": keyword(
            "storied",
            _always(Ascend(STORY)),
            Triggered(TenthPermanent(STORY), Bless(STORY), immediate=True),
        ),
        "start your engines !": keyword("start your engines!", _always(StartEngines())),
        "daybound": keyword(
            "daybound",
            _always(KeepsTime("day")),
            as_it_enters(EntersTransformed(), TimeIs("night")),
        ),
        "nightbound": keyword("nightbound", _always(KeepsTime("night"))),
    },
)


def max_speed(face: Face) -> None:
    """CR 702.178"""
    for line in [line for line in face.lines if line.startswith("Max speed — ")]:
        face.lines.remove(line)
        read_while(face, _MAX_SPEED, line.removeprefix("Max speed — "))


phrases(
    "action",
    {
        "venture(s) into the dungeon": Venture(ACTOR),
        "take(s) the initiative": TakeInitiative(ACTOR),
    },
)
phrases("player_state", {"(have|has) the initiative": Designated(ACTOR, "initiative")})
phrases("effect", {"the ring tempts you": Tempt()})
phrases("one_object", {"your ring-bearer": RingBearer()})
phrases("state", {"your ring-bearer": Among(RingBearer())})
phrases(
    "fact",
    {
        "you ('ve|have) completed a dungeon": Compare(DungeonsCompleted(), AT_LEAST_ONE),
        "you chose a creature other than ~ as your ring-bearer": Is(RingBearer(), Other()),
    },
)


@rule("fact", "the ring has tempted you <how_many> times this game")
def _tempted(bound: Bound) -> Condition:
    return Compare(Temptations(), bound)


phrases("player_state", {"('re not|aren't) the monarch": Not(Designated(ACTOR, "monarch"))})
_TOMB = "Tomb of Annihilation"
phrases(
    "fact", {f"you haven't completed {_TOMB}": Compare(DungeonsCompleted(_TOMB), Bound("=", 0))}
)
