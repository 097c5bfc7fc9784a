ROWS = r"""
Jabari's Influence | 0b78bee1 | that attacked you this turn => <qualifier: Underwent(Happening("attack", other=YOU))>
Jabari's Influence | 7ba7a2e1 | Cast ~ only if <condition: TurnOf(EACH_PLAYER, ["main2", "endOfTurn", "cleanup"])>.
Jace, Cunning Castaway | 7d796483 | they're not legendary => it's not legendary
Jace, Mirror Mage | 0ec10974 | When ~ enters, if ~ was kicked, <effect: CreateTokens(YOU, 1, TokenCopy(THIS, [LoseTypes(["Legendary"]), StartingLoyalty(1)]))>.
Jace, Mirror Mage | cfe3c8b4 | 0: Draw a card. <effect: in_order(Reveal(YOU, Noted("drawn")), RemoveCounters(Stat("mana value", Noted("revealed")), "loyalty", THIS))>.
Jackal, Genius Geneticist | 81c03ab6 | copy that spell, except the copy isn't legendary => <effect: CopySpell(YOU, EventPart("subject"), exceptions=[LoseTypes(["Legendary"])])>
Jacob Frye | 5c924198 | Assassin card or card with freerunning from your graveyard. If you do, copy it. You may cast the copy => <noun: Noun([IsCard(), InZone("graveyard", YOU), AnyOf([OfSubtype("Assassin"), HasKeyword("freerunning")])], ["graveyard"])>. <effect: CastCopy(Noted("exiled"), Terms(False))>
Jade Orb of Dragonkind | 0c3daefc | {T}: <effect: AddMana(["G"], rider=If(Is(Noted("spent on"), PaysFor(noun("Dragon creature spell"))), Reflexive(in_order(Modify(Noted("spent on"), [EntersWithCounters("+1/+1")]), Modify(Noted("spent on"), [Gain([Keyword("hexproof")])], UntilNext("untap"))), "It enters with a +1/+1 counter and gains hexproof.")))>.
Jadeheart Attendant | cc5dea5e | the mana value of the exiled card used to craft it => <amount: Stat("mana value", ExiledByFrontFace())>
Jagged Poppet | ff8a9c2c | cards equal to the damage => that many cards
Jailbreak | 3a5fa33a | <effect: in_order(Move(YOU, object("target permanent card in an opponent's graveyard"), Place("battlefield", to_owner=True)), If(Remains(Noted("returned")), Reflexive(effect("return up to one target permanent card <qualifier: StatIs('mana value', Bound('<=', Stat('mana value', Noted('returned'))))> from your graveyard to the battlefield"), "Return a permanent card")))>.
Jandor's Ring | 162af308 | Discard the last card you drew this turn => <cost_part: SpendAll("discard", Involved(Happening("draw", player=YOU, part="new"), last=True))>
Jared Carthalion, True Heir | c517bcd9 | You can't become the monarch this turn => <effect: Modify(YOU, [Forbid("become the monarch")], END_OF_TURN)>
Jasmine Boreal of the Seven | 7912bdc1 | {T}: <effect: AddMana(["GW"], only_for=PaysFor(AllOf([CREATURE, HasNoAbilities()])))>.
Jasmine Boreal of the Seven | e0d38cd0 | <line: Static(Every(noun("creature you control").plus(HasNoAbilities())), [Forbid("be blocked", Non(HasNoAbilities()))])>
Jason Bright, Glowing Prophet | 0ed58e50 | its power was different from its base power => <condition: Is(EventObject("subject"), AnyOf([StatExceeds("power", "base power"), StatExceeds("base power", "power")]))>
Jaws of Stone | 96b6dc52 | ~ deals damage equal to the number of Mountains you control divided as you choose among any number of targets.
Jaws, Relentless Predator | 8ba706ee | a noncreature artifact is sacrificed or destroyed => <event: EitherEvent([Moves(object("a noncreature artifact"), ["battlefield"], cause="sacrifice"), Moves(object("a noncreature artifact"), ["battlefield"], cause="destroy")])>
Jaya's Phoenix | 0ac6dca7 | copy the next loyalty ability you activate this turn when you activate it. You may choose new targets for the copy => <effect: Later(Happens("activate", player=YOU, name="loyalty"), CopySpell(YOU, EventPart("source"), 1, True), END_OF_TURN, label="Copy that loyalty ability.")>
Jegantha, the Wellspring | 22d91cae | {T}: <effect: AddMana(["WUBRG"], only_for=NotGeneric())>.
Jeskai Infiltrator | fe4e0ab5 | exile it and the top card of your library in a face-down pile, shuffle that pile, then manifest those cards => <effect: in_order(ExileInShuffledPile(Both([THIS, TopCards(1, YOU)])), ManifestThese(Noted("exiled")))>
Jester's Scepter | a2ca6e54 | it has the same name as that card => <condition: Is(Targeted(0), Shares("name", Noted("milled")))>
Jetfire, Ingenious Scientist | 3608119f | Target player adds that much {C}. This mana can't be spent to cast nonartifact spells => <effect: DoneAs(player("target player"), AddMana(["C"], NotedNumber("counters removed"), Non(AllOf([InZone("stack"), Non(ARTIFACT)]))))>
Jeweled Amulet | 197e4819 | {T}, Remove a charge counter from ~: <effect: AddNotedMana([])>.
Jeweled Amulet | 9f592cb6 | Note the type of mana spent to pay this activation cost => <effect: NoteManaSpent()>
Jhoira's Timebug | d1605d3f | {T}: Choose <object: object("target permanent or suspended card").but(what=AnyOf([AllOf([InZone("battlefield"), ControlledBy(YOU)]), AllOf([IsSuspended(), OwnedBy(YOU)])]), label="target permanent you control or suspended card you own")>. If <condition: Is(Targeted(0), HasCounters("time"))>, <effect: May(OneOf([RemoveCounters(1, "time", Targeted(0)), PutCounters(1, "time", Targeted(0))], ["Remove a time counter", "Put another time counter on it"]), "Remove or add a time counter")>.
Jin Sakai, Ghost of Tsushima | 06e74997 | no other creatures are attacking that player => <condition: Compare(Count(Noun((IsAttacking(EventPart("other")), Other(EventObject("subject"))))), Bound("=", 0))>
Jinnie Fay, Jetmir's Second | 00bc1916 | <line: Static(THIS, [TokensInstead(Creates("create", player=YOU), [action("create a 2/2 green Cat creature token with haste").token, action("create a 3/1 green Dog creature token with vigilance").token], ["Cats", "Dogs"])])>
Jinxed Choker | fe4397c3 | remove one from it => remove a charge counter from ~
Johan | 16606d88 | attacking doesn't cause creatures you control to tap this combat if ~ is untapped => <effect: Modify(Every(noun("creature you control").plus(SuchThat(And([Remains(THIS), Not(Is(THIS, IsTapped()))])))), [Permit("attack without tapping")], EndOfCombat())> && you may have ~ gain "the granter can't attack" until end of combat => you may have ~ gain "~ can't attack" until end of combat
Joint Assault | 5ac49ff6 | If it's paired with a creature, that creature also gets => <object: PairedWith(Targeted(0))> gets
Jokulmorder | 1de8aae3 | Whenever you play an Island => <trigger: Moves(object("an Island"), dests=["battlefield"], cause="play", player=YOU)>
Jolene, the Plunder Queen | 8e72d770 | that attacking player => the attacking player
Jolly Gerbils | 34c48fe8 | Whenever you give a gift => <trigger: Happens("gift", player=YOU)>
Jon Irenicus, Shattered One | 09a22c38 | It's goaded for the rest of the game and it gains "~ can't be sacrificed." => <effect: Modify(Targeted(1), [Require("attack"), Require("attack", AnotherPlayer()), Gain([Static(THIS, [Forbid("be sacrificed")], text="This creature can't be sacrificed.")])])>
Jon Irenicus, Shattered One | c6ef2ba4 | a creature you own but don't control => <one_object: Some(noun("creature you own").plus(Non(ControlledBy(YOU))))>
Joyful Stormsculptor | 1ca02d28 | each battle they protect => each battle <qualifier: ProtectedBy(EACH_OPPONENT)>
Judgment of Alexander | 3560594f | <effect: Establish(Prevent(Deals(Some(Noun([ControlledBy(EACH_OPPONENT)], [])), YOU), then=If(And([Compare(EventAmount(), AT_LEAST_ONE), Is(EventPart("source"), CREATURE)]), Reflexive(DealDamage(object("each commander creature you control"), Stat("power", Noted("dealer")), EventPart("source")), "Each commander deals damage to that creature")), for_each_source=True))>.
Juju Bubble | dc66fe19 | When you play a land, sacrifice ~. // When you cast a spell <qualifier: IsCard()>, sacrifice ~.
Jumbo Cactuar | 7b383e71 | Whenever ~ attacks, it gets +9999/+0 until end of turn.
Jurin, Leading the Charge | 432a51ff | creature that player controls => <each: Count(Noun([CREATURE, ControlledBy(AttackedBy(Affected()))]))>
Justice | 0c80dd35 | Whenever <event: Deals(Some(Noun([OfColor("R"), AnyOf([CREATURE, InZone("stack")])], ["battlefield", "stack"])))>, ~ deals that much damage to <player: ControllerOf(EventPart("source"))>.
Juxtapose | abd5af47 | <effect: in_order(Select(player("target player")), ChooseCards(Both([YOU, Targeted(0)]), Some(Noun([CREATURE, ControlledBy(ACTOR), StatIs("mana value", Bound(">=", Stat("mana value", Every(Noun([CREATURE, ControlledBy(ACTOR)])), "greatest")))]))), ExchangeControl(Noted("chosen")), ChooseCards(Both([YOU, Targeted(0)]), Some(Noun([ARTIFACT, ControlledBy(ACTOR), StatIs("mana value", Bound(">=", Stat("mana value", Every(Noun([ARTIFACT, ControlledBy(ACTOR)])), "greatest")))]))), ExchangeControl(Noted("chosen")))>.
Jötun Grunt | 8adfa9f5 | <keyword: Keyword("cumulative upkeep", [Triggered(NextStep(["upkeep"], YOU), CumulativeUpkeep(PutUnderLibraries(2)))])>
"""
