"""The story, or the record entry by entry, as one web page that needs no script and fetches nothing."""

from dataclasses import dataclass

from tracker.reports.chronicle import chart, colors, land
from tracker.reports.chronicle.model import KICKER, Chapter, Quote, Story
from tracker.reports.chronicle.record import Record
from tracker.storage import printable


@dataclass(frozen=True, slots=True)
class _Leaf:
    """A map of one chapter, or of several. `travellers` gives the colour of each one's route."""

    title: str
    time: str
    drawing: land.Drawing
    close_up: land.Frame
    travellers: dict[str, str]


def _shown(value: object) -> object:
    """Coordinates are rounded, and text loses its control characters. What a template has built is left alone."""
    if isinstance(value, float):
        return f"{round(value, 1) + 0:g}"
    return printable(value) if type(value) is str else value


def _render(template: str, **values: object) -> str:
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.tests["quote"] = lambda block: isinstance(block, Quote)
    environment.globals |= {"kicker": KICKER, "corners": land.CORNERS, "sketches": land.SKETCHES}
    environment.filters["hero_color"] = colors.of_hero
    return environment.get_template(template).render(values)


def _leaf(title: str, *chapters: Chapter) -> _Leaf:
    pos, time = chapters[-1].pos, chapters[0].time
    routes = [route for chapter in chapters for route in chapter.routes]
    fights = dict.fromkeys(at for chapter in chapters for at in chapter.fights)
    travellers = {pos.name_of(route.who): colors.of_hero(route.who) for route in routes}
    return _Leaf(title, time, land.drawing(pos, routes, fights), land.close_up(pos, routes, fights), travellers)


def story(told: Story) -> str:
    positions = [chapter.pos for chapter in told.chapters]
    leaves = [_leaf(chapter.title, chapter) for chapter in told.chapters]
    if len(leaves) > 1:
        leaves.append(_leaf("All rounds", *told.chapters))
    return _render(
        "story.html",
        told=told,
        leaves=leaves,
        frame=land.whole(positions),
        terrains={name: color for pos in positions for name, color in land.terrains(pos).items()},
    )


def record(told: Record) -> str:
    return _render(
        "record.html",
        told=told,
        chart=chart.of(told.pos, told.rounds),
        drawing=land.drawing(told.pos, coded=True),
        frame=land.whole([told.pos]),
        terrains=land.terrains(told.pos),
    )
