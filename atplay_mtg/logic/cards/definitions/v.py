ROWS = r"""
V.A.T.S. | 52c33397 | Destroy <object: object("any number of target creatures").but(what=Noun([CREATURE, AllEqual("toughness")]))>.
Vaevictis Asmadi, the Dire | d5e5502a | Whenever ~ attacks, for each player, choose target permanent that player controls. <effect: Sacrifice(EACH_PLAYER, Targeted(0))>. <effect: in_order(Reveal(Every(PLAYER.plus(HadOneOf(Noted("sacrificed")))), TopCards(1, ACTOR)), Move(YOU, Fitting(Noted("revealed"), Noun([IsPermanent()], [])), Place("battlefield", to_owner=True)))>.
Valakut Exploration | bdf5dc6d | At the beginning of your end step, if a card is exiled with ~, <effect: WhereX(in_order(Move(YOU, object("all cards exiled with ~"), Place("graveyard")), DealDamage(THIS, X, EACH_OPPONENT)), term("the number of cards exiled with ~"))>.
Valentin, Dean of the Vein | 6bb97b04 | <line: Static(THIS, [Divert(Moves(Some(noun("nontoken creature an opponent controls")), ["battlefield"], ["graveyard"]), then=Reflexive(effects('You may pay {2}. If you do, create a 1/1 black and green Pest creature token with "When ~ dies, you gain 1 life.".'), "You may pay {2} for a Pest."))])>
Valgavoth's Onslaught | d9684c4f | <effect: in_order(Repeat(X, ManifestDread(YOU)), PutCounters(X, "+1/+1", Noted("manifests")))>.
Valgavoth, Harrower of Souls | 1dee40b7 | an opponent loses life for the first time during each of their turns => <event: Provided(Nth(event("an opponent loses life"), 1), TurnOf(EventPart("player")))>
Valgavoth, Terror Eater | 02d2be8b | <line: Static(THIS, [Divert(Moves(Some(Noun([IsCard(), Non(AllOf([AnyOf([InZone("battlefield"), InZone("stack")]), ControlledBy(YOU)]))], [])), [], ["graveyard"], owner=EACH_OPPONENT), linked=True)])>
Valiant Changeling | ec40c303 | ~ costs {X} less to cast, where X is <amount: Depending(Compare(each("creature type among creatures you control"), Bound(">", 5)), 5, each("creature type among creatures you control"))>.
Valiant Rescuer | da442686 | you cycle another card for the first time each turn => <event: Nth(Happens("cycle", player=YOU), 1)>
Valki, God of Lies | efd35eac | For each opponent, exile a creature card they revealed this way until ~ leaves the battlefield => <effect: ForEach(EACH_OPPONENT, Exile(YOU, Some(Noun([CREATURE, IsCard(), InZone("hand", Noted("each"))], ["hand"])), until=UntilLeaves(THIS)))>
Vampire Nocturnus | b1231ba3 | the top card of your library is black => <condition: Is(RevealedTop(), OfColor("B"))>
Vampiric Embrace | 41dfb9ff | Whenever a creature <qualifier: Underwent(Happening("damage", source=Attached()))> dies, put a +1/+1 counter on enchanted creature.
Vanille, Cheerful l'Cie | 4c62f04f | At the beginning of your first main phase, if <condition: HavePair(noun("creature").plus(Named("Fang, Fearless l'Cie")))>, you may pay {3}{B}{G}. If you do, <effect: Meld(HavePair(noun("creature").plus(Named("Fang, Fearless l'Cie"))), ["Vanille, Cheerful l'Cie", "Fang, Fearless l'Cie"], "Ragnarok, Divine Deliverance")>.
Vanish into Memory | 9a51f92a | that creature's toughness => <amount: Stat("toughness", Noted("returned"))>
Varchild's War-Riders | b7ed04b8 | <keyword: Keyword("cumulative upkeep", [Triggered(NextStep(["upkeep"], YOU), CumulativeUpkeep(Perform(effects("An opponent creates a 1/1 red Survivor creature token."))))])>
Varchild, Betrayer of Kjeldor | 04a7a47c | block, and they can't attack => block. // Survivors your opponents control can't attack
Vastwood Hydra | b11ba6f6 | you may distribute a number of +1/+1 counters equal to the number of +1/+1 counters on ~ among any number of creatures you control => <effect: May(DistributeCounters(CountersOn("+1/+1", THIS), "+1/+1", object("creatures you control")), "Distribute its counters")>
Vault 112: Sadistic Simulation | ec68318d | If you paid one or more {E} this way, shuffle your library, then exile that many cards from the top. You may play one of those cards without paying its mana cost => <effect: If(Compare(NotedNumber("paid"), AT_LEAST_ONE), in_order(Shuffle(YOU), Exile(YOU, TopCards(NotedNumber("paid"), YOU)), CastNow(YOU, Some(Noun([Among(Noted("exiled"))], [])), Terms(name="free", instead=Costs()))))>
Vault 11: Voter's Dilemma | ba9e644c | If no creature got votes => If <condition: Not(Is(VotedFor, AllOf))>
Vault 12: The Necropolis | 6e491527 | the total number of rad counters among players => <amount: CountersOn("rad", EACH_PLAYER)>
Vault 13: Dweller's Journey | e1cfac75 | III — <effect: in_order(Move(YOU, Some(Noun([ExiledWith()], ["exile"]), 2, 2), Place("battlefield", to_owner=True)), Move(YOU, LinkedCards(), Place("library", depths=[-1])))>.
Vault 21: House Gambit | b379377b | III — Reveal up to five nonland cards from your hand. Create <count: HowMany(Noted("revealed"), HasTwin("mana value", Noted("revealed")))> Treasure tokens.
Vazi, Keen Negotiator | ffadadae | <line: Triggered(EitherEvent([Happens("cast", Some(noun("spell").plus(PaidWithManaFrom("Treasure"))), Some(OPPONENT)), Provided(Happens("activate", player=Some(OPPONENT)), ActivatedWithManaFrom("Treasure")), Provided(Happens("activate for mana", player=Some(OPPONENT)), ActivatedWithManaFrom("Treasure"))]), effects("Put a +1/+1 counter on target creature, then draw a card."))>
Vectis Gloves | 5666ef81 | artifact landwalk => <adjective: ARTIFACT> landwalk
Vedalken Squirrel-Whacker | 227062ce | <line: Static(YOU, [TradesResult(6)])>
Vedalken Squirrel-Whacker | c32cd3d4 | <line: Static(THIS, [AsEnters(in_order(RollDice(YOU, 6), KeepNumber(NotedNumber("result")), RollDice(YOU, 6)), [EntersWithValues([SetSize(KeptNumber(), NotedNumber("result"))])])], zone="entering")>
Veil of Summer | 659aabcf | You and permanents => <effect: Modify(YOU, [Forbid("be targeted by opponents", alternatives("blue or black"))], END_OF_TURN)>. Permanents
Veiled Crocodile | 48bea3d6 | a player has no cards in hand, if ~ is an enchantment, it => <event: InState(ForPlayers(EACH_PLAYER, Compare(HowMany(WholeZone(ACTOR, ["hand"])), Bound("=", 0))))>, if ~ is an enchantment, ~
Veiling Oddity | f992c515 | <line: Triggered(LastCounterRemoved("time"), effects("Creatures can't be blocked this turn."), zone="exile")>
Venerable Warsinger | 7ec5252b | with mana value X or less from your graveyard to the battlefield, where X is the amount of damage ~ dealt to that player => with mana value less than or equal to <amount: EventAmount()> from your graveyard to the battlefield
Venerated Teacher | 9c8bceed | with level up => <qualifier: HasKeyword("level up")>
Vengeful Archon | 35dedf81 | {X}: <effect: Establish(Prevent(Deals(None, YOU), shield=X, then=DealDamage(THIS, EventAmount(), ref("target player or planeswalker"))))>.
Venom | 6ec02fe6 | the other creature => that creature
Venomous Breath | 45fce170 | At this turn's next end of combat, destroy all creatures that blocked or were blocked by it this turn => <effect: Later(NextStep(["combatEnd"]), Destroy(Every(Noun([CREATURE, AnyOf([Underwent(Happening("block", other=Targeted(0))), Underwent(Happening("block", part="other", subject=Targeted(0)))])]))), END_OF_TURN, label="Destroy the creatures that blocked it or were blocked by it.")>
Venomous Fangs | d359700b | the other creature => <object: EventPart("subject")>
Verdant Command | 0bcb46db | loyalty ability of a planeswalker => <noun: Noun([IsLoyaltyAbility(), FromSource(OfType("Planeswalker"))], ["stack"])>
Verity Circle | dba12de1 | it isn't being declared as an attacker => <condition: Not(EventField("name", ["attack"]))>
Verrak, Warped Sengir | dd8b3d30 | Whenever <event: Happens("activate", player=YOU)>, if <condition: Compare(LifePaidFor(EventPart("source")), Bound(">=", 1))>, <effect: in_order(May(Pay(YOU, PayLife(LifePaidFor(EventPart("source")))), "Pay that much life again"), If(DID, CopySpell(YOU, EventPart("source"), retarget=True)))>.
Vessel of the All-Consuming | 45384886 | it has dealt 10 or more damage to that player this turn, they lose => <fact: Compare(TotalThisTurn(Happening("damage", source=THIS, subject=EventPart("subject"))), Bound(">=", 10))>, that player loses
Vesuvan Doppelganger | f63f8926 | ~ enters <way: [EntersAsCopy(noun("creature"), [OwnColors(), Gain([Triggered(trigger("at the beginning of your upkeep"), May(BecomeCopy(THIS, object("target creature"), [OwnColors()], keeps_this_ability=True), "Become a copy of the target"), text="At the beginning of your upkeep, you may have this creature become a copy of target creature.")])])]>.
Vesuvan Duplimancy | 1e892f4d | Whenever you cast a spell <qualifier: Targeting(object("artifacts or creatures you control"), True)>, create a token that's a copy of <object: TargetsOf(EventPart("subject"), AllOf(), True)>, except it's not legendary.
Vesuvan Shapeshifter | aa01970e | ~ enters <way: [EntersAsCopy(noun("creature"), [Gain([Triggered(trigger("at the beginning of your upkeep"), May(TurnFaceDown(THIS), "Turn it face down"), text="At the beginning of your upkeep, you may turn this creature face down.")])], until=While(Is(THIS, Non(IsFaceDown()))))]>. // <static: AsTurnedFaceUp(BecomeCopy(THIS, Some(noun("creature").plus(Other()), 0, 1), [Gain([Triggered(trigger("at the beginning of your upkeep"), May(TurnFaceDown(THIS), "Turn it face down"), text="At the beginning of your upkeep, you may turn this creature face down.")])], While(Is(THIS, Non(IsFaceDown())))))>.
Veteran's Voice | d1635f33 | Tap enchanted creature => <cost: SpendAll("tap", Attached())> && other than the creature tapped this way => <qualifier: AllOf([WhenChosen(Non(Among(Attached()))), Non(Among(Noted("tapped")))])>
Vexing Puzzlebox | 49d17726 | Whenever <event: Happens("roll", player=YOU, together=True)>, put <count: EventAmount()> charge counters on ~.
Vexing Radgull | 9da0f7ab | they don't have any rad counters => <condition: Compare(CountersOn("rad", EventPart("subject")), Bound("=", 0))>
Veyran, Voice of Duality | f10f8ec6 | <line: Static(object("a permanent you control"), [TriggersAgain(event("you cast or copy an instant or sorcery spell"))])>
Vhal, Candlekeep Researcher | 82876c3e | spells from your hand => spells cast from your hand
Vhati il-Dal | 2e523db8 | {T}: <effect: Modify(object("target creature"), [EitherChange([SetSize(1), SetSize(None, 1)], ["Base power 1", "Base toughness 1"])], END_OF_TURN)>.
Viashino Bey | 018528f8 | <line: Static(THIS, [Require("bring all along")])>
Victory Chimes | 8454b34b | {T}: <effect: in_order(ChoosePlayer(EACH_PLAYER), DoneAs(Noted("chosen player"), AddMana(["C"])))>.
Vincent's Limit Break | 2c736531 | (nothing)
Vincent's Limit Break | 5e3d37bf | Tiered • {0} — Until end of turn, target creature you control gains "When ~ dies, return it to the battlefield tapped under its owner's control" and has base power and toughness 3/2. • {1} — Until end of turn, target creature you control gains "When ~ dies, return it to the battlefield tapped under its owner's control" and has base power and toughness 5/2. • {3} — Until end of turn, target creature you control gains "When ~ dies, return it to the battlefield tapped under its owner's control" and has base power and toughness 7/2.
Viper, Cruel Conspirator | 22707d54 | that's attacking alone => <qualifier: AllOf([IsAttacking(), SuchThat(Alone())])>
Viper, Cruel Conspirator | 6f83f91a | that's attacking alone => <qualifier: AllOf([IsAttacking(), SuchThat(Alone())])>
Viral Spawning | 32fa934c | <line: Static(THIS, [Gain([keyword("flashback {2}{G}")])], condition("an opponent has three or more poison counters"), zone="graveyard")>
Virtual Assistant | 2df13057 | using teamwork => <qualifier: WasCastWith("teamwork")>
Virtus's Maneuver | 1f0f76e4 | <effect: in_order(FriendOrFoe(), Move(Noted("friends"), Some(Noun([CREATURE, IsCard(), InZone("graveyard", ACTOR)], ["graveyard"])), Place("hand")), Sacrifice(Noted("foes"), Some(Noun([CREATURE, ControlledBy(ACTOR)]))))>.
Vision Charm | 8da500d0 | Choose a land type and a basic land type. Each land of the first chosen type becomes the second chosen type until end of turn => Choose a land type. <effect: in_order(Keep(Every(Noun([LAND, OfChosen("type")])), "chosen"), Choice("type", ["Plains", "Island", "Swamp", "Mountain", "Forest"]), Modify(Noted("chosen"), [SetTypes(subtypes=["chosen"])], END_OF_TURN))>
Visions of Dominance | bd559a64 | Flashback {8}{G}{G} // <line: Static(THIS, [Reprice("{1}", Stat("mana value", Every(Noun([IsCommander(), OwnedBy(YOU)], ["battlefield", "command"])), "greatest"))], CastWith("flashback"), zone="stack")>
Visions of Dread | 4fe61e7e | <effect: Move(YOU, Some(Noun([CREATURE, IsCard(), InZone("graveyard", player("target opponent"))], ["graveyard"]), chooser=Targeted(0)), Place("battlefield"))>.
Visions of Dread | fd94ec5a | Flashback {8}{B}{B} // <line: Static(THIS, [Reprice("{1}", Stat("mana value", Every(Noun([IsCommander(), OwnedBy(YOU)], ["battlefield", "command"])), "greatest"))], CastWith("flashback"), zone="stack")>
Visions of Duplicity | a9e98bb2 | Flashback <keyword_cost: Costs([PayMana("{8}{U}{U}"), Cheaper("{1}", Stat("mana value", Every(Noun([IsCommander(), OwnedBy(YOU)], ["battlefield", "command"])), "greatest"))])>
Visions of Glory | 1e95b4f7 | Flashback <keyword_cost: Costs([PayMana("{8}{W}{W}"), Cheaper("{1}", Stat("mana value", Every(Noun([IsCommander(), OwnedBy(YOU)], ["battlefield", "command"])), "greatest"))])>
Visions of Phyrexia | d7f8cb24 | you didn't play a card from exile this turn => <condition: Compare(Sum([EventsThisTurn(Happening("cast", IsCard(), YOU, origin="exile")), EventsThisTurn(Happening("move", player=YOU, origin="exile", name="play"))]), Bound("=", 0))>
Visions of Ruin | 57302c43 | Flashback <keyword_cost: Costs([PayMana("{8}{R}{R}"), Cheaper("{1}", Stat("mana value", Every(Noun([IsCommander(), OwnedBy(YOU)], ["battlefield", "command"])), "greatest"))])>
Visions | 4e998c41 | You may then have that player shuffle that library => <effect: May(Shuffle(Targeted(0)), "Have that player shuffle")>
Vislor Turlough | 451eb8f3 | When ~ enters, <effect: May(in_order(ChoosePlayer(EACH_OPPONENT), GainControl(THIS, who=ChosenPlayer()), If(DID, Modify(THIS, [Require("attack"), Require("attack", AnotherPlayer())], While(Is(THIS, ControlledBy(ChosenPlayer())))))), "have an opponent gain control of it")>.
Vivien's Stampede | 69640862 | <effect: Later(NextStep(["main1", "main2"]), Draw(YOU, TimesThisTurn(Happening("damage", PLAYER, name="combat"))), END_OF_TURN, label="Draw a card for each player who was dealt combat damage this turn.")>.
Vivien's Talent | e5376685 | [+1] => +1
Vivien, Champion of the Wilds | 38a28f1a | For as long as it remains exiled, you may cast it if it's a creature spell => <effect: AllowPlaying(YOU, Noted("exiled"), MayPlay(Terms(lands=False), what=CREATURE))>
Vizier of Deferment | ab31fb6c | Return that card => Return the exiled card
Vizier of Many Faces | e84cce57 | <static: Static(THIS, [EntersAsCopy(noun("creature"))], Not(CastWith("embalmed")), zone="entering")>. // <static: Static(THIS, [EntersAsCopy(noun("creature"), [NoManaCost(), SetColors("W"), SetTypes(subtypes=["Zombie"], adds=True)])], CastWith("embalmed"), zone="entering")>.
Vizier of Remedies | 932867c9 | that many -1/-1 counters minus one => <scale: (1, -1)> -1/-1 counters
Vizier of the Anointed | 57ffa770 | you activate an eternalize or embalm ability => <event: EitherEvent([Happens("activate", player=YOU, name="eternalize"), Happens("activate", player=YOU, name="embalm")])>
Vizier of the Anointed | 5d786bdc | with eternalize or embalm => <qualifier: AnyOf([HasKeyword("eternalize"), HasKeyword("embalm")])>
Vizier of the Menagerie | 94b70aeb | <line: Static(YOU, [Permit("spend mana as any type", AllOf([InZone("stack"), CREATURE]))])>
Vodalian War Machine | 908791c2 | Tap an untapped Merfolk you control => <cost_part: Perform(in_order(Tap(object("an untapped Merfolk you control")), Tally(Noted("tapped"), this_turn=True)))>
Vodalian War Machine | c2077617 | tapped this turn to pay for its abilities => <qualifier: TalliedThisTurn()>
Vodalian War Machine | fa31b564 | Tap an untapped Merfolk you control => <cost_part: Perform(in_order(Tap(object("an untapped Merfolk you control")), Tally(Noted("tapped"), this_turn=True)))>
Void Maw | 9d44615d | <cost: Perform(Move(YOU, Some(Noun([ExiledWith()], ["exile"])), Place("graveyard")))>: ~ gets +2/+2 until end of turn.
Void Maw | e248a848 | <line: Static(THIS, [Divert(trigger("whenever another creature dies"), linked=True)])>
Void Mirror | 3cbf6b70 | no colored mana was spent to cast it => <condition: Compare(ManaSpent(EventPart("subject"), "colors"), Bound("=", 0))>
Void Stalker | a4cb3fac | Put ~ and target creature on top of their owners' libraries, then those players shuffle their libraries => Shuffle ~ and target creature into their owners' libraries
Void Winnower | cd094291 | Creatures your opponents control with even mana values can't block.
Void | d9dd5ebb | that number => the chosen number && the number. => the chosen number.
Volatile Arsonist | 8461461b | each of up to one target creature, up to one target player, and/or up to one target planeswalker => <recipient: Both([object("up to one target creature"), player("up to one target player"), object("up to one target planeswalker")])>
Volatile Stormdrake | 86bfc464 | Flying // <line: Keyword("hexproof from", [Static(THIS, [Forbid("be targeted by opponents' abilities")])])>
Volcanic Offering | 1cbb0e80 | land of an opponent's choice you don't control => land you don't control of an opponent's choice
Volcanic Offering | 70a59be7 | creature of an opponent's choice you don't control => creature you don't control of an opponent's choice
Volcanic Wind | fe176433 | ~ deals damage equal to the number of creatures on the battlefield divided as you choose among any number of target creatures.
Volcano Hellion | 5ed35fd1 | When ~ enters, <effect: in_order(ChooseNumber(), DealDamage(THIS, ChosenNumber(), Both([YOU, object("target creature")]), preventable=False))>.
Volcano Hellion | ce03448d | Echo <keyword_cost: PayGeneric("", Stat("life", YOU))>
Volo, Itinerant Scholar | 6330db8e | creature type noted for target permanent you control named «Volo's Journal» => <each: ChoicesMade(object("target permanent you control named «Volo's Journal»"))>
Volo, Itinerant Scholar | b7cf9341 | When ~ enters, <effect: CreateTokens(YOU, 1, Token(token("legendary colorless Book artifact token named «Volo's Journal»").characteristics, [keyword("hexproof"), Triggered(trigger("whenever you cast a creature spell"), NoteTypeOf(EventPart("subject")), text="Whenever you cast a creature spell, note one of its creature types that hasn't been noted for this artifact.")]))>.
Volrath's Curse | a611bc71 | <line: Static(Attached(), [Forbid("attack"), Forbid("block"), Forbid("activate"), Forbid("activate mana abilities")], Not(Is(ControllerOf(Attached()), TalliedThisTurn())))> // <line: Activated(Spend("sacrifice"), Tally(YOU, this_turn=True), condition=And([Is(Attached(), ControlledBy(YOU)), Not(Is(YOU, TalliedThisTurn()))]), kind="special", anyone=True, text="Sacrifice a permanent to ignore this effect until end of turn.")>
Volrath's Laboratory | 4f439960 | 2/2 creature token of the chosen color and type => <token: AlteredToken(token("2/2 colorless creature token"), [SetColors("chosen"), SetTypes(subtypes=["chosen"])])>
Volrath's Shapeshifter | 855a03a8 | <static: Static(THIS, [FullText(Fitting(TopOfGraveyard(1, IsCard(), YOU), noun("creature card")), [activated("{2}: Discard a card.").but(effect=Discard(YOU, Some(noun("card in your hand"))), text="{2}: Discard a card.")])])>.
Voltaic Visionary | c98da152 | you play a card exiled with ~ => <event: Provided(Moves(Some(Noun([], [])), ["exile"], player=YOU), And([EventField("name", ["cast", "play"]), Is(EventPart("subject"), ExiledWith())]))>
Voltstorm Angel | 7e03afe0 | At the beginning of combat on your turn, you may pay {E}{E}. If you do, <effect: Reflexive(effects("Choose one — • ~ gains vigilance and lifelink until end of turn. • Other creatures you control get +1/+1 until end of turn."), "Choose one.")>.
Vona's Hunger | e17d2191 | half the creatures they control of their choice, rounded up => <cards: Some(Noun([CREATURE, ControlledBy(ACTOR)]), Fraction(Count(Noun([CREATURE, ControlledBy(ACTOR)])), 2, True), Fraction(Count(Noun([CREATURE, ControlledBy(ACTOR)])), 2, True))>
Voodoo Doll | fa4c4748 | <cost_part: PayGeneric("", Product(2, CountersOn("pin", THIS)))>, {T}: ~ deals damage equal to the number of pin counters on it to any target.
Voracious Bibliophile | 1b23d8b7 | with one or more targets, draw that many cards => <timing: Compare(TargetsChosen(EventPart("subject")), Bound(">=", 1))>, draw <count: TargetsChosen(EventPart("subject"))> cards
Voracious Dragon | cc50b5a7 | the number of Goblins it devoured => <term: HowMany(Noted("sacrificed"), OfSubtype("Goblin"))>
Vorinclex, Monstrous Raider | c595d889 | <line: Static(THIS, [Rescale(Happens("counters", ref("a permanent or player"), player("an opponent")), 0, Fraction(EventAmount(), 2, False))])>
Vortex Elemental | edb7f7c4 | {U}: <effect: ShuffleIn(YOU, Every(Noun([AnyOf([Among(THIS), AllOf([IsAttacking(), IsBlocked(THIS)]), IsBlocking(THIS)])])), False)>.
Vraska, Betrayal's Sting | 50390b11 | −9: Target player gets <count: AtLeastZero(Sum([9, Product(-1, CountersOn("poison", Targeted(0)))]))> poison counters.
Vren, the Relentless | 478d8693 | the number of creatures that were exiled under your opponents' control this turn => <amount: TimesThisTurn(Happening("move", AllOf([CREATURE, ControlledBy(EACH_OPPONENT)]), origin="battlefield", dest="exile"))>
"""
