"""Any legal move at all."""

from typing import Final, final

from lastcard.bots.choices import choices, no_choice, plays
from lastcard.bots.patience import finishing_move, harmless_jump
from lastcard.engine.chance import Chance
from lastcard.engine.compiling import i64, mypyc_attr
from lastcard.engine.errors import wrong_type
from lastcard.engine.moves import CATCH, UNO, Move
from lastcard.engine.view import View

# Far longer than the other bots', because its moves must stay uniform.
RANDOM_PATIENCE: Final = 1_000_000


@final
@mypyc_attr(weakrefs=True)
class RandomBot:
    """Picks uniformly among its distinct moves. Always calls and jumps in; never catches."""

    def __init__(self, chance: Chance, patience: int = RANDOM_PATIENCE) -> None:
        self._chance: Final = chance
        self._patience: Final[i64] = patience

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return RandomBot, (self._chance, self._patience)

    def choose(self, view: View) -> Move:
        if not isinstance(view, View):
            raise wrong_type(view, "View")
        legal = view.legal
        if not legal or legal[0] is CATCH:
            raise no_choice(view)
        return self.pick(legal, view.action_count) or finishing_move(view, choices(view))

    def pick(self, legal: tuple[Move, ...], moves_made: i64) -> Move | None:
        """Its choice, which needs no view until the round has outlasted its patience."""
        last = legal[-1]
        if last is UNO or len(legal) == 1:
            return last
        if moves_made >= self._patience:
            return None
        return legal[self._chance.below(len(legal) - (last is CATCH))]

    def jump_in(self, view: View) -> Move | None:
        ways = plays(view)
        if view.action_count >= self._patience:
            return harmless_jump(view)
        return ways[self._chance.below(len(ways))] if ways else None
