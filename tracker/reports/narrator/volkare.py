"""Volkare on the march: his set-up, his cards, his steps and his attacks."""

from tracker.game import hexes, unknown
from tracker.game.events import Cleared, Filled, Marked, Moved, Queued, Task
from tracker.reports.narrator import phrases, rivals
from tracker.reports.narrator.telling import Beat, Telling
from tracker.rules.state import keys, naming, tasks
from tracker.rules.supply import offers
from tracker.rules.volkare import frightening, his_tasks, standing
from tracker.rules.volkare.general import Volkare, rules_of
from tracker.rules.volkare.quest import VolkaresQuest
from tracker.rules.volkare.standing import General
from tracker.wording import counted, joined


def hear(t: Telling, beat: Beat) -> None:
    pos = t.pos
    if beat == Marked(General.rolled, 1):
        t.say(f"The die for Volkare's own attack shows {General(pos.game).die}", "volkare", "combat")
    if not isinstance(pos.special, Volkare):
        return
    match beat:
        case Task():
            _task(t, beat)
        case Marked():
            _marked(t, beat)
        case Filled(standing.DECK, deck):
            wounds, actions = deck.count(standing.WOUND), sum(card.endswith("action") for card in deck)
            cards = f"{actions} basic actions, the four competitive spells and {counted(wounds, 'wound')}"
            t.chore(f"Shuffle Volkare's deck: {cards}", "volkare")
        case Moved(card, standing.DECK):
            _reveal(t, card)
        case Cleared(General.SLOTS):
            _mark_slots(t)
        case Cleared(General.DEFENCE):
            _attack(t)
        case Queued(Task(his_tasks.ADVANCE, _, way)) if isinstance(t.next, Queued):
            t.say(f"Volkare explores {naming.COMPASS[way]}", "volkare", tag="exploring")
        case Queued(Task(tasks.END_GAME)) if t.during(his_tasks.STEP, his_tasks.SIEGE):
            deed = "passes through the portal" if isinstance(pos.special, VolkaresQuest) else "takes the city"
            t.say(f"Volkare {deed}. The heroes have lost", "volkare")


def _task(t: Telling, task: Task) -> None:
    pos, general = t.pos, General(t.pos.game)
    match task.kind:
        case his_tasks.CARD if not pos.game.at(standing.DECK) and not isinstance(t.next, Moved):
            deed = "moves as for a blue spell" if isinstance(t.next, Queued) else "stays where he is"
            t.say(f"Volkare's deck is empty, and he {deed}", "volkare")
        case his_tasks.STEP if standing.army(pos) and not isinstance(t.next, Marked | Queued):
            t.say("Volkare has nowhere to go, and stays", "volkare")
        case his_tasks.ADVANCE if not isinstance(t.next, Marked):
            t.say("Volkare halts before the city's gates", "volkare")
        case his_tasks.WOUND if isinstance(t.next, Queued):
            t.say(f"His die shows {t.next.task.subject}", "volkare")
        case his_tasks.FRIGHTEN:
            _frighten(t, task.subject)
        case his_tasks.STAND:
            deed = "stands and fights" if isinstance(t.next, Marked) else "does not fight"
            t.say(f"{t.name(task.hero)} {deed}", "volkare", "combat")
        case his_tasks.BATTLE if not general.defenders:
            t.gather(lambda event: isinstance(event, Marked))
            for hero in map(pos.hero, general.targets):
                wounds = counted(t.ahead.hero(hero.id).wounds - hero.wounds, "wound")
                t.say(f"{hero.name} retreats, with {wounds} to hand", "volkare", "combat")
        case his_tasks.SHARE if pos.game.at(keys.share(task.hero)):
            rivals.attend(t, task.hero)
        case his_tasks.GIVE_WAY if not isinstance(t.next, Marked):
            t.say(f"No space nearby is safe, so {t.name(task.hero)} stays beside Volkare", "volkare")


def _marked(t: Telling, event: Marked) -> None:
    pos = t.pos
    match event.track:
        case General.spot if t.setting_up:
            t.chore(f"Lay Volkare's camp, with Volkare on it: {pos.terms.camp_text}", "volkare")
        case General.spot:
            way = naming.COMPASS[standing.nearer(hexes.read_pair(str(t.was)), standing.at(pos))[0]]
            deed = "is thrown back" if t.during(his_tasks.SIEGE) else "moves"
            t.say(f"Volkare {deed} {way} to {phrases.spot(pos, standing.at(pos))}", "volkare")
        case General.level:
            t.chore(f"Set Volkare to level {event.value}", "volkare")
        case General.slowed if event.value:
            t.aside("His losses slow Volkare: he will spend his next turn recovering", "volkare")
        case General.slowed:
            t.say(f"Volkare spends his {'second step' if t.during(his_tasks.STEP) else 'turn'} recovering", "volkare")
        case General.portal_closed:
            t.say("The portal closes. From now on it holds one figure", "volkare")
        case General.rolled if not event.value:
            if troops := standing.army(pos):
                t.say(f"Volkare has {counted(len(troops), 'troop')} left", "volkare", "combat")
            else:
                t.chore("Volkare falls with his last troop: take his figure off the map", "volkare")


def _reveal(t: Telling, card: str) -> None:
    pos = t.pos
    left = counted(len(pos.game.at(standing.DECK)), "card")
    t.say(f"Volkare reveals a {standing.card_name(card)}: {left} left", "volkare")
    if card == standing.WOUND:
        return
    color = card.partition("-")[0]
    if not pos.source:
        t.chore(f"Reroll a {color} die in the Source{', or else a gold one' if pos.time == 'day' else ''}", "mana")
    if color == "red" and rules_of(pos).hunts(pos) and Cleared(General.DEFENCE) not in t.step:
        t.say("Volkare hunts, but no hero is within reach. He stays", "volkare")


def _attack(t: Telling) -> None:
    if isinstance(t.next, Filled):
        t.say(f"Volkare attacks {joined(map(t.name, t.next.items))}", "volkare", "combat")
    else:
        troops = counted(len(t.pos.heroes), "troop")
        t.say(f"Volkare attacks the city. Its defenders must defeat {troops}", "volkare", "combat")


def _mark_slots(t: Telling) -> None:
    if all(map(unknown.is_known, offers.cards(t.pos, "units"))):
        t.chore(f"Mark the units: {frightening.marks_text(t.ahead)}", "volkare")
    else:
        t.chore(f"Mark the unit offer's first slots {joined(frightening.colors(t.pos))}", "volkare")


def _frighten(t: Telling, color: str) -> None:
    gone = t.claim(lambda event: isinstance(event, Moved) and event.source == keys.offer("units"))
    if isinstance(gone, Moved):
        unit = f"the {phrases.component(t.pos, gone.item)}" if unknown.is_known(gone.item) else "the unit"
        t.chore(f"Volkare frightens {unit} in the {color} slot away: out of the game", "volkare")
    else:
        t.say(f"No unit lies in a {color} slot, so none is frightened", "volkare")
