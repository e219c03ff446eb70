# `make help` lists the targets. Each installs what it needs first.
PYTHON ?= python3
VENV ?= .venv
# Without this index, Linux gets PyTorch's CUDA build, which is several GB.
TORCH_INDEX ?= https://download.pytorch.org/whl/cpu
DOCKER ?= docker
IMAGE ?= cqs

BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed
# The image sets CQS_IMAGE: all is built there, and its user could not write to it anyway.
READY := $(if $(CQS_IMAGE),,$(INSTALLED) packs/acs.db packs/placebo.db)
TORCH := $(shell grep '^torch==' requirements.lock)
# Under PYTHONDONTWRITEBYTECODE, every command would otherwise compile cqs before it starts.
COMPILE = $(BIN)/python -m compileall -q cqs
CPU_TORCH = $(BIN)/pip install -q --no-deps --no-index '$(TORCH)' 2>/dev/null \
  || $(BIN)/pip install -q --no-deps --retries 1 --index-url '$(TORCH_INDEX)' '$(TORCH)'

# Settings typed after `make` become flags; cqs reads those in the environment and .env itself.
# Make expands none of them, and the shell takes each from its environment, so they stay text.
SETTINGS := STUDY RUN VENDOR QUERIES PASSES SHARD REUSE OUT
SWITCHES := YES WAIT RETRY_FAILED ACCEPT_MODEL_CHANGE
TYPED := $(foreach name,$(SETTINGS),$(if $(filter command,$(origin $(name))),$(name)))
$(foreach name,$(TYPED),$(eval override $(name) := $$(value $(name)))$(eval export $(name)))
flag = $(if $(and $(filter $(1),$(TYPED)),$($(1))),$(2) "$$$(1)")
switch = $(if $(filter 1 yes true,$($(1))),$(2))
TARGET = $(call flag,STUDY,--study) $(call flag,RUN,--run)
PART = $(TARGET) $(call flag,QUERIES,--queries) $(call flag,PASSES,--passes) $(call flag,SHARD,--shard)
PANEL = $(PART) $(call flag,VENDOR,--vendor)
PAID = $(call switch,YES,--yes) $(call switch,WAIT,--wait)
AGAIN = $(call switch,RETRY_FAILED,--retry-failed) $(call switch,ACCEPT_MODEL_CHANGE,--accept-model-change)

# With exec, the SIGTERM that Make passes on reaches the stage and not a shell.
GENERATE = exec $(BIN)/python scripts/generate.py $(PANEL) $(PAID) $(AGAIN) $(call flag,REUSE,--reuse)
VERIFY = exec $(BIN)/python scripts/sanitize_verify.py $(PART)
JUDGE = exec $(BIN)/python scripts/judge.py $(PANEL) $(PAID) $(AGAIN)
ANALYZE = exec $(BIN)/python scripts/analyze.py $(TARGET)

.PHONY: all generate verify judge analyze plan status probe audit bundle corpus pack
.PHONY: image docker-all install cpu-torch lock test lint docs bench help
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

verify: $(READY) ## Prove that no guidance reached the wrong condition
	$(VERIFY)

judge: $(READY) ## Score the pairs; VENDOR=google runs one judge
	$(JUDGE)

analyze: $(READY) ## Write the statistics, tables, figures and report
	$(ANALYZE)

plan: $(READY) ## Calls, tokens, dollars and days ahead
	$(BIN)/cqs plan $(PANEL) $(call flag,REUSE,--reuse)

status: $(READY) ## Done, left, failed and spent
	$(BIN)/cqs status $(PANEL)

probe: $(READY) ## Test the judges on answers with planted flaws
	exec $(BIN)/cqs probe $(TARGET) $(call flag,VENDOR,--vendor) $(PAID)

audit: $(READY) ## Recompute a run's hashes and results, and name what differs
	$(BIN)/cqs audit $(TARGET)

bundle: $(READY) ## Pack a run for a paper's supplement; OUT= names the file
	$(BIN)/cqs bundle $(TARGET) $(call flag,OUT,--out)

corpus: $(READY) ## Download the publications that the pack cites
	$(BIN)/cqs corpus $(call flag,STUDY,--study)

pack: packs/acs.db packs/placebo.db ## Compile the guidance in packs/acs/, and its placebo

