"""The kinds of task that Volkare brings. Saves hold these words, so none is ever renamed."""

from tracker.game.events import TaskKind

TURN = TaskKind("volkare-turn")
CARD = TaskKind("volkare-card")
WOUND = TaskKind("volkare-wound")
FRIGHTEN = TaskKind("volkare-frighten")
STEP = TaskKind("volkare-step")
ADVANCE = TaskKind("volkare-advance")
SIEGE = TaskKind("volkare-siege")
STAND = TaskKind("volkare-stand")
BATTLE = TaskKind("volkare-battle")
SHARE = TaskKind("volkare-share")
DIE = TaskKind("volkare-die")
BATTLE_OVER = TaskKind("volkare-battle-over")
GIVE_WAY = TaskKind("volkare-give-way")
HALT = TaskKind("volkare-halt")
