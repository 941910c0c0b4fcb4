PYTHON ?= python3
CONFIG ?= quickstart
BIN := .venv/bin

.PHONY: study test test-slow lint bench docs fit fit-memory fit-leaks install claude llama ollama chromium

study: install
	@$(BIN)/attractor study $(CONFIG)

test: install
	$(BIN)/python -m pytest -q --numprocesses 2 --dist worksteal -m "not slow"

# The tests that start clusters, browsers and servers, kill processes, wait for batches, or read very long input.
test-slow: install
	$(BIN)/python -m pytest -q --numprocesses 2 --dist worksteal -m slow

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# Every figure of docs/benchmarks.md. Name some to run only those: make bench ONLY="selection leaks"
bench: install
	PYTHONPATH=$(CURDIR)/tests:$(CURDIR)/training $(BIN)/python benchmarks/run.py $(ONLY)

docs: install
	$(BIN)/typer attractor.cli.main utils docs --name attractor --title Commands > docs/cli.md

# The memory's weights and the leak scorer's. PyTorch goes into a folder of its own, which only this uses.
fit: fit-memory fit-leaks

fit-memory: install
	test -d .venv/torch || $(BIN)/python -m pip install --quiet --target .venv/torch torch==2.13.0
	PYTHONPATH=.venv/torch $(BIN)/python training/fit.py

fit-leaks: install
	PYTHONPATH=benchmarks $(BIN)/python training/fit_leaks.py

# llama.cpp's server, for the test that runs a study against it. It skips without it.
llama: install
	test -x .venv/llama/bin/llama-server || micromamba create --yes --quiet --prefix .venv/llama --override-channels --channel conda-forge 'llama.cpp=*=cpu*'

# Ollama, likewise.
ollama: install
	test -x .venv/ollama/bin/ollama || micromamba create --yes --quiet --prefix .venv/ollama --override-channels --channel conda-forge 'ollama=*=cpu*'

# Claude Code, for the tests that run it against a stand-in. They skip without it.
claude: install
	npm install --prefix .venv/claude --no-audit --no-fund --no-package-lock @anthropic-ai/claude-code@2.1.358

# Chromium, for the test of the web view. It skips without it. This needs Debian, and root.
chromium:
	command -v chromium || (apt-get update --quiet && apt-get install --yes --quiet --no-install-recommends chromium fonts-dejavu-core)

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Attractor needs Python 3.11 or newer. Name one: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@
