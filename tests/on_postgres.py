"""`python -m tests.on_postgres [pytest options]` runs the database tests on PostgreSQL."""

import os
import subprocess
import sys

from tests.servers import Postgres

if __name__ == "__main__":
    with Postgres() as postgres:
        command = [sys.executable, "-m", "pytest", "-m", "database and not slow", *sys.argv[1:]]
        code = subprocess.call(command, env={**os.environ, "TEST_DATABASE_URL": postgres.url()})
    sys.exit(code)
