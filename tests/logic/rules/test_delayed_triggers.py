"""What becomes of a delayed triggered ability (CR 603.7)."""

from tests.kit.positions import answer_by_default, cast, made_up, position, resolve_top


def test_a_step_uses_up_the_trigger_that_waited_for_it_even_if_it_did_not_trigger():
    text = "At the beginning of the next end step, if you control a creature, you gain 1 life."
    dealer = position(made_up("Spell", text), A={"hand": ["Spell"]})
    cast(dealer, "Spell")
    resolve_top(dealer)
    assert dealer.referee.game.state.ongoing
    while dealer.referee.game.state.step != "endOfTurn":
        answer_by_default(dealer)
    assert not dealer.referee.game.stack
    assert not dealer.referee.game.state.ongoing
