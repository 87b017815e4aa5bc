"""The real settings, in a throwaway folder and deaf to the developer's own environment."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name.startswith("SCOREKEEPER_") or name in ("DATABASE_URL", "REDIS_URL"):
        del os.environ[name]
os.environ["SCOREKEEPER_DATA_DIR"] = tempfile.mkdtemp(prefix="scorekeeper-tests-")
atexit.register(shutil.rmtree, os.environ["SCOREKEEPER_DATA_DIR"], ignore_errors=True)
if "TEST_DATABASE_URL" in os.environ:
    os.environ["DATABASE_URL"] = os.environ["TEST_DATABASE_URL"]

from scorekeeper.config.settings import *  # noqa: E402, F403
from scorekeeper.config.settings import DATA_DIR, DATABASES  # noqa: E402

if "TEST_DATABASE_URL" not in os.environ:
    # A file, because an in-memory database locks differently.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    # One connection serves every test, and would keep only 128 statements compiled.
    DATABASES["default"]["OPTIONS"]["cached_statements"] = 2000
    # A test is one long transaction, whose pages and savepoints would spill to the disk.
    DATABASES["default"]["OPTIONS"]["init_command"] += (
        ";PRAGMA cache_size=-32000;PRAGMA temp_store=MEMORY"
    )

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise every test's client would list the static files afresh.
WHITENOISE_AUTOREFRESH = True
