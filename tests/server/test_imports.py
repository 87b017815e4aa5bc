"""What a process leaves out of its memory until it is needed."""

import sys

import pytest

from tests.servers import Installation

RARELY_USED = ["PIL.Image", "aiohttp", "chardet", "clevercsv", "icalendar", "openpyxl"]
RARELY_USED += ["psycopg", "pygments", "pywebpush", "requests", "urllib3"]
START = f"""
import sys, django
from scorekeeper.config.cli import prepare_process
prepare_process()
django.setup()
import scorekeeper.config.serving, scorekeeper.config.urls
scorekeeper.server.jobs.load_tasks()
print([name for name in {RARELY_USED} if name in sys.modules])
import pywebpush
"""


@pytest.mark.slow
def test_a_laptops_server_starts_without_the_libraries_that_it_rarely_uses(tmp_path):
    assert Installation(tmp_path, [sys.executable]).run("-c", START).stdout == "[]\n"
