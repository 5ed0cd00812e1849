# Each target first sets up .venv with what it needs.
PYTHON ?= python3
BIN := .venv/bin
SEED ?= 0

.PHONY: demo test test-browser test-deep lint compiled test-compiled test-lowest test-editor bench figures schemas languages table

demo: .venv/installed
	$(BIN)/rabbitz play --seats greedy,search:8,greedy --seed 7

# Many tests start the command, so its bytecode is made first, even where Python is told to keep none.
# A test that hangs fails after five minutes, with its name and its stack.
test: .venv/installed-dev
	$(BIN)/python -m compileall -q rabbitz_rules
	$(BIN)/pytest -n 3 --dist worksteal -o faulthandler_timeout=300 -o faulthandler_exit_on_timeout=true

# About five minutes on two cores. `make test-deep SEED=7` tries other games.
# The tests of the strategies themselves have a fixed size, so `make test` is enough for them.
test-deep: .venv/installed-dev
	$(BIN)/pytest -n 2 --dist worksteal --hypothesis-profile=deep --hypothesis-seed=$(SEED) \
		tests/properties --ignore=tests/properties/test_inventing.py

# The table's pages, in Chromium and Firefox.
test-browser: .venv/installed-dev
	$(BIN)/python -m compileall -q rabbitz_rules
	$(BIN)/pytest -n 2 --dist loadfile tests/table/browser/test_*.py

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/python -m tests.docs.type_check
	$(BIN)/lint-imports

# The wheel is built from the sdist, so that no compiled file lands beside the source.
compiled: .venv/installed-dev
	rm -rf build/compiled
	HATCH_BUILD_HOOK_ENABLE_MYPYC=1 $(BIN)/python -m build --outdir build/compiled

test-compiled: compiled
	$(BIN)/python -m pip install --quiet --no-deps --target build/compiled/site build/compiled/*.whl
	$(BIN)/pytest -n 2 -o "pythonpath=build/compiled/site ." tests/compiled/*.py \
		tests/test_scenarios.py tests/bots tests/engine tests/game tests/properties

# Every command, with the lowest version of each dependency that pyproject.toml allows.
test-lowest: .venv/installed-dev
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python build/lowest
	$(BIN)/uv pip install --quiet --python build/lowest --resolution lowest-direct --only-binary :all: \
		-r pyproject.toml --extra env --extra print --extra report --extra table 'pytest>=9' 'hypothesis>=6.100'
	PYTHONPATH=$(CURDIR) build/lowest/bin/python -m pytest tests/lowest/*.py tests/env/test_environment.py

# The schema of rule files, in the language server that editors use.
test-editor: .venv/installed-dev
	npm install --silent --prefix build/editor yaml-language-server@1.25.0
	PATH="$(CURDIR)/build/editor/node_modules/.bin:$$PATH" $(BIN)/pytest tests/editor/test_editor.py

table: .venv/installed-table
	$(BIN)/rabbitz table

bench: .venv/installed-bench
	$(BIN)/python tests/benchmarks/speed.py

figures: .venv/installed
	$(BIN)/python tests/benchmarks/studies.py

schemas: .venv/installed
	$(BIN)/python -m rabbitz_rules.cli.schemas

languages: .venv/installed
	for file in data/languages/*.po; do $(BIN)/rabbitz translate $$file; done

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	@touch $@
