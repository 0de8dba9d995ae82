"""The kinds of task in the base rules. Saves hold these words, so none is ever renamed."""

from tracker.game.events import TaskKind

# Set-up
LAY_OUT = TaskKind("lay-out")
START_TILE = TaskKind("start-tile")

# Rounds
START_ROUND = TaskKind("start-round")
TACTIC = TaskKind("tactic")
ORDER = TaskKind("order")
RETIRE_TACTIC = TaskKind("retire-tactic")
FIRST_TURN = TaskKind("first-turn")
RESERVE_DIE = TaskKind("reserve-die")
END_ROUND = TaskKind("end-round")
RETIRE_CARD = TaskKind("retire-card")
DUMMY_GAINS = TaskKind("dummy-gains")
NEW_HANDS = TaskKind("new-hands")
END_GAME = TaskKind("end-game")

# Turns
START_TURN = TaskKind("start-turn")
DUMMY_TURN = TaskKind("dummy-turn")
END_TURN = TaskKind("end-turn")
COLLECT = TaskKind("collect")
GLADE = TaskKind("glade")
DRAW_UP = TaskKind("draw-up")
NEXT_TURN = TaskKind("next-turn")

# The land
TILE = TaskKind("tile")
MEGAPOLIS = TaskKind("megapolis")
POPULATE = TaskKind("populate")
NAME = TaskKind("name")
RUINS = TaskKind("ruins")

# Combat
COMBAT = TaskKind("combat")
ENROL = TaskKind("enrol")
SUMMON = TaskKind("summon")
DUEL_ATTEND = TaskKind("duel-attend")
DUEL_OUTCOME = TaskKind("duel-outcome")
DUEL_PUSH = TaskKind("duel-push")
SHARE_SIZE = TaskKind("share-size")
SHARE_RANK = TaskKind("share-rank")
DEAL_SHARE = TaskKind("deal-share")
FIGHT_SHARE = TaskKind("fight-share")
ASSAULT_OVER = TaskKind("assault-over")

# Rewards
SPELL = TaskKind("spell")
ADVANCED_ACTION = TaskKind("advanced-action")
CARD = TaskKind("card")
ARTIFACTS = TaskKind("artifacts")
ARTIFACT = TaskKind("artifact")
UNIT = TaskKind("unit")
RANDOM_CRYSTAL = TaskKind("random-crystal")
CHOSEN_CRYSTAL = TaskKind("chosen-crystal")
CRYSTAL_SET = TaskKind("crystal-set")
ROLL = TaskKind("roll")
FACTION_TOKEN = TaskKind("faction-token")
LEVEL_UP = TaskKind("level-up")
SKILL = TaskKind("skill")
LOWEST_ACTION = TaskKind("lowest-action")
PASSED_LEVEL = TaskKind("passed-level")

# Cards. The first release knows none that begins so, and a save with one has format 2.
PART_WITH = TaskKind("card-part-with")
DECK_STEP = TaskKind("card-deck-step")
MAY_RETURN = TaskKind("card-may-return")
GAIN = TaskKind("card-gain")
RISK = TaskKind("card-risk")
SPLASH = TaskKind("card-splash")
LOSE_CRYSTAL = TaskKind("card-lose-crystal")
KEEP_CRYSTAL = TaskKind("card-keep-crystal")
SPEND_UNIT = TaskKind("card-spend-unit")
EARLIER_ACTION = TaskKind("card-earlier-action")
RELIEF = TaskKind("card-relief")
REST = TaskKind("card-rest")
ON_PICK = TaskKind("card-on-pick")
SHORT_DRAW = TaskKind("card-short-draw")

BEFORE_A_DRAW = (RELIEF, REST, ON_PICK, SHORT_DRAW)
"""The questions about a tracked hand that give way to any line which needs what comes after them."""

DUEL = (DUEL_ATTEND, DUEL_OUTCOME, DUEL_PUSH)
