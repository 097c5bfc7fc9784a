"""Tokens that copy a creature card from the graveyard: embalm, eternalize and encore."""

from __future__ import annotations

from ..abilities import Keyword, Static
from ..actions import create_tokens
from ..continuous.alterations import Gain
from ..effects.moving import Sacrifice
from ..engine.context import Context
from ..engine.requests import Flow
from ..text.filters import Among
from ..text.mentions import Noted
from ..text.pinning import Particular
from ..text.structure import Later, NextStep
from ..text.vocabulary import END_OF_TURN, THIS, YOU, Effect, Require


class Embalm(Effect):
    """CR 702.128a, 702.129a"""

    eternal: bool = False

    def run(self, ctx: Context) -> Flow[None]:
        card = ctx.game.copiable(ctx.source)
        subtypes = tuple(dict.fromkeys(("Zombie", *card.subtypes)))
        token = card._replace(cost="", mana_value=0, colors="W", subtypes=subtypes)
        if self.eternal:
            token = token._replace(colors="B", power=4, toughness=4)
        yield from create_tokens(ctx, ctx.controller, token)


class Encore(Effect):
    """CR 702.141a"""

    def run(self, ctx: Context) -> Flow[None]:
        game, tokens = ctx.game, list[int]()
        for opponent in game.opponents(ctx.controller):
            made = yield from create_tokens(ctx, ctx.controller, game.copiable(ctx.source))
            charge = Require("attack", Among(Particular((opponent,))))
            game.begin(ctx, Static(THIS, (charge,)), END_OF_TURN, locked=tuple(made))
            tokens += made
        game.begin(ctx, Static(THIS, (Gain((Keyword("haste"),)),)), locked=tuple(tokens))
        ctx.notes["encore"] = tuple(tokens)
        gone = Sacrifice(YOU, Noted("encore"))
        yield from Later(NextStep(("endOfTurn",)), gone, label="Sacrifice the tokens.").run(ctx)
