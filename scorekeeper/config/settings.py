"""One settings file for both set-ups. docs/server.md lists the environment variables."""

import os
from pathlib import Path
from urllib.parse import unquote, urlsplit

from scorekeeper.config import environment

PACKAGE = Path(__file__).resolve().parents[1]

DATA_DIR = environment.data_dir()
PUBLIC_URL = environment.public_url()
REDIS_URL = os.environ.get("REDIS_URL", "")
OPEN_SIGN_UP = environment.switch("SCOREKEEPER_OPEN_SIGN_UP")
WEBHOOKS_ALLOW_PRIVATE = environment.switch("SCOREKEEPER_WEBHOOKS_ALLOW_PRIVATE")
PUSH_ALLOW_PRIVATE = environment.switch("SCOREKEEPER_PUSH_ALLOW_PRIVATE")
DEBUG = environment.switch("SCOREKEEPER_DEBUG")
SECRET_KEY = environment.secret_key(DATA_DIR)
DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
# Importing one registers its jobs, sweeps and backlogs.
TASK_MODULES = [
    "scorekeeper.web.tasks",
    "scorekeeper.webhooks.tasks",
    "scorekeeper.organizers.tasks",
    "scorekeeper.backups.tasks",
    "scorekeeper.travel.tasks",
    "tournaments.running.tasks",
    "tournaments.players.tasks",
    "tournaments.push.tasks",
    "tournaments.sign_up.tasks",
]
# By which the front tells that a page which it holds is still true.
TOURNAMENT_VERSIONS = "tournaments.live.queries.page_versions.page_versions"

INSTALLED_APPS = [
    "scorekeeper",
    "tournaments",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "scorekeeper.web.views.hosts.check_host",
    "django.middleware.security.SecurityMiddleware",
    "scorekeeper.web.middleware.Compression",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "scorekeeper.web.middleware.content_security_policy",
    "scorekeeper.web.api.middleware.api_conventions",
    "django.middleware.http.ConditionalGetMiddleware",
    "scorekeeper.web.views.resending.answer_forms_once",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "scorekeeper.web.middleware.keep_reading_order",
]
ROOT_URLCONF = "scorekeeper.config.urls"

TEMPLATES = [
    {
        "NAME": "django",
        "BACKEND": "scorekeeper.web.views.template_engine.Templates",
        # The wheel holds them inside the package, where APP_DIRS finds them.
        "DIRS": [] if (PACKAGE / "templates").is_dir() else [PACKAGE.parent / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.static",
                "scorekeeper.web.views.filters",
                "scorekeeper.games.views.filters",
                "scorekeeper.web.views.block_cache",
                "tournaments.money.views.filters",
                "tournaments.qualifiers.views.tags",
                "scorekeeper.computer.views.tags",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
FORM_RENDERER = "scorekeeper.web.forms.Renderer"

# Served straight from the apps, so there is no collectstatic step. The fingerprint in the
# address lets phones keep the files for good, and covers modules that import each other.
STATIC_URL = (
    f"/static/{environment.fingerprint(PACKAGE / 'static', PACKAGE.parent / 'tournaments/static')}/"
)
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0 if DEBUG else 365 * 24 * 3600

AUTH_USER_MODEL = "scorekeeper.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
SESSION_ENGINE = "scorekeeper.access.sessions"
# A phone without an account keeps its games' scoring keys in its session.
SESSION_COOKIE_AGE = 365 * 24 * 3600
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
CSRF_FAILURE_VIEW = "scorekeeper.web.views.errors.csrf_failure"

# "*" leaves the last word to `check_host`, which takes these names, and private addresses too
# while phones are let in.
ALLOWED_HOSTS = ["*", "localhost", "127.0.0.1", "[::1]"]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if PUBLIC_URL.startswith("https://"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # Whether sibling sites use HTTPS is not this one's to promise.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
else:
    # Browsers ignore it over plain HTTP, and log an error to say so.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

CACHES: dict[str, dict[str, object]] = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
}
if REDIS_URL:
    # For the counts behind rate limits.
    CACHES["shared"] = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": [REDIS_URL],
        "KEY_PREFIX": "scorekeeper",
        "OPTIONS": {"socket_timeout": 0.5, "socket_connect_timeout": 0.5},
    }

# Password resets and entries' links go by e-mail only where this is set.
SENDS_EMAIL = bool(os.environ.get("SCOREKEEPER_SMTP_URL"))
_smtp = urlsplit(os.environ.get("SCOREKEEPER_SMTP_URL", ""))
EMAIL_HOST, EMAIL_PORT = _smtp.hostname, _smtp.port or (465 if _smtp.scheme == "smtps" else 587)
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = unquote(_smtp.username or ""), unquote(_smtp.password or "")
EMAIL_USE_SSL = _smtp.scheme == "smtps"
# A password is never sent in the clear.
EMAIL_USE_TLS = bool(_smtp.password) and not EMAIL_USE_SSL
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = os.environ.get("SCOREKEEPER_EMAIL_FROM", "scorekeeper@localhost")

MAX_BODY_BYTES = 6 * 1024 * 1024
DATA_UPLOAD_MAX_MEMORY_SIZE = FILE_UPLOAD_MAX_MEMORY_SIZE = MAX_BODY_BYTES
# A page of 1,024 entries sends a field for each.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000

USE_I18N = False
TIME_ZONE = "UTC"

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "scorekeeper.web.api.authentication.BearerAuthentication",
        "scorekeeper.web.api.authentication.PageAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": ["scorekeeper.web.api.parsing.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "scorekeeper.web.api.parsing.AlwaysJSON",
    "DEFAULT_SCHEMA_CLASS": "scorekeeper.web.api.schema.Schema",
    "EXCEPTION_HANDLER": "scorekeeper.web.api.problems.handle",
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Scorekeeper API",
    "DESCRIPTION": (
        "Score games of Spades and run tournaments. A club’s owner makes tokens on the club’s "
        "page. Send one as `Authorization: Bearer TOKEN`. Errors are RFC 9457 problems."
    ),
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1/",
    "APPEND_COMPONENTS": {"securitySchemes": {"bearer": {"type": "http", "scheme": "bearer"}}},
    # Each enum stays on its field: several different fields are called "status".
    "POSTPROCESSING_HOOKS": [],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "filters": {"without_paths": {"()": "scorekeeper.config.logs.WithoutPaths"}},
    "handlers": {"console": {"()": "scorekeeper.config.logs.Console", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # A refused request is the caller's business, and its path may hold a secret link.
        "django.request": {"level": "ERROR", "filters": ["without_paths"]},
        "django.security.csrf": {"level": "ERROR"},
    },
}
