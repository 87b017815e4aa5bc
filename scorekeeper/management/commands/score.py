import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, OutputWrapper

from rules.errors import RulesError
from rules.options import parse_rules
from rules.presets import PRESETS
from scorekeeper.files.code_pages import CODE_PAGES
from scorekeeper.files.errors import FileError
from scorekeeper.files.limits import MAX_BYTES
from scorekeeper.sheets.json_reading import parse_json
from scorekeeper.sheets.report import report
from scorekeeper.sheets.scoring import score_file


class Command(BaseCommand):
    help = "Scores a game kept in CSV, a workbook or JSON, and checks its running totals."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="the score sheet, or - for standard input")
        parser.add_argument("--json", action="store_true", help="print the sheet as JSON")
        parser.add_argument(
            "--rules",
            metavar="PRESET_OR_JSON",
            help=f"in place of the file's own: {', '.join(PRESETS)}, or JSON such as "
            """'{"target": 300}'""",
        )
        parser.add_argument(
            "--encoding",
            choices=list(CODE_PAGES),
            help="the code page, of Windows or of the Mac, if the file is not Unicode",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        name, rules = options["file"], _rules(options["rules"])
        try:
            scored = score_file(_read(name), name, rules, options["encoding"] or "")
        except FileError as error:
            raise CommandError(f"{name}: {error.message}") from None
        for note in scored.notes:
            _write(self.stderr, f"Note: {note}")
        if options["json"]:
            _write(self.stdout, json.dumps(scored.as_json(), indent=2))
        else:
            _write(self.stdout, "\n".join(report(scored)))


def _rules(given: str | None) -> object:
    if given is None:
        return None
    try:
        rules = parse_json(given) if given.lstrip().startswith("{") else given
        parse_rules(rules)
    except (FileError, RulesError) as error:
        raise CommandError(f"--rules: {error.message}") from None
    return rules


def _read(name: str) -> bytes:
    """One byte past the limit is enough to refuse the file."""
    if name == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    try:
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise FileError(f"It cannot be opened: {error.strerror}.") from None


def _write(stream: OutputWrapper, text: str) -> None:
    """A terminal that lacks a letter of someone's name still gets the scores."""
    encoding = getattr(stream, "encoding", None) or "utf-8"
    stream.write(text.encode(encoding, "replace").decode(encoding))
