PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist loadfile
INSTALLED := .venv/.installed
RUN_OPTIONS = $(if $(LABEL),--label '$(LABEL)') $(if $(VERSION),--version '$(VERSION)')
# Only from make's command line: shells often export a VERSION of their own.
LABEL :=
VERSION :=
ONLY :=

.PHONY: run install test test-all lint eval eval-test bench peers

run: $(INSTALLED)
	@$(BIN)/supportpilot demo reset
	$(BIN)/supportpilot run "上周买的年付用不上了，我要退款" --email new-yearly@example.com

install: $(INSTALLED)

test: $(INSTALLED)
	$(PYTEST) -m 'not slow'

test-all: $(INSTALLED)
	$(PYTEST)

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

eval: $(INSTALLED)
	$(BIN)/supportpilot-eval run $(RUN_OPTIONS)

eval-test: $(INSTALLED)
	$(if $(LABEL),,$(error Name the milestone: make eval-test LABEL=...))
	$(BIN)/supportpilot-eval milestone $(RUN_OPTIONS)

bench: $(INSTALLED)
	@$(BIN)/python -m benchmarks $(ONLY)

peers:
	test -x .venv-peers/bin/pip || $(PYTHON) -m venv .venv-peers
	.venv-peers/bin/python -m pip install --quiet --requirement benchmarks/peers/requirements.txt

$(INSTALLED): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Name one: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@echo "Installing into .venv. The first time takes a few minutes."
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@
