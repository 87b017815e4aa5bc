import gc
import os
import sys

import truststore
from django.core.management import execute_from_command_line

from scorekeeper.imports import as_if_missing
from scorekeeper.server.process import share_one_heap


def main() -> None:
    prepare_process()
    execute_from_command_line(sys.argv)


def prepare_process() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "scorekeeper.config.settings")
    # Imports make many objects and no garbage. A server then sets its own thresholds.
    gc.set_threshold(500_000)
    share_one_heap()
    # Trust the system's certificate authorities. Python on a Mac comes with none.
    with as_if_missing("requests", "urllib3"):
        truststore.inject_into_ssl()
