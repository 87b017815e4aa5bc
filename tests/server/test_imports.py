"""What a process leaves out of its memory until it is needed."""

import sys

import pytest

from tests.servers import Installation

RARELY_USED = ["PIL.Image", "aiohttp", "chardet", "clevercsv", "icalendar", "openpyxl"]
RARELY_USED += ["psycopg", "pygments", "pywebpush", "requests", "urllib3"]
RARELY_USED += ["cryptography.hazmat.primitives.serialization", "django.test", "python_calamine"]
RARELY_USED += ["drf_spectacular.openapi", "yaml"]
ONLY_FOR_REQUESTS = ["cryptography", "django.contrib.admin", "rest_framework.views", "uvicorn"]
START = """
import sys, django
from scorekeeper.config.cli import prepare_process
prepare_process()
django.setup()
import {modules}
scorekeeper.server.jobs.load_tasks()
print([name for name in {unwanted} if name in sys.modules])
import pywebpush
"""

pytestmark = pytest.mark.slow


def imported(folder, modules, unwanted):
    code = START.format(modules=modules, unwanted=unwanted)
    return Installation(folder, [sys.executable]).run("-c", code).stdout


def test_a_laptops_server_starts_without_the_libraries_that_it_rarely_uses(tmp_path):
    modules = "scorekeeper.config.serving, scorekeeper.config.urls"
    assert imported(tmp_path, modules, RARELY_USED) == "[]\n"


def test_the_worker_starts_without_what_only_requests_need(tmp_path):
    modules = "scorekeeper.management.commands.worker"
    assert imported(tmp_path, modules, RARELY_USED + ONLY_FOR_REQUESTS) == "[]\n"
