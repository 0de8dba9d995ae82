"""The details of something as text, for a tooltip, a panel or a page."""

from textual.content import Content

from tracker.guide.details import Details, Part
from tracker.tui import ink
from tracker.wording import capital


def details_blocks(details: Details) -> list[Content]:
    """The paragraphs, the weightiest first. The title is left to the frame around them."""
    blocks = [
        ink.separated(ink.bold(fact if index else capital(fact)) for index, fact in enumerate(details.facts)),
        ink.lines(map(_part, details.parts)),
        *map(Content, details.paragraphs),
        ink.dim(details.background),
    ]
    return [block for block in blocks if block]


def details_content(details: Details) -> Content:
    """All the paragraphs with no blank rows between them, for where there is little room."""
    return ink.lines(details_blocks(details))


def _part(part: Part) -> Content:
    name = ink.bold(f"{part.name} ×{part.count}" if part.count > 1 else part.name, part.color)
    return Content.assemble(name, f": {part.text}") if part.text else name
