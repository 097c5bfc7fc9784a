"""Cards whose every word parses, but which the rules would play wrongly. They are refused."""

_TYPES_AS_IT_ENTERS = "Its change of types would apply only after the permanent had entered"

WITHHELD = {
    "Cloud, Midgar Mercenary": "A trigger caused by its own death would not be repeated",
    "Fade Away": "Its sacrifices would not be simultaneous",
    "Lorcan, Warlock Collector": _TYPES_AS_IT_ENTERS,
    "Paradoxical Outcome": "Cards returned to other players' hands would be counted",
    "Relive the Past": _TYPES_AS_IT_ENTERS,
    "Vraska, the Silencer": _TYPES_AS_IT_ENTERS,
}
