"""How instructions combine: in order, optionally, conditionally, and repeatedly (CR 608.2c)."""

from .context import Context
from .requests import Flow
from .vocabulary import Effect


class Steps(Effect):
    steps: tuple[Effect, ...]

    def run(self, ctx: Context) -> Flow[None]:
        for step in self.steps:
            yield from step.run(ctx)


def in_order(*effects: Effect) -> Effect:
    """One effect that does each of these in turn."""
    steps = tuple(s for e in effects for s in (e.steps if isinstance(e, Steps) else (e,)))
    return steps[0] if len(steps) == 1 else Steps(steps)
