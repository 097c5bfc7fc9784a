"""Cards whose every word parses, but which the rules would play wrongly. They are refused."""

WITHHELD = {"Fade Away": "Its sacrifices would not be simultaneous"}
