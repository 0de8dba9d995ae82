"""The rules at hand: a short article on every rule topic and component, and a search over them all."""

from tracker.advisor.reference.articles import KINDS, Article, Passage, article
from tracker.advisor.reference.finding import search
from tracker.advisor.reference.texts import read_rulings, read_topics, read_wording, topics

__all__ = ["KINDS", "Article", "Passage", "article", "read_rulings", "read_topics", "read_wording", "search", "topics"]
