from tests.competitions.conftest import committed  # noqa: F401
from tests.lobby.conftest import ann, bo, guest, starter_clubs  # noqa: F401
