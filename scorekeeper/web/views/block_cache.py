"""`{% remember key value ... %}`: a block that is drawn again only when one of its values differs.

A full hall asks for a thousand cards every second, and few of them have changed. The block must
show nothing but the values that it names.
"""

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token

from scorekeeper.recent import Recent
from scorekeeper.server.right_of_way import give_way

register = template.Library()

MOST_KEPT = 8192
IDLE_SECONDS = 30


class Remembered(template.Node):
    def __init__(self, nodelist: NodeList, values: list[FilterExpression]) -> None:
        self.nodelist, self.values = nodelist, values
        self.kept: Recent[tuple[list[object], str]] = Recent(MOST_KEPT, IDLE_SECONDS)

    def render(self, context: template.Context) -> str:
        give_way()
        key, *values = (each.resolve(context, ignore_failures=True) for each in self.values)
        kept = self.kept.get(key)
        if kept is None or kept[0] != values:
            kept = values, self.nodelist.render(context)
            self.kept.keep(key, kept)
        return kept[1]


@register.tag
def remember(parser: Parser, token: Token) -> Remembered:
    nodelist = parser.parse(["endremember"])
    parser.delete_first_token()
    return Remembered(nodelist, list(map(parser.compile_filter, token.split_contents()[1:])))