packs/acs.db: packs/acs $(wildcard packs/acs/*) | $(INSTALLED)
	$(BIN)/cqs pack build packs/acs
	touch $@

packs/placebo.db: packs/placebo $(wildcard packs/placebo/*) | $(INSTALLED)
	$(BIN)/cqs pack build packs/placebo
	touch $@

image: ## Build the container image; BUILD_FLAGS= adds to `docker build`
	$(DOCKER) build --tag $(IMAGE) --build-arg TORCH_INDEX='$(TORCH_INDEX)' \
	  --build-arg CQS_GIT_COMMIT="$$(git rev-parse HEAD 2>/dev/null)" \
	  --build-arg CQS_GIT_DIRTY="$$([ -z "$$(git status --porcelain 2>/dev/null)" ] && echo false || echo true)" \
	  $(BUILD_FLAGS) .

# The terminal is for the question before spending. `--env NAME` passes on only what is set.
KEYS := ANTHROPIC_API_KEY ANTHROPIC_WORKSPACE_ID OPENAI_API_KEY GOOGLE_API_KEY GEMINI_API_KEY CENSUS_API_KEY
KEYS += AWS_ACCESS_KEY_ID AWS_SECRET_ACCESS_KEY AWS_SESSION_TOKEN AWS_BEARER_TOKEN_BEDROCK
KEYS += AZURE_OPENAI_API_KEY ANTHROPIC_FOUNDRY_API_KEY AZURE_TENANT_ID AZURE_CLIENT_ID AZURE_CLIENT_SECRET
docker-all: image ## `make all` in the image, on results/ and .env; RUN_FLAGS= adds to `docker run`
	mkdir -p results
	exec $(DOCKER) run --rm --user "$$(id -u):$$(id -g)" $$([ -t 0 ] && echo --interactive --tty) \
	  --volume "$$PWD/results:/app/results" $(if $(wildcard .env),--volume "$$PWD/.env:/app/.env:ro") \
	  $(addprefix --env ,$(KEYS) $(SETTINGS)) $(RUN_FLAGS) $(IMAGE) \
	  make all $(foreach name,$(TYPED),"$(name)=$$$(name)") $(foreach name,$(SWITCHES),$(call switch,$(name),$(name)=1))

install: $(INSTALLED) ## Build .venv from requirements.lock

$(INSTALLED): requirements.lock pyproject.toml
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "cqs needs Python 3.11 or later: make PYTHON=python3.11")'
	echo "Installing into $(VENV), which takes a few minutes."
	$(PYTHON) -m venv $(VENV)
	[ "$$(uname)" != Linux ] || $(CPU_TORCH) \
	  || echo "The CPU build of PyTorch is out of reach, so the default one is installed."
	$(BIN)/pip install -q -r requirements.lock
	$(BIN)/pip install -q --no-deps -e .
	$(COMPILE)
	touch $@

# For the Dockerfile, which must fail where `install` falls back.
cpu-torch:
	$(CPU_TORCH)

# $(1) is the lock file, whose pins are kept where they still fit. PyTorch's CPU build needs none
# of the CUDA packages, and pip finds them itself for the other.
compile = cp $(1) $(VENV)/draft.lock \
  && $(BIN)/uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
    $(call switch,UPGRADE,--upgrade) $(2) -o $(VENV)/draft.lock \
  && grep -Ev '^(cuda-|nvidia-|triton==)' $(VENV)/draft.lock > $(1)

lock: $(BIN)/uv ## Renew both lock files from pyproject.toml; UPGRADE=1 takes newer releases
	$(call compile,requirements.lock,pyproject.toml --extra test)
	$(call compile,.ci/requirements.lock,--group ci --constraint requirements.lock)

$(BIN)/uv:
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install -q uv

$(VENV)/.ci-installed: .ci/requirements.lock $(INSTALLED)
	$(BIN)/pip install -q -r .ci/requirements.lock
	touch $@

test: $(READY) ## Run the tests
	$(COMPILE)
	$(BIN)/pytest -q -n 2 --dist worksteal

lint: $(VENV)/.ci-installed ## Run ruff on all code, mypy and import-linter on the source, hadolint, and cog
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/hadolint Dockerfile
	$(COG) --check docs/*.md

COG = $(BIN)/cog -P -I .ci -p 'import doc_tables as tables' --verbosity=1
docs: $(VENV)/.ci-installed ## Regenerate the manual's tables of flags and keys
	$(COG) -r docs/*.md

# recall and expert_coverage need public data that is not in the repository.
BENCHMARKS ?= $(filter-out __init__ expert_coverage recall subject,$(basename $(notdir $(sort $(wildcard tests/bench/*.py)))))
bench: $(READY) ## Run the benchmarks, on a machine that is otherwise idle
	$(COMPILE)
	for name in $(BENCHMARKS); do \
	  echo "== $$name"; $(BIN)/python -m tests.bench.$$name || missed="$$missed $$name"; \
	done; \
	[ -z "$$missed" ] || { echo "Missed a target:$$missed" >&2; exit 1; }

help: ## List the targets
	awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-11s %s\n", $$1, $$2 }' Makefile
	echo "Settings: STUDY= RUN= VENDOR= QUERIES= PASSES= SHARD= REUSE= $(addsuffix =1,$(SWITCHES))"
