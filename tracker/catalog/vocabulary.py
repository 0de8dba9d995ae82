"""The words in which every card, unit, skill and tactic says what it does. docs/effects.md explains each."""

from dataclasses import dataclass

from tracker.catalog.base import Element, Reach, Vocabulary


class Gives(Vocabulary):
    """What one term of an option gives, costs or does."""

    # Points
    ATTACK = "attack"
    BLOCK = "block"
    MOVE = "move"
    INFLUENCE = "influence"
    HEAL = "heal"
    DOUBLE_VS_SWIFT = "double-vs-swift"
    SPREAD = "spread"

    # Costs and terms of play
    ONLY = "only"
    ONCE = "once"
    AGAIN = "again"
    PAY = "pay"
    SPEND = "spend"
    DISCARD = "discard"
    TRASH = "trash"
    WOUND = "wound"
    RISK = "risk"
    HURT = "hurt"
    FLIP = "flip"
    ACTION = "action"
    BEARING = "bearing"
    FORGO = "forgo"

    # The hero and the units
    FAME = "fame"
    REPUTATION = "reputation"
    HAND = "hand"
    UNWOUND = "unwound"
    READY = "ready"
    MEND = "mend"
    ATTACH = "attach"
    DISCOUNT = "discount"
    DISGUISE = "disguise"
    EXTRA_TURN = "extra-turn"

    # The deck
    DRAW = "draw"
    RECYCLE = "recycle"
    BURY = "bury"
    RESHUFFLE = "reshuffle"
    BANK = "bank"
    UNBANK = "unbank"
    MAY_RETURN = "may-return"
    RECALL = "recall"

    # Mana
    MANA = "mana"
    CRYSTAL = "crystal"
    LUCKY = "lucky"
    PAIRS = "pairs"
    HARVEST = "harvest"
    REFUND = "refund"
    DICE = "dice"
    SET_DIE = "set-die"
    CLAIM_DIE = "claim-die"
    REROLL = "reroll"
    ENDLESS = "endless"
    ALLOW = "allow"
    WILD = "wild"
    POLARIZE = "polarize"

    # Other plays
    BONUS = "bonus"
    RECAST = "recast"
    CONVERT = "convert"
    BOOST = "boost"
    REPEAT = "repeat"
    SHIFT = "shift"
    BORROW = "borrow"
    GAIN = "gain"

    # Enemies
    MARK = "mark"
    ARMOR = "armor"
    WEAKEN = "weaken"
    STRENGTHEN = "strengthen"
    HARDER = "harder"
    NO_ATTACK = "no-attack"
    CANCEL = "cancel"
    DESTROY = "destroy"
    UNFORTIFY = "unfortify"
    IGNORE_SITE = "ignore-site"
    STRIP_RESISTANCES = "strip-resistances"
    LOSE = "lose"
    QUENCH = "quench"
    CUMBERSOME = "cumbersome"
    POSSESS = "possess"
    DRAW_FIRE = "draw-fire"

    # Protection
    RESIST = "resist"
    UNIT_ARMOR = "unit-armor"
    SHELTER = "shelter"
    SPARE = "spare"
    ABSORB = "absorb"

    # The land
    COST = "cost"
    SAFE = "safe"
    CLOSE = "close"
    FLY = "fly"
    STRIDE = "stride"
    CONCEAL = "conceal"
    EXPLORE_RANGE = "explore-range"
    EXPLORE_COST = "explore-cost"
    SIGHT = "sight"
    PEEK = "peek"

    # The other players
    LOSE_CRYSTAL = "lose-crystal"
    SPEND_UNIT = "spend-unit"
    PASS_WOUND = "pass-wound"
    PAY_TWICE = "pay-twice"


