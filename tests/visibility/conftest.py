from tests.competitions.conftest import ann, bo, committed, eve, four  # noqa: F401
