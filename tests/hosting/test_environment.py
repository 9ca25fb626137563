import sqlite3
from contextlib import closing

import pytest
from django.core.exceptions import ImproperlyConfigured

from rugby.hosting import environment


def read_all(folder):
    environment.secret_key(environment.data_dir(None))
    environment.database(folder)
    environment.pool_size()
    environment.redis_url()
    environment.mail_server()
    environment.mail_sender()
    environment.public_origin()
    environment.proxy_count()
    environment.match_limit()
    environment.debug()
    environment.log_level()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://rugby:hunter2@db/rugby"),
        ("DATABASE_URL", "postgres://rugby:hunter2@db"),
        ("DATABASE_URL", "postgres://rugby:hunter2@db:port/rugby"),
        ("DATABASE_URL", "postgres:rugby"),
        ("DATABASE_URL", "sqlite://:memory:"),
        ("REDIS_URL", "localhost:6379"),
        ("REDIS_URL", "redis://:hunter2@[::1"),
        ("EMAIL_URL", "imap://rugby:hunter2@mail"),
        ("EMAIL_URL", "smtp://rugby:hunter2@mail"),  # with no RUGBY_URL
        ("RUGBY_URL", "rugby.example.org"),
        ("RUGBY_URL", "http://example.org/rugby"),
        ("RUGBY_URL", "https://rugby.example.org"),  # with no proxy
        ("RUGBY_URL", "http://club_house:8000"),  # Django would refuse every request to it
        ("RUGBY_URL", "http://rügby.example.org"),
        ("RUGBY_PROXIES", "-1"),
        ("RUGBY_SECRET_KEY", "hunter2"),
        ("RUGBY_MATCH_LIMIT", "lots"),
        ("RUGBY_POOL_SIZE", "1"),
        ("RUGBY_DEBUG", "maybe"),
        ("RUGBY_LOG_LEVEL", "loud"),
        ("RUGBY_DATA_DIR", f"{__file__}/data"),
        ("RUGBY_DATA_DIR", "~nobody-of-that-name/data"),
    ],
)
def test_a_wrong_setting_is_named_in_one_line_that_holds_no_password(name, value, monkeypatch, tmp_path):
    read_all(tmp_path)
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        read_all(tmp_path)
    assert "\n" not in str(refusal.value)
    assert "hunter2" not in str(refusal.value)


def test_mail_needs_a_server_an_address_to_link_to_and_a_sender(monkeypatch, tmp_path):
    for name, value, refusal in [
        ("EMAIL_URL", "smtp://", "EMAIL_URL must look like"),
        ("EMAIL_URL", "smtp://mail.test", "set RUGBY_URL too"),
        ("RUGBY_URL", "http://clubhouse.test", "EMAIL_FROM must be an address"),
    ]:
        monkeypatch.setenv(name, value)
        with pytest.raises(ImproperlyConfigured, match=refusal):
            read_all(tmp_path)


def test_the_pool_has_the_size_that_the_host_sets(monkeypatch, tmp_path):
    monkeypatch.setenv("DATABASE_URL", "postgres://rugby@db/rugby")
    monkeypatch.setenv("RUGBY_POOL_SIZE", "7")
    assert environment.database(tmp_path)["OPTIONS"]["pool"]["max_size"] == 7


def test_a_commit_on_sqlite_waits_for_the_disk(tmp_path):
    with closing(sqlite3.connect(tmp_path / "any")) as database:
        database.executescript(environment.sqlite(tmp_path / "any")["OPTIONS"]["init_command"])
        full, on = (2,), (1,)
        assert database.execute("PRAGMA synchronous").fetchone() == full
        assert database.execute("PRAGMA fullfsync").fetchone() == on


def test_a_secret_key_that_cannot_be_read_is_named(tmp_path):
    (tmp_path / "secret-key").mkdir()
    with pytest.raises(ImproperlyConfigured, match=r"RUGBY_DATA_DIR: can't use .*secret-key"):
        environment.secret_key(tmp_path)


def test_the_secret_key_is_made_once_and_kept_from_other_users(tmp_path_factory):
    first, second = tmp_path_factory.mktemp("first"), tmp_path_factory.mktemp("second")
    assert environment.secret_key(first) == environment.secret_key(first) != environment.secret_key(second)
    assert (first / "secret-key").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("url", "origin"),
    [
        ("https://Rugby.Example.org:443/", "https://rugby.example.org"),
        ("http://clubhouse.test:8000", "http://clubhouse.test:8000"),
        ("http://[::1]:8000", "http://[::1]:8000"),
    ],
)
def test_the_public_address_is_spelt_as_a_browser_spells_an_origin(url, origin, monkeypatch):
    monkeypatch.setenv("RUGBY_URL", url)
    assert environment.public_origin() == origin


@pytest.mark.parametrize(("scheme", "port"), [("smtp", 25), ("smtp+tls", 25), ("smtp+ssl", 465)])
def test_a_mail_url_without_a_port_has_its_schemes(scheme, port, monkeypatch):
    monkeypatch.setenv("EMAIL_URL", f"{scheme}://mail.test")
    monkeypatch.setenv("RUGBY_URL", "http://clubhouse.test")
    assert environment.mail_server()["EMAIL_PORT"] == port


def test_a_mail_url_becomes_djangos_settings(monkeypatch):
    monkeypatch.setenv("EMAIL_URL", "smtp+tls://ann:p%40ss@mail.test:587")
    monkeypatch.setenv("RUGBY_URL", "http://clubhouse.test")
    mail = environment.mail_server()
    names = ("EMAIL_HOST", "EMAIL_PORT", "EMAIL_HOST_USER", "EMAIL_HOST_PASSWORD", "EMAIL_USE_TLS")
    assert [mail[name] for name in names] == ["mail.test", 587, "ann", "p@ss", True]
