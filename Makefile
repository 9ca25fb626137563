# make run     serve the game; HOST=0.0.0.0 lets friends on your network join, PORT=9000 moves it
# make admin   create a user for /admin/
# make test    run the tests; ARGS="tests/engine -x" picks some
# make check   run only the quick tests: no servers, browsers or long simulations
# make lint    check style, types and the direction of imports
# make setup   only install, into .venv; every other target does this for itself

HOST = 127.0.0.1
PORT ?= 8000
PYTHON ?= $(shell for python in python3 python3.11 python3.12 python3.13 python3.14; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$python && break; done)

BIN = .venv/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check
# The one test that uses Schemathesis has no need of its plugin, which is slow to load.
PYTEST = PYTHONHASHSEED=0 $(BIN)/python -m pytest -p no:schemathesis
IN_PARALLEL = --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder

.PHONY: run admin test check lint setup pins

run: .venv/.game
	@exec $(BIN)/python manage.py serve --host "$(HOST)" --port "$(PORT)"

admin: .venv/.game
	@$(BIN)/python manage.py createsuperuser $(ARGS)

test: setup
	$(PYTEST) $(or $(ARGS),$(IN_PARALLEL))

check: setup
	$(PYTEST) -m "not slow" $(or $(ARGS),$(IN_PARALLEL))

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

setup: .venv/.tools

# After a change to the dependencies in pyproject.toml. ARGS=--upgrade moves every pin forward.
pins: setup
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 $(ARGS) pyproject.toml -o requirements.txt
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 $(ARGS) --extra dev -c requirements.txt \
		pyproject.toml -o requirements-dev.txt

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "Rugby Sevens needs Python 3.11 or later, and none was found."; exit 1; }
	$(PYTHON) -m venv .venv

.venv/.game: requirements.txt | $(BIN)/pip
	@echo "Installing the game into .venv ..."
	@$(INSTALL) -r requirements.txt
	@$(INSTALL) --no-deps --editable .
	@touch $@

.venv/.tools: requirements-dev.txt .venv/.game
	@echo "Installing the test tools into .venv ..."
	@$(INSTALL) --constraint requirements-dev.txt uv
	@$(BIN)/uv pip install --quiet --python $(BIN)/python -r requirements-dev.txt
	@touch $@
