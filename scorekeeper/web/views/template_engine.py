"""Django's templates, which let go of what a page showed as soon as it is drawn."""

from typing import Any

from django.http import HttpRequest
from django.template.backends.django import DjangoTemplates, Template
from django.template.context import make_context
from django.utils.safestring import SafeString


class _Template(Template):
    def render(self, context: Any = None, request: HttpRequest | None = None) -> SafeString:
        made = make_context(context, request)
        try:
            return self.template.render(made)
        finally:
            # They refer back to the context, which would keep a whole board until a collection.
            made.dicts.clear()


class Templates(DjangoTemplates):
    def get_template(self, template_name: str) -> _Template:
        return _Template(self.engine.get_template(template_name), self)
