from tests.lobby.conftest import ann, bo, guest, starter_clubs  # noqa: F401
