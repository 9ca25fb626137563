"""Reads the host's environment variables. A wrong one raises an error of one line that names it."""

import os
import secrets
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port

SECRET_KEY_LENGTH = 50
MATCH_LIMIT = 175
POOL_SIZE = 12
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
DEFAULT_PORTS = {"http": 80, "https": 443}
DEFAULT_MAIL_PORTS = {"smtp": 25, "smtp+tls": 25, "smtp+ssl": 465}


def data_dir(checkout: Path | None) -> Path:
    """The folder for everything the game writes, made if it isn't there."""
    default = checkout / "data" if checkout else platformdirs.user_data_path("rugby-sevens", appauthor=False)
    try:
        folder = Path(_read("RUGBY_DATA_DIR") or default).expanduser().absolute()
    except RuntimeError:
        raise ImproperlyConfigured("RUGBY_DATA_DIR: there is no such home folder.") from None
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"RUGBY_DATA_DIR: can't make {folder}: {error.strerror}.") from None
    if not os.access(folder, os.W_OK):
        raise ImproperlyConfigured(f"RUGBY_DATA_DIR: can't write to {folder}.")
    return folder


def secret_key(folder: Path) -> str:
    """The host's own key, or else one that is generated once and kept in the data folder."""
    if key := _read("RUGBY_SECRET_KEY"):
        if len(key) < SECRET_KEY_LENGTH:
            raise ImproperlyConfigured(f"RUGBY_SECRET_KEY must have at least {SECRET_KEY_LENGTH} characters.")
        return key
    path = folder / "secret-key"
    try:
        if not path.exists():
            _write_once(path, secrets.token_urlsafe(SECRET_KEY_LENGTH))
        if key := path.read_text().strip():
            return key
    except OSError as error:
        raise ImproperlyConfigured(f"RUGBY_DATA_DIR: can't use {path}: {error.strerror}.") from None
    raise ImproperlyConfigured(f"{path} is empty. Restore it, or delete it to sign everybody out.")


def replace_secret_key(folder: Path, key: str) -> bool:
    """Returns False, and changes nothing, if the host has set a key in the environment."""
    if _read("RUGBY_SECRET_KEY"):
        return False
    (folder / "secret-key").write_text(key)
    return True


def database(folder: Path) -> dict[str, Any]:
    url = _url("DATABASE_URL", ("postgres", "postgresql", "sqlite"), "postgres://user:password@host/rugby")
    if url is None:
        return sqlite(folder / "rugby.sqlite3")
    config: dict[str, Any] = environ.Env.db_url_config(_read("DATABASE_URL"))
    if config["NAME"] in ("", ":memory:"):
        raise ImproperlyConfigured("DATABASE_URL must end with the name of a database.")
    if url.scheme == "sqlite":
        return sqlite(Path(config["NAME"]))
    # Left to itself, the pool waits ever longer between attempts, and so doubles the length of an outage.
    pool = {"min_size": 2, "max_size": pool_size(), "timeout": 5, "reconnect_timeout": 5}
    options = {"connect_timeout": 5, "pool": pool} | config.get("OPTIONS", {})
    return config | {"ENGINE": "rugby.hosting.postgresql", "OPTIONS": options}


def pool_size() -> int:
    """A worker needs a connection for each of its threads, which sets the minimum."""
    text = _read("RUGBY_POOL_SIZE") or str(POOL_SIZE)
    if not (text.isdecimal() and len(text) < 5 and int(text) >= 6):
        raise ImproperlyConfigured(
            f"RUGBY_POOL_SIZE must be a number of connections from 6 up, not {text!r}."
        )
    return int(text)


def redis_url() -> str:
    return _read("REDIS_URL") if _url("REDIS_URL", ("redis", "rediss", "unix"), "redis://host:6379/0") else ""


