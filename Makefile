BIN := .venv/bin
PORT ?= 8000
PYTEST := $(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal
WITH_ENGINES := PATH="$(CURDIR)/.cache/gecko/bin:$$PATH" xvfb-run -a

.PHONY: serve site test lint test-slow test-browsers test-publishing test-rest bench format
.PHONY: lint-python lint-page figures pictures playthroughs stdlib setup-site setup-checks setup-engines

serve: setup-site
	@$(BIN)/speedskolen serve --port $(PORT)

site: setup-site
	@$(BIN)/speedskolen build --out site $(if $(SITE_URL),--site-url "$(SITE_URL)")

test: lint
	node_modules/.bin/vitest run
	$(PYTEST) -m "not slow and not engines and not publishing"

lint: setup-checks
	@$(MAKE) --no-print-directory -j2 lint-python lint-page

lint-python:
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo --cache-dir .cache/imports
	$(BIN)/python -m scripts.dead_code

lint-page:
	node_modules/.bin/biome check --error-on-warnings .
	$(BIN)/python -m scripts.contract
	node_modules/.bin/tsc
	node scripts/browsers/check.mjs trainer/web
	node_modules/.bin/depcruise trainer/web
	node_modules/.bin/knip

test-slow: setup-checks
	$(PYTEST) -m slow

test-browsers: setup-engines
	$(WITH_ENGINES) $(PYTEST) -m engines

test-publishing: setup-checks
	$(PYTEST) -m publishing

# The last three in one run, which builds the site once and leaves no processor idle.
test-rest: setup-engines
	$(WITH_ENGINES) $(PYTEST) -m "slow or engines or publishing"

bench: setup-checks
	$(BIN)/python -m tests.benchmarks $(ONLY)

format: setup-checks
	$(BIN)/ruff format .
	node_modules/.bin/biome format --write .

# These rewrite files that are committed.

figures: setup-site
	$(BIN)/python -m speed_site.measure

pictures: setup-checks
	$(BIN)/python -m scripts.pictures

playthroughs: setup-site
	$(BIN)/python -m tests.playthrough

stdlib: setup-checks
	$(BIN)/python -m scripts.trace_stdlib

setup-site setup-checks setup-engines:
	@sh scripts/setup.sh $(@:setup-%=%)
