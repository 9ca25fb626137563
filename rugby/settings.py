"""Django's settings. A host changes them through the environment: see docs/hosting.md."""

from datetime import timedelta
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
from csp.constants import NONE, SELF
from django.http.request import split_domain_port

from rugby.hosting import environment

django_stubs_ext.monkeypatch()

# Templates and static files are inside the package in a wheel, and beside it in a checkout.
_PACKAGE = Path(__file__).resolve().parent
_CHECKOUT = None if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
_ASSETS = _CHECKOUT or _PACKAGE

DATA_DIR = environment.data_dir(_CHECKOUT)
SECRET_KEY = environment.secret_key(DATA_DIR)
DEBUG = environment.debug()

INSTALLED_APPS = [
    "rugby.hooks",
    "rugby.hosting",
    "rugby.personal_data",
    "rugby.api",
    "rugby.sharing",
    "rugby.series",
    "rugby.tv",
    "rugby.clubhouses",
    "rugby.rivals",
    "rugby.competitions",
    "rugby.rulebook",
    "rugby.lobby",
    "rugby.practice",
    "rugby.matches",
    "rugby.clubs",
    "rugby.accounts",
    "rugby.notices",
    "rugby.guards",
    "rugby.worker",
    "axes",
    "django_htmx",
    "django_tasks",
    "django_tasks_db",
    "servestatic",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "rugby.hosting.health.health_check",
    "rugby.hosting.outage.outage_page",
    "rugby.guards.malformed_requests.ValidateRequest",
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "csp.middleware.CSPMiddleware",
    "rugby.sharing.serving.wait_for_pictures",
    "rugby.hosting.concurrent_requests.limit_concurrency",
    "rugby.guards.duplicate_forms.middleware.deduplicate_forms",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "rugby.accounts.middleware.ManagerMiddleware",
    "rugby.visibility.opened_links.RememberOpenedLinks",
    "rugby.visibility.sealed_matches.GuardSealedMatches",
    "rugby.guards.malformed_requests.ValidateAdminKeys",
    "rugby.hosting.error_pages.ExplainWrongMethod",
    "rugby.matches.result_only_page.ShowStoredResult",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "rugby.urls"
ASGI_APPLICATION = "rugby.asgi.application"

# Matches being played at once, by all processes together.
MATCH_LIMIT = environment.match_limit()

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["rugby.guards.duplicate_forms.form_id"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "rugby.guards.origin.wrong_address",
            ],
        },
    },
]

LANGUAGE_CODE = "en-gb"
TIME_ZONE = "UTC"

# Storage

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = environment.redis_url()
CHANNEL_LAYERS: dict[str, dict[str, Any]] = {
    # The list-based Redis layer drops idle sockets and messages; the publish-and-subscribe one doesn't.
    "default": {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer", "CONFIG": {"hosts": [REDIS_URL]}}
    if REDIS_URL
    else {"BACKEND": "channels.layers.InMemoryChannelLayer"}
}

# An empty list allows a queue of any name, and each person has their own.
TASKS = {"default": {"BACKEND": "django_tasks_db.DatabaseBackend", "QUEUES": []}}

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [_ASSETS / "static"]
STATICFILES_FINDERS = [
    "django.contrib.staticfiles.finders.FileSystemFinder",
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
    "rugby.hosting.fonts.FontFinder",
]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "rugby.hosting.static_files.HashedStaticFiles"},
}
SERVESTATIC_USE_FINDERS = True

# A club of 99 players posts up to 25 fields for each from its page in the admin.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 3000

# Mail is for resetting passwords, and for leagues' reminders. Without it, an admin resets passwords.

_MAIL = environment.mail_server()
EMAIL_ENABLED = bool(_MAIL)
vars().update(_MAIL)
EMAIL_TIMEOUT = 30
DEFAULT_FROM_EMAIL = environment.mail_sender()

# Accounts

AUTH_USER_MODEL = "accounts.Manager"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
]
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
LOGIN_URL = "accounts:sign_in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "/"

# Wrong passwords lock one username at one address, so a stranger can't lock a manager out.
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_CLIENT_IP_CALLABLE = "rugby.guards.address.client_address"
AXES_USERNAME_CALLABLE = "rugby.accounts.throttle.attempted_username"
AXES_LOCKOUT_CALLABLE = "rugby.accounts.throttle.locked_out"
AXES_SENSITIVE_PARAMETERS = ["old_password", "new_password1", "new_password2"]
AXES_DISABLE_ACCESS_LOG = True
AXES_VERBOSE = False

# Security

PUBLIC_ORIGIN = environment.public_origin()
PROXY_COUNT = environment.proxy_count()
_HTTPS = PUBLIC_ORIGIN.startswith("https:")

# With no fixed address, friends come by whatever name or number this machine has on their network.
ALLOWED_HOSTS = [split_domain_port(urlsplit(PUBLIC_ORIGIN).netloc)[0]] if PUBLIC_ORIGIN else ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_ORIGIN] if PUBLIC_ORIGIN else []
CSRF_FAILURE_VIEW = "rugby.guards.csrf_failure.csrf_failure"
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if PROXY_COUNT else None
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if _HTTPS else 0
# HSTS for subdomains, and preloading, would bind a host's other sites for a year, so they stay off.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
# Over plain HTTP, browsers ignore this header and log an error.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _HTTPS else None

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    },
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "filters": {"one line a minute": {"()": "rugby.hosting.log_filters.OneLineAMinute"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "rugby": {"level": environment.log_level()},
        "channels_redis.pubsub": {"filters": ["one line a minute"]},
        "django": {"handlers": [], "level": "WARNING"},
        # A refused request is not the host's problem, and its path may be an invitation or a private link.
        "django.request": {"level": "ERROR"},
    },
}