def mail_server() -> dict[str, Any]:
    """Django's EMAIL_ settings, or nothing if the host has named no mail server."""
    example = "smtp+tls://user:password@host:587"
    if not (url := _url("EMAIL_URL", tuple(DEFAULT_MAIL_PORTS), example)):
        return {}
    if not url.hostname:
        raise ImproperlyConfigured(f"EMAIL_URL must look like {example}.")
    if not public_origin():
        # Or else whoever asks for a reset would choose the site that the mail's secret link leads to.
        raise ImproperlyConfigured("With EMAIL_URL, set RUGBY_URL too: it is the address that mails link to.")
    config: dict[str, Any] = environ.Env.email_url_config(_read("EMAIL_URL"))
    config["EMAIL_BACKEND"] = "rugby.worker.mail.EmailBackend"
    config["EMAIL_PORT"] = url.port or DEFAULT_MAIL_PORTS[url.scheme]
    return {name: value for name, value in config.items() if value is not None}


def mail_sender() -> str:
    sender = _read("EMAIL_FROM")
    if _read("EMAIL_URL") and "@" not in sender:
        raise ImproperlyConfigured("With EMAIL_URL, EMAIL_FROM must be an address, like rugby@example.org.")
    return sender or "rugby@localhost"


def public_origin() -> str:
    """Where visitors find the game, spelt as a browser spells an origin; empty if it has no fixed address."""
    example = "https://rugby.example.org"
    url = _url("RUGBY_URL", tuple(DEFAULT_PORTS), example)
    if url is None:
        return ""
    if not url.hostname or url.username or url.path.strip("/") or url.query or url.fragment:
        raise ImproperlyConfigured(f"RUGBY_URL must be an address with no path, like {example}.")
    if not split_domain_port(url.netloc)[0]:
        # Or else the server would start, and refuse every request.
        raise ImproperlyConfigured(
            "RUGBY_URL: a host name holds only a-z, digits, dots and hyphens. Write accents in xn-- form."
        )
    return f"{url.scheme}://{url.netloc.lower().removesuffix(f':{DEFAULT_PORTS[url.scheme]}')}"


def proxy_count() -> int:
    text = _read("RUGBY_PROXIES") or "0"
    if not text.isdecimal():
        raise ImproperlyConfigured(f"RUGBY_PROXIES must be a number of proxies, such as 1, not {text!r}.")
    if int(text) == 0 and public_origin().startswith("https:"):
        # Or else every request would look like plain HTTP, and be redirected for ever.
        raise ImproperlyConfigured(
            "RUGBY_PROXIES must be 1 or more: with an https RUGBY_URL, a proxy does the HTTPS."
        )
    return int(text)


def match_limit() -> int:
    text = _read("RUGBY_MATCH_LIMIT") or str(MATCH_LIMIT)
    if not (text.isdecimal() and len(text) < 10):
        raise ImproperlyConfigured(f"RUGBY_MATCH_LIMIT must be a number, such as 500, not {text!r}.")
    return int(text)


def debug() -> bool:
    return _choice("RUGBY_DEBUG", ("0", "1"), default="0") == "1"


def log_level() -> str:
    return _choice("RUGBY_LOG_LEVEL", LOG_LEVELS, default="INFO")


def _read(name: str) -> str:
    return os.environ.get(name, "").strip()


def _choice(name: str, choices: tuple[str, ...], default: str) -> str:
    text = _read(name) or default
    if text.upper() not in choices:
        raise ImproperlyConfigured(f"{name} must be one of {', '.join(choices)}, not {text!r}.")
    return text.upper()


def _url(name: str, schemes: tuple[str, ...], example: str) -> SplitResult | None:
    if not (text := _read(name)):
        return None
    # The message leaves the value out: it may hold a password.
    wrong = ImproperlyConfigured(f"{name} must look like {example}.")
    try:
        url = urlsplit(text)
        if url.scheme not in schemes or url.port == 0 or not text.startswith(f"{url.scheme}://"):
            raise wrong
    except ValueError:
        raise wrong from None
    return url


def sqlite(path: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(path),
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # SQLite ignores row locks, so a transaction takes the write lock as it begins.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # A commit waits for the disk, so it survives a power cut. macOS needs `fullfsync` for that.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        },
    }


def _write_once(path: Path, text: str) -> None:
    """Of several processes that start together, the first wins, and none sees half a file."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(text)
        draft.flush()
        os.fsync(draft.fileno())
        try:
            os.link(draft.name, path)
        except FileExistsError:
            return
