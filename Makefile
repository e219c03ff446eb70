# `make help` lists the targets. Each installs what it needs first.
PYTHON ?= python3
VENV ?= .venv
# Without this index, Linux gets PyTorch's CUDA build, which is several GB.
TORCH_INDEX ?= https://download.pytorch.org/whl/cpu

BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed
READY := $(INSTALLED) packs/acs.db
TORCH := $(shell grep '^torch==' requirements.lock)

# Settings typed after `make` become flags; cqs reads those in the environment and .env itself.
# The shell takes each value from its environment, so that none is ever read as a command.
flag = $(if $(and $(filter command,$(origin $(1))),$(value $(1))),$(2) "$$$(1)")
TARGET = $(call flag,STUDY,--study) $(call flag,RUN,--run)
PART = $(TARGET) $(call flag,QUERIES,--queries) $(call flag,PASSES,--passes) $(call flag,SHARD,--shard)
PANEL = $(PART) $(call flag,VENDOR,--vendor)
PAID = $(if $(YES),--yes) $(if $(WAIT),--wait)

# With exec, the SIGTERM that Make passes on reaches the stage and not a shell.
GENERATE = exec $(BIN)/python scripts/generate.py $(PANEL) $(PAID) $(call flag,REUSE,--reuse)
VERIFY = exec $(BIN)/python scripts/sanitize_verify.py $(PART)
JUDGE = exec $(BIN)/python scripts/judge.py $(PANEL) $(PAID)
ANALYZE = exec $(BIN)/python scripts/analyze.py $(TARGET)

.PHONY: all generate verify judge analyze plan status corpus pack install test lint bench help
.NOTPARALLEL:
.SILENT:

all: $(READY) ## The four stages in order; if judging stops early, a provisional report
	$(GENERATE) --check-judges
	$(VERIFY)
	-$(JUDGE)
	$(ANALYZE)
	$(BIN)/cqs status --check $(PANEL)

generate: $(READY) ## Answer every query under every condition
	$(GENERATE)

verify: $(READY) ## Prove that no guidance reached the wrong arm
	$(VERIFY)

judge: $(READY) ## Score the pairs; VENDOR=google runs one judge
	$(JUDGE)

analyze: $(READY) ## Write the statistics, tables, figures and report
	$(ANALYZE)

plan: $(READY) ## Calls, tokens, dollars and days ahead
	$(BIN)/cqs plan $(PANEL) $(call flag,REUSE,--reuse)

status: $(READY) ## Done, left, failed and spent
	$(BIN)/cqs status $(PANEL)

corpus: $(READY) ## Download the publications that the pack cites
	$(BIN)/cqs corpus $(call flag,STUDY,--study)

pack: packs/acs.db ## Compile the guidance in packs/acs/

packs/acs.db: packs/acs $(wildcard packs/acs/*) | $(INSTALLED)
	$(BIN)/cqs pack build packs/acs
	touch $@

install: $(INSTALLED) ## Build .venv from requirements.lock

$(INSTALLED): requirements.lock pyproject.toml
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "cqs needs Python 3.11 or later: make PYTHON=python3.11")'
	echo "Installing into $(VENV), which takes a few minutes."
	$(PYTHON) -m venv $(VENV)
	[ "$$(uname)" != Linux ] \
	  || $(BIN)/pip install -q --no-deps --no-index '$(TORCH)' 2>/dev/null \
	  || $(BIN)/pip install -q --no-deps --retries 1 --index-url $(TORCH_INDEX) '$(TORCH)' \
	  || echo "The CPU build of PyTorch is out of reach, so the default one is installed."
	$(BIN)/pip install -q -r requirements.lock
	$(BIN)/pip install -q --no-deps -e .
	touch $@

$(VENV)/.ci-installed: .ci/requirements.lock $(INSTALLED)
	$(BIN)/pip install -q -r .ci/requirements.lock
	touch $@

test: $(READY) ## Run the tests
	$(BIN)/pytest -q -n 2

lint: $(VENV)/.ci-installed ## Run ruff on all code and mypy on the source
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

help: ## List the targets
	awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-11s %s\n", $$1, $$2 }' Makefile
	echo "Settings: STUDY= RUN= VENDOR= QUERIES= PASSES= SHARD= REUSE= YES=1 WAIT=1"
