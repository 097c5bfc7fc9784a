"""Costs that turn on a hand's contents, a graveyard's order or the color of X."""

from ..casting.total_cost import Discounting
from ..context import Context
from ..hidden import reveal
from ..mana.payment import Bill
from ..mana.symbols import Price
from ..mentions import Mention, Noted
from ..requests import Flow, Illegal
from ..vocabulary import Cost, Filter, Ref


class RevealHand(Cost):
    """Open only to a hand with nothing that fits `lacking`, which revealing it proves."""

    lacking: Filter

    def payable(self, ctx: Context) -> bool:
        hand = ctx.game.zone("hand", ctx.controller)
        return not any(self.lacking.matches(ctx, card) for card in hand)

    def pay(self, ctx: Context) -> Flow[None]:
        yield from reveal(ctx.game, ctx.game.zone("hand", ctx.controller))
        if not self.payable(ctx):
            raise Illegal("that cost is not open to this hand (CR 118.9)")


class HoldCards(Cost):
    """Stands before costs that take `count` cards from the hand between them."""

    count: int

    def payable(self, ctx: Context) -> bool:
        hand = ctx.game.zone("hand", ctx.controller)
        return len(hand) - (ctx.source in hand) >= self.count

    def pay(self, ctx: Context) -> Flow[None]:
        yield from ()


class OnlyOnX(Discounting):
    """ "Spend only black mana on X": that much of the generic cost becomes this symbol."""

    symbol: str

    def discount(self, ctx: Context, bill: Bill) -> None:
        generic, symbols = bill.owed
        colored = min(ctx.notes.get("x", 0), generic)
        bill.owed = Price(generic - colored, (*symbols, *[self.symbol] * colored))


class TopOfGraveyard(Ref):
    """The last `count` that fit to be put there (CR 404.2), or nothing if there are fewer."""

    count: int
    what: Filter
    whose: Ref

    def find(self, ctx: Context) -> list[int]:
        held = [i for player in self.whose.find(ctx) for i in ctx.game.zone("graveyard", player)]
        fitting = [card for card in held if self.what.matches(ctx, card)]
        return fitting[-self.count :] if len(fitting) >= self.count else []

    def introduces(self) -> tuple[Mention, ...]:
        return (Mention(Noted("topmost"), self.what, plural=self.count > 1),)

    def select(self, ctx: Context) -> Flow[list[int]]:
        yield from ()
        ctx.notes["topmost"] = tuple(found := self.find(ctx))
        return found
