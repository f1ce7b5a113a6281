BIN := .venv/bin
UV := .tools/bin/uv
QUICK := tests/policies tests/domains/language tests/domains/checklist/answers tests/test_manual.py \
	--ignore tests/policies/test_finishing.py --ignore tests/policies/test_personal.py
export RASA_TELEMETRY_ENABLED := false
export SQLALCHEMY_SILENCE_UBER_WARNING := 1
export TF_CPP_MIN_LOG_LEVEL := 3

.PHONY: run shell test quick wheel lint benchmarks install models reader lock

# A boiler-room round: by voice where there is a microphone, else typed.
run: models
	@$(BIN)/heedful talk boiler_room --or-type $(ARGS)

# Rasa's own shell, on loopback. For a named person: make shell ARGS="--conversation-id maria"
shell: install
	PYTHONWARNINGS=ignore $(BIN)/rasa train --quiet
	PYTHONWARNINGS=ignore $(BIN)/rasa shell --quiet --interface 127.0.0.1 $(ARGS)

# A third worker uses the core that one leaves idle while it waits on real-time audio.
test: models
	@scripts/apt-install pulseaudio pulseaudio-utils chromium chromium-headless-shell postgresql openssl
	$(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder $(ARGS)

# Language, files, the user model and one conversation of each kind.
quick: models
	$(BIN)/pytest --numprocesses 2 --dist loadfile $(QUICK) $(ARGS)

# Builds the wheel, installs it and the git checkout elsewhere, and uses both.
wheel: models
	@scripts/apt-install pulseaudio pulseaudio-utils
	UV=$(abspath $(UV)) $(BIN)/pytest tests/installing.py

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmarks: models
	$(BIN)/python -m benchmarks $(ARGS)

models: install
	@$(BIN)/heedful prepare

# Trains agent/models/reader.onnx again, in an environment of its own. See docs/reader.md.
reader: .tools/training/installed
	.tools/training/bin/python -m training $(ARGS)

.tools/training/installed: training/requirements.txt | $(UV)
	$(UV) venv --allow-existing --python 3.10 .tools/training
	$(UV) pip install --python .tools/training/bin/python --requirement $<
	@touch $@

install: .venv/installed
	@scripts/apt-install espeak-ng libportaudio2 libasound2-plugins

# uv fetches Python 3.10 if the machine has none. Compiled bytecode halves Rasa's start.
.venv/installed: pyproject.toml requirements.txt | $(UV)
	$(UV) venv --allow-existing --python 3.10 .venv
	$(UV) pip sync --python $(BIN)/python --compile-bytecode requirements.txt
	$(UV) pip install --python $(BIN)/python --no-deps --editable .
	@touch $@

# The system's own Python, since .python-version may name one that pyenv lacks.
$(UV):
	@scripts/apt-install ca-certificates python3-venv
	PATH="/usr/bin:$$PATH" python3 -m venv .tools
	.tools/bin/pip install --quiet uv

# After a change to the dependencies in pyproject.toml.
lock: | $(UV)
	$(UV) pip compile --quiet --universal --python-version 3.10 --extra dev --no-header \
		--no-annotate pyproject.toml --output-file requirements.txt
