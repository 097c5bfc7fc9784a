"""Permanents that are something else from the moment they enter (CR 611.2e)."""

from .abilities import Static
from .context import Context
from .effects.moving import Place
from .requests import Flow
from .state import Arrival
from .vocabulary import THIS, Alteration


class PlaceAs(Place):
    changes: tuple[Alteration, ...] = ()

    def arrival(self, ctx: Context, player: int) -> Flow[Arrival]:
        arrival = yield from super().arrival(ctx, player)
        fixed = tuple([change.fixed(ctx) for change in self.changes])
        return arrival._replace(effects=(Static(THIS, fixed),))