class Fact(Vocabulary):
    """Something that the rules can count. As a condition it holds unless it is 0."""

    DAY = "day"
    NIGHT = "night"
    INTERACTION = "interaction"
    COMBAT = "combat"
    COMBAT_START = "combat-start"
    RANGED_PHASE = "ranged-phase"
    BLOCK_PHASE = "block-phase"
    ATTACK_PHASE = "attack-phase"
    FOREST = "forest"
    HILLS = "hills"
    MOUNTAIN = "mountain"
    GLADE = "glade"
    FORTIFIED_SITE = "fortified-site"
    MOVE_COST = "move-cost"
    LOWEST_FAME = "lowest-fame"
    EMPTY_DECK = "empty-deck"
    WOUND = "wound"
    WOUND_TAKEN = "wound-taken"
    UNWOUNDED = "unwounded"
    READY_UNIT = "ready-unit"
    FREE_COMMAND = "free-command"
    CRYSTAL_COLOR = "crystal-color"
    CRYSTAL_SET = "crystal-set"
    ENEMY = "enemy"
    BLOCKED = "blocked"
    USE = "use"
    # With a colour, as in `red-crystal`
    CRYSTAL = "crystal"
    DIE = "die"
    SPELL = "spell"
    CARD = "card"
    POWERED = "powered"
    # Of the play itself
    PAIR = "pair"
    HEALED = "healed"
    SURPLUS = "surplus"
    RARE = "rare"
    # Of the enemy or the attack that is aimed at
    ICON = "icon"
    RESISTANCE = "resistance"
    FORTIFIED = "fortified"
    OUT_OF_REACH = "out-of-reach"
    ARCANE = "arcane"
    STOPPED = "stopped"
    PHYSICAL = "physical"
    ELEMENTAL = "elemental"
    UNIT_MET = "unit-met"


COLORED_FACTS = (Fact.CRYSTAL, Fact.DIE, Fact.SPELL, Fact.CARD, Fact.POWERED)
ENEMY_FACTS = (
    Fact.ICON, Fact.RESISTANCE, Fact.FORTIFIED, Fact.OUT_OF_REACH, Fact.ARCANE, Fact.STOPPED, Fact.PHYSICAL,
    Fact.ELEMENTAL, Fact.UNIT_MET,
)  # fmt: skip


class Trigger(Vocabulary):
    """The moment for which a term waits."""

    IT_BLOCKS = "it-blocks"
    IT_KILLS = "it-kills"
    KILL = "kill"
    PHASE_KILL = "phase-kill"
    BLOCKED = "blocked"
    MET = "met"
    ATTACK_PHASE = "attack-phase"
    UNIT_FIGHTS = "unit-fights"
    RECRUIT = "recruit"
    WOUND = "wound"
    HAND_HEALED = "hand-healed"
    UNIT_HEALED = "unit-healed"
    BORROWED = "borrowed"
    TURN_ENDS = "turn-ends"
    OWN_TURN = "own-turn"
    # With a colour, as in `red-spell`
    SPELL = "spell"
    MANA = "mana"
    OTHER_MANA = "other-mana"


COLORED_TRIGGERS = (Trigger.SPELL, Trigger.MANA, Trigger.OTHER_MANA)


class Whom(Vocabulary):
    """The enemies at which a term is aimed. All terms of an option that say `one` mean the same enemy."""

    NOBODY = ""
    ONE = "one"
    ANOTHER = "another"
    TWO = "two"
    THREE = "three"
    ALL = "all"
    IT = "it"
    OTHER = "other"


class Party(Vocabulary):
    """The heroes on whom a term falls."""

    SELF = ""
    OTHERS = "others"
    EVERYONE = "everyone"
    OWNER = "owner"


@dataclass(frozen=True, slots=True)
class Test:
    fact: Fact
    color: str = ""
    negated: bool = False


@dataclass(frozen=True, slots=True)
class Term:
    """One part of an option.

    color   of mana, a crystal or a card; it may be "any"
    words   the term's other arguments, in order, such as terrains or an offer
    limit   the least or the most to which a cost may go; a fly's or a conversion's price
    per     multiplies the amount, up to `most`
    test    the term counts only if this holds; of an `only` term, the option is legal only then
    when    the term waits for this, of the colour `when_color`, and works at most so many `times`
    """

    text: str
    gives: Gives
    amount: int = 0
    element: Element = Element.PHYSICAL
    reach: Reach = Reach.PLAIN
    color: str = ""
    whom: Whom = Whom.NOBODY
    words: tuple[str, ...] = ()
    limit: int = 0
    per: Test | None = None
    most: int = 0
    test: Test | None = None
    when: Trigger | None = None
    when_color: str = ""
    times: int = 0
    party: Party = Party.SELF
    all_round: bool = False


POINTS = (Gives.ATTACK, Gives.BLOCK, Gives.MOVE, Gives.INFLUENCE)
COSTS = (
    Gives.PAY, Gives.SPEND, Gives.DISCARD, Gives.TRASH, Gives.WOUND, Gives.HURT, Gives.FLIP, Gives.ACTION,
    Gives.BEARING, Gives.FORGO,
)  # fmt: skip
LEADING = (Gives.BOOST, Gives.REPEAT, Gives.SHIFT, Gives.BORROW)
"""What takes hold of the card that is played next."""
