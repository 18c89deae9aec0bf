PYTHON ?= python3
BIN := .venv/bin

.PHONY: setup demo serve test lint wheel bench soak embeddings reference

setup: .venv/installed

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@

demo: setup
	$(BIN)/python main.py

serve: setup
	$(BIN)/airline serve --open

test: setup
	$(BIN)/pytest -q -n auto

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

wheel: setup
	PYTHON=$(PYTHON) .ci/wheel

bench: setup
	$(BIN)/python -m pip install --quiet --editable ".[bench]"
	$(BIN)/python -m benchmarks.versus

soak: setup
	$(BIN)/python -m benchmarks.soak

# After editing English examples or articles, so that a first start need not embed them.
embeddings: setup
	rm -f airline/models/embeddings.npy
	XDG_CACHE_HOME=$$(mktemp -d) && export XDG_CACHE_HOME && \
	echo '{"conversation": "c", "text": "What is your policy on pets?"}' | $(BIN)/airline chat --jsonl --mode embedded && \
	cp $$XDG_CACHE_HOME/airline-desk/embeddings.npy airline/models/

# After editing the schema of the airline's file.
reference: setup
	$(BIN)/python -m airline.authoring.reference docs/airline-file.md
