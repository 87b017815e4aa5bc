"""Template filters for money, available in every template."""

from django import template

from tournaments.money import amounts, wording

register = template.Library()
register.filter("money", amounts.show_amount)
register.filter("fee_in_words", wording.fee_in_words)
register.filter("worth_in_words", wording.worth_in_words)
register.filter("contest_if_unsaid", wording.contest_if_unsaid)
