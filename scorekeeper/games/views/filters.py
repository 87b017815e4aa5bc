"""Template filters about games, available in every template."""

from django import template

from scorekeeper.games.queries.entry_words import entry_in_words

register = template.Library()
register.filter("entry_in_words", entry_in_words)
