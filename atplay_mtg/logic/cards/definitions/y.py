ROWS = r"""
Y'shtola Rhul | 1dc288d1 | it's the first end step of the turn, there is an additional end step after this step => <condition: FirstEndStep()>, <effect: ExtraStep("endOfTurn")>
Yarus, Roar of the Old Gods | 02130f77 | it's a permanent card => <condition: Is(EventPart("new"), AllOf([IsPermanent(), IsCard()]))>
Yasharn, Implacable Earth | afcd4dad | <line: Static(EACH_PLAYER, [Forbid("pay life to cast"), Forbid("pay life to activate"), Forbid("pay life to make mana"), Forbid("sacrifice to cast or activate", Non(LAND))])>
Ydwen Efreet | 634dc418 | remove ~ from combat and it can't block this turn. Creatures it was blocking that had become blocked by only ~ this combat become unblocked => <effect: in_order(Unblock(THIS), LeaveCombat(THIS), Modify(THIS, [Forbid("block")], END_OF_TURN))>
Yedora, Grave Gardener | 46229c16 | you may return it to the battlefield face down under its owner's control. It's a Forest land. => <effect: May(Move(YOU, EventObject("subject"), PlaceAs("battlefield", to_owner=True, face_down=True, changes=(SetTypes(types=("Land",), subtypes=("Forest",)),))))>.
Yenna, Redtooth Regent | 8700f1a5 | that doesn't have the same name as another permanent you control => <qualifier: Non(HasTwin("name", object("permanents you control")))>
Yennett, Cryptic Sovereign | 04063bbf | cast it without paying its mana cost if its mana value is odd => cast a spell with an odd mana value from among <object: Noted("revealed")> without paying its mana cost
Yes Man, Personal Securitron | 21866faf | When they do, you draw two cards and put a quest counter on ~ => <effect: If(DID, Reflexive(in_order(Draw(YOU, 2), PutCounters(1, "quest", THIS)), "Draw two cards and put a quest counter on it."))>
Yidaro, Wandering Monster | fe40dfec | <line: Triggered(IsCycled(), CountForGame("Yidaro cycled"), immediate=True, zone="anywhere")> // <line: Triggered(IsCycled(), If(Compare(GameCount("Yidaro cycled"), Bound(">=", 4)), Move(YOU, ThisIn("graveyard"), Place("battlefield")), ShuffleIn(YOU, ThisIn("graveyard"))), zone="anywhere")>
Yixlid Jailer | 1c9322ce | <line: Static(object("cards in graveyards"), [LoseAllAbilities()])>
You Look Upon the Tarrasque | 885d15a6 | All creatures your opponents control able to block that creature this turn do so => <effect: Modify(object("that creature"), [Require("be blocked by all", ControlledBy(EACH_OPPONENT))], END_OF_TURN)>
Yuna's Decision | 394c1696 | you may put a creature card and/or a land card from your hand => put <cards: Both([object("up to one creature card from your hand"), object("up to one land card from your hand")])>
Yuna, Grand Summoner | d115e56a | that number of +1/+1 counters on target creature => X +1/+1 counters on target creature, where X is the number of counters on that permanent
Yurlok of Scorch Thrash | 40550e11 | <line: Triggered(Happens("lose mana"), LoseLife(EventPart("player"), EventAmount()), immediate=True)>
Yusri, Fortune's Flame | f78676a3 | Whenever ~ attacks, <effect: in_order(ChooseNumber(1, 5), FlipCoins(YOU, ChosenNumber()), Repeat(NotedNumber("flips won"), Draw(YOU)), Repeat(NotedNumber("flips lost"), DealDamage(THIS, 2, YOU)), If(Compare(NotedNumber("flips won"), Bound("=", 5)), AllowPlaying(YOU, None, MayPlay(Terms(lands=False, name="free", instead=Costs()), "hand"), END_OF_TURN)))>.
"""
