PYTHON ?= python3
BIN := .venv/bin

# pip is told not to compile, which would double its time, so Python has to keep what it compiles.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: install demo test test-slow lint docs gpu-check

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-compile --constraint constraints.txt --editable ".[dev]"
	touch $@

# For the test of the ONNX folder. Without transformers, which holds it back, users get a newer tokenizers.
.venv/onnx/installed: .venv/installed
	$(PYTHON) -m venv .venv/onnx
	.venv/onnx/bin/pip install --quiet --no-compile tokenizers==1.0.1 $$(grep -E '^(numpy|onnxruntime)==' constraints.txt)
	touch $@

demo: install
	$(BIN)/tldt sweep demo

# It installs nothing: without .venv, it takes the machine's own Python.
gpu-check:
	PYTHONPATH=. $(or $(wildcard $(BIN)/python),$(PYTHON)) benchmarks/gpu_check.py

docs: install
	$(BIN)/python docs/generate.py

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

test: lint .venv/onnx/installed
	$(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder -m "not slow" --durations 15

test-slow: install
	$(BIN)/pytest -m slow
