"""The chronicle as one web page, which needs no script and fetches nothing."""

from collections.abc import Iterator
from importlib.resources import files

from tracker.reports import words
from tracker.reports.chronicle import chart, colors, land, overview, turns
from tracker.reports.chronicle.markup import Child, Markup, tag
from tracker.rules import Position
from tracker.rules.state.hero import Hero
from tracker.saves.history import History
from tracker.wording import joined


def _section(key: str, title: str, *children: Child) -> Markup:
    return tag("section", tag("h2", title), *children, id=key)


def _tinted(hero: str) -> str:
    return f"--hero:{colors.of_hero(hero)}"


def _hero(pos: Position, hero: Hero) -> Markup:
    facts = ((tag("dt", name), tag("dd", text)) for name, text in overview.hero_facts(pos, hero).items())
    won = [tag("span.badge", "winner")] if hero.id in pos.final.winners else []
    heading = tag("h3", hero.title, won)
    return tag(
        "article.hero", heading, tag("p", overview.hero_line(pos, hero)), tag("dl", facts), style=_tinted(hero.id)
    )


def _scores(pos: Position) -> Iterator[Markup]:
    if table := words.score_table(pos):
        head, *rows = table
        cells = [tag("tr", tag("th", label, scope="row"), (tag("td", one) for one in row)) for label, *row in rows]
        heading = tag("thead", tag("tr", (tag("th", name, scope="col") for name in head)))
        sheet = tag("table", heading, tag("tbody", cells[:-1]), tag("tfoot", cells[-1]))
        yield _section("score", overview.score_title(pos), sheet)


def _land(pos: Position) -> Markup:
    lists = {"The scenario": pos.special.status(pos), "Tokens": words.tokens(pos), "Shields": words.shields(pos)}
    lying = (
        (tag("h3", title), tag("ul", (tag("li", line) for line in lines))) for title, lines in lists.items() if lines
    )
    figure = tag("figure", land.svg(pos), land.key(pos))
    return _section("map", overview.map_title(pos), tag("div.land", figure, tag("aside", lying)))


def _step(step: turns.Step) -> Markup:
    typed = [tag("code", step.line)] if step.line and not step.only_a_note else []
    told = [
        *([tag("span.badge", "overruled")] if step.forced else []),
        " ".join(step.said),
        *([tag("q", step.note)] if step.note else []),
    ]
    cells = tag("span.number", str(step.number)), tag("span", typed), tag("span", told)
    return tag("li.forced" if step.forced else "li", cells)


def _round(one: turns.Round) -> Markup:
    played = (
        tag("article.turn", tag("h3", turn.title), tag("ol", map(_step, turn.steps)), style=_tinted(turn.hero))
        for turn in one.turns
    )
    heading = tag("h2", one.title, tag("small", f"round {one.number}"))
    return tag(f"section.round.{one.time}", heading, played, id=f"round-{one.number}")


def render(story: History) -> str:
    pos, rounds = story.pos, turns.rounds(story)
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", http_equiv="Content-Security-Policy", content="default-src 'none'; style-src 'unsafe-inline'"),
        tag("title", f"{story.book.title}: {joined(hero.name for hero in pos.heroes)}"),
        tag("style", Markup(files(__package__).joinpath("page.css").read_text(encoding="utf-8"))),
    )
    header = tag(
        "header",
        tag("p.kicker", "A Mage Knight chronicle"),
        tag("h1", story.book.title),
        tag("p.result", words.state(pos)),
        tag("p.facts", " · ".join(overview.facts(story))),
        tag("nav", (tag("a", one.title, href=f"#round-{one.number}") for one in rounds)),
    )
    main = tag(
        "main",
        tag("div.heroes", (_hero(pos, hero) for hero in pos.heroes)),
        _section("fame", "Fame over time", chart.svg(pos, rounds)),
        _land(pos),
        _scores(pos),
        map(_round, rounds),
    )
    return f"<!doctype html>\n{tag('html', head, tag('body', header, main), lang='en')}\n"
