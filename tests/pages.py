"""Reading pages, and sending their forms as a browser would."""

from html.parser import HTMLParser


class _Reader(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.words, self.fields, self.alerts, self.tags = [], {}, [], set()
        self.select, self.in_alert, self.in_script = None, False, False
        self.textarea = None
        self.feed(response.content.decode())

    def handle_starttag(self, tag, pairs):
        attributes = dict(pairs)
        self.tags.add(tag)
        self.in_alert, self.in_script = attributes.get("role") == "alert", tag == "script"
        unticked = attributes.get("type") in ("checkbox", "radio") and "checked" not in attributes
        if tag == "input" and "name" in attributes and not unticked:
            default = "on" if attributes.get("type") == "checkbox" else ""
            self.fields[attributes["name"]] = attributes.get("value", default)
        elif tag == "textarea":
            self.textarea = attributes.get("name")
        elif tag == "select":
            self.select = attributes["name"]
        elif tag == "option" and ("selected" in attributes or self.select not in self.fields):
            self.fields[self.select] = attributes["value"]

    def handle_endtag(self, tag):
        self.in_alert = self.in_script = False
        self.textarea = None

    def handle_data(self, data):
        self.words += [] if self.in_script else data.split()
        if self.textarea:
            self.fields[self.textarea] = data.removeprefix("\n")
        self.alerts += [data] if self.in_alert else []


def text(response):
    return " ".join(_Reader(response).words)


def fields(response):
    return _Reader(response).fields


def alerts(response):
    return _Reader(response).alerts


def tags(response):
    return _Reader(response).tags


def submit(client, path, **typed):
    """Open the page, change what is `typed` (with __ for a dash), and send the rest as it was."""
    typed = {name.replace("__", "-"): value for name, value in typed.items()}
    return client.post(path, fields(client.get(path)) | typed)
