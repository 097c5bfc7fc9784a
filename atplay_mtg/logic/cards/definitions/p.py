ROWS = r"""
Pack Attack | 597dd172 | the number of players being attacked => <amount: Count(Noun([Satisfies(Compare(Count(Noun([IsAttacking(ACTOR)])), Bound(">=", 1)))], ["players"]))>
Pain Magnification | 3586f8d1 | an opponent is dealt 3 or more damage by a single source => a source deals 3 or more damage to an opponent
Pain's Reward | 689184f5 | <effect: in_order(BidLife(EACH_PLAYER), Draw(Noted("high bidder"), 4))>.
Painter's Servant | effca89c | <line: Static(object("all permanents"), [SetColors("chosen", True)])> // <line: Static(OffBattlefield(AllOf()), [SetColors("chosen", True)])>
Pair o' Dice Lost | 4a211526 | <effect: in_order(RollDice(YOU, 6, 2), Move(YOU, Some(noun("card in your graveyard").plus(TotalAtMost("mana value", NotedNumber("result"))), 0, 1000000), Place("hand")))>. Exile ~.
Pako, Arcane Retriever | 40347507 | exile the top card of each player's library and put a fetch counter on each of them => <effect: in_order(Exile(YOU, TopCards(1, EACH_PLAYER)), PutCounters(1, "fetch", Noted("exiled")))>
Palace Jailer | 072f0527 | When ~ enters, <effect: LastingUntil(Exile(YOU, object("target creature an opponent controls"), until=FOREVER), Happens("monarch", player=Some(OPPONENT)))>.
Paladin Class | 9fedaa43 | Spells your opponents cast during your turn cost => During your turn, spells your opponents cast cost
Paladin of Atonement | 785fb704 | you lost life last turn => <condition: Is(YOU, LostLifeLastTurn())>
Pale Wayfarer | 556ed6c8 | Target creature gains protection from the color of its controller's choice => Choose target creature. Its controller chooses a color. That creature gains protection from the chosen color
Pandemonium | e19d38e6 | that creature's controller may have it deal damage equal to its power to any target of their choice => <effect: Acting(ControllerOf(EventObject("subject")), May(DealDamage(EventObject("subject"), Stat("power", EventObject("subject")), ref("any target").but(chooser=ControllerOf(EventObject("subject")))), "Have it deal damage"))>
Panglacial Wurm | 80207027 | <line: CastWhileSearching()>
Panoptic Projektor | c23f3bd7 | <line: Static(object("permanents you control"), [TriggersAgain(Happens("turn face up"))])>
Paradox Haze | 5d130f4e | Whenever <event: Provided(AtStep(["upkeep"], Attached("player")), FirstUpkeep())>, <effect: ExtraStep("upkeep")>.
Paragon of Modernity | ac666f93 | exactly three colors of mana were spent to activate this ability => <condition: Compare(ColorsSpent(), Bound("=", 3))>
Parallax Nexus | 3f3a96a6 | each player returns to their hand all cards they own exiled with it => return all cards exiled with ~ to their owners' hands
Parallel Thoughts | 663e184c | When ~ enters, <effect: Search(YOU, YOU, [Wanted(7)])>. <effect: ExileInShuffledPile(Noted("found"))>. Then shuffle.
Parallel Thoughts | e186f25d | If you would draw a card, you may <action: Move(YOU, AtRandom(1, Noun([ExiledWith], ["exile"])), Place("hand"))> instead.
Paranormal Analyst | a9ed4ad2 | <line: Triggered(Happens("manifest dread", player=YOU), Move(YOU, Fitting(EventPart("other"), Noun([InZone("graveyard")], [])), Place("hand")))>
Pardic Firecat | 75f64427 | <line: CountedAs("Flame Burst", zone="graveyard")>
Parker Luck | c8563374 | At the beginning of your end step, <effect: in_order(Reveal(YOU, TopCards(1, player("two target players"))), LoseLife(Targeted(0), Stat("mana value", Fitting(Noted("revealed"), Noun([Non(OwnedBy(ACTOR))], [])))), Move(YOU, Noted("revealed"), Place("hand")))>.
Parnesse, the Subtle Brush | af2c4b94 | up to one target opponent may also copy that spell. They may choose new targets for that copy => <effect: Acting(player("up to one target opponent"), May(CopySpell(ACTOR, EventPart("subject"), retarget=True), "Copy that spell"))>
Party Dude | 04a5ada3 | Whenever one or more of your opponents are attacked => <trigger: Happens("attack", other=EACH_OPPONENT, together=True)>
Path of the Animist | efe0caec | Starting with you, each player votes for planeswalk or chaos.
Path of the Enigma | efe0caec | Starting with you, each player votes for planeswalk or chaos.
Path of the Ghosthunter | efe0caec | Starting with you, each player votes for planeswalk or chaos.
Path of the Pyromancer | efe0caec | Starting with you, each player votes for planeswalk or chaos.
Path of the Schemer | efe0caec | Starting with you, each player votes for planeswalk or chaos.
Patriarch's Bidding | 77489e03 | <effect: in_order(Acting(EACH_PLAYER, in_order(Choice("type"), Select(Every(Noun([CREATURE, IsCard(), OfChosen("type")], ["graveyard"]), "chosen")))), Move(YOU, Noted("chosen"), Place("battlefield", to_owner=True)))>.
Pattern Matcher | 62202b9b | another creature you control => <object: Every(noun("creature you control").plus(Non(Among(THIS))))>
Peace Talks | 0b0cca99 | <effect: in_order(Modify(Every(Noun([], ["battlefield", "players"])), [Forbid("attack"), Forbid("be targeted except by triggers")], UntilNext("end of turn", EACH_PLAYER)))>.
Peer Pressure | e67ad559 | you control more creatures of that type than each other player => <condition: Compare(Count(noun("creature you control of the chosen type")), Bound(">", MostControlled(noun("creature of the chosen type"), EACH_OPPONENT)))>
Pelt Collector | ad0a806c | greater than ~'s, => greater than ~'s power,
Penance | 7722259b | <cost: Perform(effect("put a card from your hand on top of your library"))>: The next time a black or red source of your choice would deal damage this turn, prevent that damage.
Pendrell Flux | 5c112c52 | you pay its mana cost => you <action: Pay(ACTOR, PrintedCost())>
Perrie, the Pulverizer | 9ac9e919 | the number of different kinds of counters among permanents you control => <amount: KindsOfCounters(object("permanents you control"))>
Personal Incarnation | a56c8961 | <line: Activated(PayMana("{0}"), Establish(Redirect(Deals(None, THIS), shield=1, to=OwnerOf(THIS))), condition=Is(THIS, OwnedBy(YOU)), anyone=True)>
Petra Sphinx | 06b587d7 | If it doesn't, the player puts => Otherwise, that player puts
Petrified Wood-Kin | b13f9b21 | ~ enters with X +1/+1 counters on it, where X is the damage dealt to your opponents this turn.
Pharika's Spawn | e94542ec | ~ escapes with two +1/+1 counters on it. // When ~ enters, if <condition: CastWith("escape")>, each opponent sacrifices a non-Gorgon creature of their choice.
Phelia, Exuberant Shepherd | 0e504f93 | return that card to the battlefield under its owner's control. If it entered under your control, put a +1/+1 counter on ~ => return that card to the battlefield under its owner's control, then <effect: If(EnteredUnderYou(), effect("put a +1/+1 counter on ~"))>
Phosphorescent Feast | 129879ee | those cards' mana costs => the mana costs of the revealed cards
Phyrexian Dreadnought | dc96bdea | sacrifice any number of creatures with total power 12 or greater => <action: Pay(ACTOR, SpendEnough("sacrifice", CREATURE, count=12))>
Phyrexian Furnace | 47f2e18b | the bottom card of target player's graveyard => <cards: BottomOfGraveyard(player("target player"))>
Phyrexian Grimoire | b8c9daf0 | {4}, {T}: <effect: in_order(Keep(Both([TopOfGraveyard(2, IsCard(), YOU), TopOfGraveyard(1, IsCard(), YOU)]), "set out"), Select(player("target opponent")), Exile(YOU, Some(Noun([Among(Noted("set out"))], []), chooser=Targeted(0))), Move(YOU, Rest(Noted("set out")), Place("hand")))>.
Phyrexian Ingester | 4da44a23 | the exiled creature card's power and Y is its toughness => the total power of creature cards exiled with ~ and Y is the total toughness of creature cards exiled with ~
Phyrexian Marauder | 939f6227 | <line: Static(THIS, [Toll("attack", CountersOn("+1/+1", THIS))])>
Phyrexian Portal | 93e8cb96 | {3}: If your library has ten or more cards in it, <effect: in_order(effects("Target opponent looks at the top ten cards of your library and separates them into two piles. You choose one of those piles. Exile that pile."), LookAt(YOU, Rest(Noted("separated"))), Move(YOU, Some(Noun([Among(Noted("separated"))], [])), Place("hand")), Shuffle(YOU))>.
Phyrexian Processor | 8d5268af | the life paid as ~ entered => <amount: NotedNumber("paid")>
Phyrexian Purge | accab735 | As an additional cost to cast ~, <cost: PayLife(Product(3, TargetsChosen(THIS)))>.
Phyrexian Splicer | d3dcb24d | {2}, {T}: Choose one — • Target creature with flying loses flying until end of turn. Another target creature gains flying until end of turn. • Target creature with first strike loses first strike until end of turn. Another target creature gains first strike until end of turn. • Target creature with trample loses trample until end of turn. Another target creature gains trample until end of turn. • Target creature with shadow loses shadow until end of turn. Another target creature gains shadow until end of turn.
Phyrexian Unlife | 4637a98e | <line: Static(YOU, [Require("take damage as from infect")], condition("you have 0 or less life"))>
Phyrexian Vindicator | 24173fae | <line: Static(THIS, [Prevent(Deals(None, THIS), then=If(Compare(EventAmount(), Bound(">=", 1)), Reflexive(DealDamage(THIS, EventAmount(), ref("any other target")), "It deals that much damage to any other target.")))])>
Phytotitan | f4e3ccb9 | at the beginning of their next upkeep => <next_step: NextStep(["upkeep"], OwnerOf(THIS))>
Pia Nalaar, Chief Mechanic | 7c3cacd4 | one or more {E}. If you do, create => any amount of {E}. If the amount of {E} paid this way is 1 or greater, create
Pippin, Guard of the Citadel | 6469e317 | {T}: Choose a card type. Another target creature you control gains protection from <quality: OfChosen("type")> until end of turn.
Pir's Whim | f6680c07 | <effect: in_order(FriendOrFoe(), Acting(Noted("friends"), Search(ACTOR, ACTOR, [Wanted(1, LAND)])), Move(YOU, Noted("found"), Place("battlefield", to_owner=True, tapped=True)), Shuffle(Noted("friends")), Sacrifice(Noted("foes"), Some(Noun([AnyOf([ARTIFACT, OfType("Enchantment")]), ControlledBy(ACTOR)]))))>.
Piracy | 2e0538df | <effect: OfferAction(YOU, TapTheirLand(), NOTHING, "Tap a land you don't control for mana. Spend this mana only to cast spells.", END_OF_TURN)>.
Pirated Copy | 182c45e5 | ~ or another creature with the same name deals => <one_object: Some(Noun([AnyOf([Among(THIS), AllOf([CREATURE, Shares("name", THIS)])])]))> deals
Pit Automaton | 3238abed | {2}, {T}: <effect: Later(Happens("activate", player=YOU, name="exhaust"), CopySpell(YOU, EventPart("source"), retarget=True), END_OF_TURN, label="Copy that exhaust ability.")>.
Pitchstone Wall | 188c41f1 | the discarded card from your graveyard => <cards: Every(Noun([InZone("graveyard", YOU), Among(EventPart("new"))], ["graveyard"]))>
Pitfall Trap | b526754d | exactly one creature is attacking => there is exactly one attacking creature
Pixie Guide | bf38546b | <line: Static(YOU, [Adjust("extra dice", 1)])>
Plagiarize | 73d86954 | that player skips that draw and you draw => you draw
Plague Reaver | e13f9f31 | Return ~ to the battlefield under that player's control at the beginning of their next upkeep => <effect: Later(NextStep(["upkeep"], Targeted(0)), Move(YOU, THIS, Place("battlefield", Targeted(0))), label="Return it to the battlefield under that player's control.")>
Plague of Vermin | 2a0df9a3 | <effect: InRounds(Acting(ACTOR, in_order(PayAnyAmount(ACTOR, PayLife(X), False), Tally(ACTOR, NotedNumber("paid"), True))), Compare(NotedNumber("paid"), Bound(">=", 1)))>. <effect: effect("you create a 1/1 black Rat creature token").effect.but(who=EACH_PLAYER, count=Tallied(ACTOR, True))>.
Planar Chaos | 31891076 | they lose the flip => <fact: Flipped("lost")>
Planar Nexus | e7c053a2 | ~ is also a Cave, Desert, Gate, Lair, Locus, Mine, Planet, Power-Plant, Sphere, Tower, Town, and Urza's.
Planar Overlay | 1ece27c8 | <effect: Move(EACH_PLAYER, Both([Some(Noun([OfSubtype("Plains"), ControlledBy(ACTOR)])), Some(Noun([OfSubtype("Island"), ControlledBy(ACTOR)])), Some(Noun([OfSubtype("Swamp"), ControlledBy(ACTOR)])), Some(Noun([OfSubtype("Mountain"), ControlledBy(ACTOR)])), Some(Noun([OfSubtype("Forest"), ControlledBy(ACTOR)]))]), Place("hand"))>.
Planeswalker's Mischief | 1eadec3e | {3}{U}: Target opponent reveals a card at random from their hand. <effect: in_order(Exile(YOU, Fitting(Noted("revealed"), Noun([AnyOf([OfType("Instant"), OfType("Sorcery")])], []))), AllowPlaying(YOU, Noted("exiled"), MayPlay(Terms(False, name="free", instead=Costs()))), Later(NextStep(["endOfTurn"]), If(Remains(Noted("exiled"), "exile"), Move(YOU, Noted("exiled"), Place("hand"))), label="Return the card if you haven't cast it."))>. Activate only as a sorcery.
Planetarium of Wan Shi Tong | e1f147fe | Whenever <event: Provided(event("you scry or surveil"), NotYetDone())>, look at the top card of your library. <effect: If(NotYetDone(), in_order(CastNow(YOU, Noted("looked at"), Terms(lands=False, name="free", instead=Costs([]))), If(DID, OncePerTurn())))>.
Planewide Celebration | 0e21cfb6 | Choose four. => Choose <mode_count: (4, 4)>.
Plated Pegasus | 5e98e401 | 1 damage that spell would deal to that permanent or player => 1 of that damage
Pledge of Loyalty | 4715a26b | from the colors of permanents you control => from <quality: Shares("color", Every(Noun([ControlledBy(ControllerOf(Granter()))])))>
Plumb the Forbidden | 70e82330 | <line: ExtraCost(Spend("sacrifice", CREATURE, or_more=True), "extra", zone="stack")> // <line: Triggered(IsCast(), CopySpell(YOU, THIS, NotedNumber("sacrificed")), CastWith("extra"), zone="stack")>
Pollen Lullaby | 7ed4c03d | during the player's next => during their next
Pollen Remedy | da6da5c5 | Prevent the next <number: Depending(CastWith("kicker"), 6, 3)> damage that would be dealt this turn to any number of targets, divided as you choose.
Polukranos, Unchained | ce68d624 | ~ enters with <count: Depending(fact("~ escaped"), 12, 6)> +1/+1 counters on it.
Pompous Gadabout | bb79a8b4 | that don't have a name => <qualifier: Non(Shares("name", object("creatures")))>
Porphyry Nodes | 420c3122 | At the beginning of your upkeep, destroy a creature <qualifier: AllOf([Non(HasKeyword("indestructible")), StatIs("power", Bound("=", Stat("power", object("creatures"), "least")))])>. It can't be regenerated.
Port Razer | 6681f5d0 | <line: Static(THIS, [Forbid("attack", AllOf([PLAYER, Underwent(Happening("attack", part="other", subject=THIS))]))])>
Portal Mage | b89e499f | When <event: Provided(Moves(THIS, [], ["battlefield"]), TurnOf(EACH_PLAYER, ["combatDeclareAttackers"]))>, <effect: May(Reselect(object("target attacking creature")), "Reselect what it is attacking")>.
Portal Manipulator | e5db91c2 | When <event: Provided(Moves(THIS, [], ["battlefield"]), TurnOf(EACH_PLAYER, ["combatDeclareAttackers"]))>, <effect: in_order(Select(player("target player")), Reselect(Target(Noun([CREATURE, IsAttacking(), Non(ControlledBy(Targeted(0)))]), least=0, most=1000000, index=1), Targeted(0)))>.
Portcullis | a4748503 | other creatures on the battlefield => creatures <qualifier: Other(EventObject("subject"))> && Return that card to the battlefield under its owner's control when ~ leaves the battlefield => <effect: Later(trigger("when ~ leaves the battlefield"), Move(YOU, Noted("exiled"), Place("battlefield", to_owner=True)), label="Return that card")>
Portent Tracker | 5afdb447 | an opponent protects it => <condition: Is(Targeted(0), ProtectedBy(EACH_OPPONENT))>
Portent of Calamity | b37df45d | Reveal the top X cards of your library. <effect: in_order(Exile(YOU, OnePerType(Noted("revealed"))), Move(YOU, Rest(Noted("revealed")), Place("graveyard")), If(Compare(NotedNumber("exiled"), Bound(">=", 4)), CastNow(YOU, Some(Noun([Among(Noted("exiled"))], [])), Terms(lands=False, name="free", instead=Costs()))), Move(YOU, Uncast(Noted("exiled")), Place("hand")))>.
Possessed Portal | ea2cf63f | that player skips that draw => <effect: NOTHING>
Power Artifact | 83a9d1aa | Enchanted artifact's activated abilities cost => Activated abilities of enchanted artifact cost
Power Leak | 863ad7da | At the beginning of the upkeep of enchanted enchantment's controller, <effect: in_order(PayAnyAmount(EventPart("player"), PayMana("{X}"), False), Meanwhile(DealDamage(THIS, 2, EventPart("player")), PLAYER, [Prevent(Deals(THIS), NotedNumber("paid"))]))>.
Power Pack | c49eba9f | target instant or sorcery card from your graveyard chosen at random => <object: RandomTarget(noun("instant or sorcery card in your graveyard"), ["graveyard"])>
Power Plant Worker | 00911933 | creatures named «Mine Worker» and Tower Worker => a creature named «Mine Worker» and a creature named «Tower Worker»
Power Surge | 25e630c6 | <line: Static(THIS, [NotesAsTurnBegins(Count(noun("untapped land").plus(ControlledBy(ActivePlayer()))))])> // At the beginning of each player's upkeep, <effect: DealDamage(THIS, AsTurnBegan(), ActivePlayer())>.
Powerbalance | c9059621 | you may cast that card without paying its mana cost if the two spells have the same mana value => <effect: CastNow(YOU, Some(Noun([StatIs("mana value", Bound("=", Stat("mana value", EventPart("subject")))), Among(Noted("revealed"))], [])), Terms(lands=False, name="free", instead=Costs([])))>
Powerful Broker | d960a07f | {T}: <effect: AddAnother(ref("target permanent or player"), True)>. Activate only as a sorcery.
Powerleech | 136809dd | Whenever <event: EitherEvent([Happens("tap", object("an artifact an opponent controls")), Provided(Happens("activate", object("an artifact"), Some(OPPONENT)), Not(Is(EventPart("source"), ActivationCostHas("{T}")))), Happens("activate for mana", object("an artifact"), Some(OPPONENT), name="")])>, you gain 1 life.
Pox Plague | 2415e4f9 | Each player loses half their life, rounded down. Each player discards half the cards in their hand, rounded down. Each player sacrifices <count: Fraction(Count(Noun([ControlledBy(ACTOR)])), 2, False)> permanents of their choice.
Pox | 05d2d95f | <effect: in_order(LoseLife(EACH_PLAYER, Fraction(Stat("life", ACTOR), 3, True)), Discard(EACH_PLAYER, Some(Noun([IsCard(), InZone("hand", ACTOR)], ["hand"]), Fraction(Count(Noun([IsCard(), InZone("hand", ACTOR)], ["hand"])), 3, True), Fraction(Count(Noun([IsCard(), InZone("hand", ACTOR)], ["hand"])), 3, True))), Sacrifice(EACH_PLAYER, Some(Noun([CREATURE, ControlledBy(ACTOR)]), Fraction(Count(Noun([CREATURE, ControlledBy(ACTOR)])), 3, True), Fraction(Count(Noun([CREATURE, ControlledBy(ACTOR)])), 3, True))), Sacrifice(EACH_PLAYER, Some(Noun([LAND, ControlledBy(ACTOR)]), Fraction(Count(Noun([LAND, ControlledBy(ACTOR)])), 3, True), Fraction(Count(Noun([LAND, ControlledBy(ACTOR)])), 3, True))))>.
Preacher | 1714ae32 | target creature of an opponent's choice they control => <object: Target(Noun([CREATURE, ChoosersOwn()]), chooser=Noted("chooser"), index=7001, label="a creature of yours")>
Precipitous Drop | 70bb0c19 | <line: Static(Attached(), [Pump(Depending(condition("you've completed a dungeon"), -5, -2), Depending(condition("you've completed a dungeon"), -5, -2))])>
Precursor Golem | b5ce9aef | Golem that spell could target => Golem that the spell could target
Predatory Focus | 03f86871 | <effect: May(Modify(object("creatures you control"), [Require("assign damage as though unblocked")], END_OF_TURN), "Have your creatures assign damage as though they weren't blocked")>.
Premature Burial | 8764c32e | that entered since your last turn ended => <qualifier: EnteredSinceYourTurn()>
Price of Betrayal | a4c1ee39 | artifact, creature, planeswalker, or opponent => <mixed_noun: Noun([AnyOf([noun("artifact, creature, or planeswalker"), OPPONENT])], ["battlefield", "players"])>
Primal Amulet | 89e91d50 | remove those counters and transform it => remove all charge counters from ~ and transform ~
Primal Clay | 4bc2e3af | <line: Static(THIS, [EntersEither([EntersWithValues([SetSize(3, 3)]), EntersWithValues([SetSize(2, 2), Gain([Keyword("flying")])]), EntersWithValues([SetSize(1, 6), SetTypes(subtypes=["Wall"], adds=True), Gain([Keyword("defender")])])], ["3/3", "2/2 with flying", "1/6 Wall with defender"])], zone="entering")>
Primal Plasma | 721b3965 | ~ enters <way: EntersEither([EntersWithValues([SetSize(3, 3)]), EntersWithValues([SetSize(2, 2), Gain([keyword("flying")])]), EntersWithValues([SetSize(1, 6), Gain([keyword("defender")])])], ["3/3", "2/2 with flying", "1/6 with defender"])>.
Primal Prayers | 3af8ad39 | <line: Static(YOU, [MayPlay(Terms(False, name="alternative", instead=PayEnergy(1), flash=True), "anywhere", Noun([CREATURE, StatIs("mana value", Bound("<=", 3))], []))])>
Primal Surge | 9dac5308 | <effect: Again(effects("Exile the top card of your library. If it's a permanent card, you may put it onto the battlefield."), And([DID, Compare(NotedNumber("returned"), AT_LEAST_ONE)]))>.
Primeval Spawn | c720b65a | When ~ leaves the battlefield, exile the top ten cards of your library. <effect: CastNow(YOU, Some(Noun([Among(Noted("exiled"))], []), 0, 10), Terms(lands=False, name="free", instead=Costs()), 10)>.
Primeval Spawn | fb4b3afc | <line: Static(THIS, [Divert(Moves(THIS, [], ["battlefield"]))], Compare(ManaSpent(THIS), Bound("=", 0)), zone="entering")>
Primitive Etchings | 0a7bb89a | <line: Static(YOU, [RevealFirstDraw()])> // Whenever <event: Happens("reveal draw", Some(Noun([CREATURE], [])), source=THIS)>, draw a card.
Primitive Justice | 08d17d6d | <line: ExtraCost(PayMana("{1}{R}"), "extra", True, zone="stack")> // <line: ExtraCost(PayMana("{1}{G}"), "other cost", True, zone="stack")>
Primitive Justice | 48bf2a28 | <effect: in_order(Destroy(object("target artifact").but(least=Sum([1, NotedNumber("extra"), NotedNumber("other cost")]), most=Sum([1, NotedNumber("extra"), NotedNumber("other cost")]))), Repeat(NotedNumber("other cost"), GainLife(YOU, 1)))>.
Primo, the Unbounded | 848a25c6 | the damage dealt => <amount: EventAmount()>
Primordial Mist | 04c76e1d | <line: Activated(Spend("exile", IsFaceDown()), AllowPlaying(YOU, Noted("exiled"), MayPlay(Terms()), END_OF_TURN))>
Printlifter Ooze | 2fac40d3 | create a 0/0 green Ooze creature token with trample. The token enters with X +1/+1 counters on it, where X is the number of other creatures you control => <effect: action("create a 0/0 green Ooze creature token with trample").but(place=Place("battlefield", counters=[Counters(Count(noun("creature you control")), "+1/+1")]))>
Priority Boarding | 96ef7f91 | <line: Triggered(Provided(Happens("roll", player=YOU), NotYetDone()), If(NotYetDone(), May(in_order(Reveal(YOU, TopCards(1, YOU)), OncePerTurn(), If(Is(Noted("revealed"), StatIs("mana value", Bound("<", EventAmount()))), Reflexive(May(in_order(Exile(YOU, Noted("revealed")), AllowPlaying(YOU, Noted("exiled"), MayPlay(Terms()), END_OF_TURN)), "Exile it"), "You may exile the revealed card and play it this turn."))), "Reveal the top card of your library")))>
Prismatic Circle | b97424e2 | of your choice of the chosen color => of the chosen color of your choice
Prisoner's Dilemma | 62971d08 | <effect: ChooseSecretly(EACH_OPPONENT, ["silence", "snitch"])>. <effect: If(Unanimous, DealDamage(THIS, Depending(Compare(Votes("silence"), Bound(">", 0)), 4, 8), EACH_OPPONENT), DealDamage(THIS, 12, Voters("silence")))>.
Prize Pig | fd730e3b | remove those counters and untap it => remove all ribbon counters from ~ and untap ~
Profane Procession | 04a2973d | transform it => transform ~
Profane Transfusion | fb94a99a | the difference between those players' life totals => <amount: Sum([Stat("life", Targeted(0), "greatest"), Product(-1, Stat("life", Targeted(0), "least"))])>
Profaner of the Dead | 12d753a3 | the exploited creature's toughness => that creature's toughness
Professor Hojo | cc0756c4 | <line: Static(Every(Noun([], [])), [Reprice("{2}", abilities="nonmana", payer=YOU, targeting=object("creatures you control"))], And([YOUR_TURN, Not(ThisTurn(Happens("target", Some(noun("creature you control")), YOU, source=Some(Noun([Underwent(Happening("activate", part="source"))], [])))))]))>
Professor Onyx | 297351c6 | −8: <effect: Repeat(7, effects("Each opponent may discard a card. Each opponent who doesn't loses 3 life."))>.
Progenitor's Icon | 2e43a396 | {T}: <effect: LastingUntil(Modify(YOU, [Permit("cast as though it had flash", OfChosen("type"))], END_OF_TURN), Happens("cast", Some(Noun([OfChosen("type")], [])), YOU), END_OF_TURN)>.
Promise of Loyalty | 4b006b9b | <effect: SpareOnOath([CREATURE], CREATURE, changes=changes("can't attack you or planeswalkers you control"))>.
Promising Stairs | 5e7db812 | there are eight or more different names among unlocked doors of Rooms you control => <condition: Compare(UnlockedDoors(object("Rooms you control"), True), Bound(">=", 8))>
Prophet of the Scarab | 4f63fe8c | the number of Zombies you control or the number of Zombie cards in your graveyard, whichever is greater => <amount: Depending(fact("the number of Zombies you control is greater than the number of Zombie cards in your graveyard"), term("the number of Zombies you control"), term("the number of Zombie cards in your graveyard"))>
Protection Racket | 65fe82d9 | At the beginning of your upkeep, <effect: ForEach(EACH_OPPONENT, in_order(Reveal(YOU, TopCards(1, YOU)), Unless(Move(YOU, Noted("revealed"), Place("hand")), Noted("each"), action("pay 2 life").but(cost=PayLife(Stat("mana value", Noted("revealed")))), "Pay life equal to that card's mana value"), If(DID, Exile(YOU, Noted("revealed")))))>.
Protective Sphere | fc6cc2c3 | {1}, Pay 1 life: <effect: Establish(Prevent(Deals(SourceOfChoice(Noun([OfColorSpent()], [])), YOU)))>.
Protector of the Wastes | 05bbd1ab | controlled by different players => with different controllers
Protocol Knight | a1042e1b | another Knight => a Knight <qualifier: Non(Among(THIS))>
Prototype Portal | 6c97489e | <cost_part: PayGeneric("", Stat("mana value", LinkedCards()))>, {T}: Create a token that's a copy of the exiled card. Activate only if a card is exiled with ~.
Prowl, Stoic Strategist | 44bc7c31 | a player plays a card exiled with ~ => <event: Provided(Moves(Some(Noun([], [])), ["exile"]), And([EventField("name", ["cast", "play"]), Is(EventPart("subject"), ExiledWith())]))>
Psychic Battle | b871b900 | Whenever <event: Provided(Happens("choose targets"), Not(Is(EventPart("source"), Named("Psychic Battle"))))>, <effect: in_order(Reveal(EACH_PLAYER, TopCards(1, ACTOR)), Keep(Fitting(Noted("revealed"), Noun([StatIs("mana value", Bound(">=", Stat("mana value", Noted("revealed"), "greatest")))], [])), "chosen"), If(Compare(HowMany(Noted("chosen")), Bound("=", 1)), Retarget(OwnerOf(Noted("chosen")), EventPart("subject"))))>.
Psychic Paper | 2948fe34 | <line: Triggered(Happens("attach", THIS), in_order(Choice("name", having="Creature"), Choice("type")), immediate=True)>
Psychic Paper | f9c76863 | <line: Static(Attached(), [Gain([keyword("ward {1}")]), Forbid("be blocked"), TakeChosenName(), SetTypes(subtypes=["chosen"])])>
Psychic Pickpocket | c3554d90 | When ~ enters, it connives. <effect: Reflexive(clause("return up to one target nonland permanent to its owner's hand"), "Return up to one target nonland permanent to its owner's hand.")>.
Psychic Purge | a0c3b362 | that player => <player: ControllerOf(EventPart("source"))>
Psychic Surgery | 59ef5c92 | Whenever an opponent shuffles their library, <effect: May(in_order(LookAt(YOU, TopCards(2, EventPart("player"))), Exile(YOU, Some(Noun([Among(Noted("looked at"))], []), 0)), Move(YOU, Rest(Noted("looked at")), Place("library", actor_orders=True))), "look at the top two cards of that library")>.
Psychic Theft | a39de0a7 | if you haven't cast the card, return it to its owner's hand => <effect: If(Remains(Noted("exiled"), "exile"), Move(YOU, Noted("exiled"), Place("hand")))>
Psychic Vortex | 1f8d1498 | <keyword: Keyword("cumulative upkeep", [triggered("At the beginning of your upkeep, if ~ is on the battlefield, put an age counter on ~. Sacrifice ~ unless you draw a card for each age counter on ~.")])>
Psychogenic Probe | 146524a3 | Whenever a spell or ability causes a player to shuffle their library => <trigger: Happens("shuffle", player=Some(PLAYER))>
Psychotic Episode | b187751c | <effect: in_order(Reveal(player("target player"), Both([WholeZone(Targeted(0), ["hand"]), TopCards(1, Targeted(0))])), Move(Targeted(0), Some(Noun([Among(Noted("revealed"))], []), chooser=YOU), Place("library", depths=[-1])))>.
Puca's Covenant | dcb9de1f | another target permanent card with mana value less than or equal to the number of counters on that creature from your graveyard => <object: Target(Noun([IsPermanent(), IsCard(), InZone("graveyard", YOU), Other(EventPart("new")), StatIs("mana value", Bound("<=", CountersOn("", EventPart("subject"))))], ["graveyard"]), ["graveyard"], label="another target permanent card")>
Puca's Eye | 87fa63ba | there are five colors among permanents you control => there are five or more colors among permanents you control
Pull from Eternity | 1a07bdce | face-up exiled card => face-up card in exile
Pulmonic Sliver | 03842c1a | All Slivers have <abilities: [Static(THIS, [Optionally(Divert(Moves(THIS, ["battlefield"], ["graveyard"]), "library"))], text="If it would be put into a graveyard, you may put it on top of its owner's library instead.")]>.
Puppet Master | be2863de | If that card is returned to its owner's hand this way, you may pay {U}{U}{U}. If you do, return ~ to its owner's hand => <effect: If(Compare(NotedNumber("returned"), AT_LEAST_ONE), in_order(May(Pay(YOU, PayMana("{U}{U}{U}")), "Pay {U}{U}{U}"), If(DID, Move(YOU, THIS, Place("hand")))))>
Purging Scythe | 70086003 | At the beginning of your upkeep, ~ deals 2 damage to a creature with the least toughness among creatures.
Pygmy Hippo | e0ef0d57 | Whenever ~ attacks and isn't blocked, <effect: May(in_order(DrainMana(player("defending player"), taken=False), effects("~ assigns no combat damage this turn."), Later(next_step("at the beginning of your next main phase"), AddMana(["C"], NotedNumber("mana lost")), END_OF_TURN, label="Add {C} for each mana lost")), "Have defending player tap their lands for mana and lose it")>.
Pyramids | ef19abc9 | The next time target land would be destroyed this turn, remove all damage marked on it instead => <effect: Establish(Replace(Happens("destroy", object("target land")), RemoveDamage(EventPart("subject")), once=True))>
Pyre of Heroes | e2de4dc4 | that shares a creature type with the sacrificed creature and has mana value equal to 1 plus that creature's mana value => <qualifier: AllOf([Shares("creature type", Noted("sacrificed")), StatIs("mana value", Bound("=", Sum([1, Stat("mana value", Noted("sacrificed"))])))])>
Pyxis of Pandemonium | 34a8dfae | Each player turns face up all cards they own exiled with ~, then puts all permanent cards among them onto the battlefield => <effect: in_order(Keep(LinkedCards(), "revealed"), TurnUpInExile(Noted("revealed")), Move(YOU, Fitting(Noted("revealed"), Noun([IsPermanent()], [])), Place("battlefield", to_owner=True)))>
"""
