"""The real settings, with the baseline's route and a way to count a request's queries."""

from scorekeeper.config.settings import *  # noqa: F403
from scorekeeper.config.settings import MIDDLEWARE

ROOT_URLCONF = "benchmarks.load.baseline"
MIDDLEWARE = ["benchmarks.load.baseline.count_queries", *MIDDLEWARE]
