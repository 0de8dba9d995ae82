"""The stage of a reward, a level-up or any other choice: what was gained, and then the choices as cards."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from tracker.guide.steps.choice import ChoiceStep
from tracker.tui import ink
from tracker.tui.panels.hero import HeroPanel
from tracker.tui.panels.heroes import HeroesPanel
from tracker.tui.panels.log import LogPanel
from tracker.tui.steps import gains
from tracker.tui.steps.stage import Moment, WalkThrough
from tracker.tui.widgets.cards import Cards
from tracker.tui.widgets.facts import Facts


class ChoiceStage(WalkThrough):
    def __init__(self) -> None:
        super().__init__()
        self.gained, self.prompt = Facts(id="gained", classes="box"), Facts(classes="prompt")
        self.cards, self.told = Cards(), LogPanel(classes="latest")
        self.heroes, self.sheet = HeroesPanel(classes="box"), HeroPanel(classes="box")
        self.sheet.in_full = True
        self.standing = Horizontal(self.sheet, self.heroes, id="standing")

    def compose(self) -> ComposeResult:
        yield from (self.head, self.gained, self.prompt, self.guidance, self.cards)
        yield from (self.standing, self.told, self.keys)

    def show(self, moment: Moment) -> None:
        super().show(moment)
        step = moment.step
        assert isinstance(step, ChoiceStep)
        self.gained.display = bool(step.gains or step.level)
        if step.level:
            self.gained.border_title = ink.bold(step.level, "success")
            self.gained.show(Content("A new skill, and an advanced action."))
        elif step.gains:
            self.gained.border_title = gains.verdict(step.gains)
            parts = gains.parts(step.gains, step.hero, moment.pos.name_of(step.hero))
            self.gained.show(ink.flowed(parts, self.app.size.width - 6, "   "))
        self.prompt.show(ink.bold(step.prompt))
        self.cards.show(step.cards)
        self.standing.display = (
            self.screen.has_class("roomy") and step.hero in moment.pos.setup.heroes and not moment.pos.lone
        )
        if self.standing.display:
            self.sheet.hero = step.hero
            self.sheet.show_position(moment.pos)
            self.heroes.show_position(moment.pos)
        # What was gained has its box, so beside that only the chores are news.
        self.told.tell([one for one in moment.news if one[1].kind == "chore" or not self.gained.display])
