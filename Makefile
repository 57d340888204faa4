# `make run` and `make test` install what they lack. Only Swift has to be there.

LISTEN ?= 127.0.0.1:8484
BIN := .venv/bin
SWIFT_SOURCES := Package.swift Benchmarks Examples/SortList/Package.swift Examples/SortList/Sources Fuzz Plugins Sources Tests Web/WebApp.swift docs/guide/GuideText.swift tools/TrainParser
SCRIPTS := .ci/run tools/install packaging/stage packaging/package packaging/install.sh $(wildcard packaging/deb/p*)

.PHONY: run build executable test test-api test-limits test-threads release-fixtures lint format screenshots bench soak bench-route bench-speed bench-browser bench-book bench-photo bench-folder bench-import bench-caldav build-packages test-packages

run: build
	@exec .build/release/larder serve --listen $(LISTEN) $(ARGS)

build: build-packages
	swift build -c release --product larder --static-swift-stdlib

# What is packaged, installed or measured. With LARDER=PATH it is that file, and nothing is built.
EXECUTABLE := $(or $(LARDER),.build/release/larder)
executable: $(if $(LARDER),,build)

.PHONY: package install uninstall test-install
PREFIX ?= /usr/local

package: executable
	@tools/install package
	@packaging/package "$(EXECUTABLE)" dist

install: executable
	@tree=$$(mktemp -d) && trap 'rm -r "$$tree"' EXIT && packaging/stage "$(EXECUTABLE)" "$$tree" && \
		PREFIX="$(PREFIX)" DESTDIR="$(DESTDIR)" "$$tree/install.sh"

uninstall:
	@PREFIX="$(PREFIX)" DESTDIR="$(DESTDIR)" packaging/install.sh --uninstall

# As root: a build from a clone, and the packages in a Debian of their own.
test-install:
	@tools/install test-install
	$(BIN)/pytest Tests/Install $(ARGS)

test: test-packages
	swift build --build-tests -Xswiftc -warnings-as-errors
	swift test --skip-build
	$(BIN)/deno test --no-check --allow-read Tests/Web
	$(BIN)/deno test -A Tests/Simulation
	$(BIN)/pytest --numprocesses=2

# schemathesis at length. SEED=N repeats a run.
SEED ?= $(shell date +%s)
test-api: test-packages
	swift build --product larder
	API_CASES=100 API_SEED=$(SEED) $(BIN)/pytest -s Tests/EndToEnd/test_openapi.py

# Also the cases that are too slow for `make test`.
test-limits: executable test-packages
	LARDER=$(EXECUTABLE) LARDER_SLOW_LIMITS=1 $(BIN)/pytest -qs Tests/EndToEnd/test_limits.py

# What every later release must open and answer. RELEASE=1.1.0 names the set.
release-fixtures: executable test-packages
	LARDER=$(EXECUTABLE) $(BIN)/deno run -A Tests/Releases/record.js $(RELEASE)

# The Swift tests, and the server under the API's tests. A race fails the test that it happens in.
test-threads: test-packages
	swift test --sanitize=thread --scratch-path .build/threads --skip LarderCoreTests
	LARDER=.build/threads/debug/larder TSAN_OPTIONS=halt_on_error=1 $(BIN)/pytest \
		Tests/EndToEnd/test_api.py Tests/EndToEnd/test_bad_input.py Tests/EndToEnd/test_commands.py \
		Tests/EndToEnd/test_households.py Tests/EndToEnd/test_https.py Tests/EndToEnd/test_backups.py \
		Tests/EndToEnd/test_photos.py Tests/EndToEnd/test_recipe_folder.py Tests/EndToEnd/test_imports.py

# Ten CPU-minutes for each target. ARGS="--seconds 60 items sync" runs fewer, and shorter.
# A static standard library would hide the address sanitizer from the C libraries.
.PHONY: fuzz
fuzz: build-packages
	LARDER_FUZZ=1 swift build -c release --scratch-path .build/fuzz --product Fuzzer
	python3 -B Fuzz/run.py $(ARGS)

lint: test-packages
	swift format lint --strict --recursive --parallel $(SWIFT_SOURCES)
	$(BIN)/deno lint
	$(BIN)/deno fmt --check
	$(BIN)/deno check Web
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/shellcheck $(SCRIPTS)

format: test-packages
	swift format --in-place --recursive --parallel $(SWIFT_SOURCES)
	$(BIN)/deno fmt
	$(BIN)/ruff format

screenshots: executable test-packages
	LARDER=$(EXECUTABLE) PYTHONPATH=Tests/EndToEnd $(BIN)/python tools/screenshots.py

# The server's speed and memory at three sizes.
SERVER_BENCH = LARDER=$(EXECUTABLE) \
	PYTHONPATH=Tests/EndToEnd:Benchmarks/files:Benchmarks/browser $(BIN)/python -B
bench: executable test-packages
	$(SERVER_BENCH) Benchmarks/server/table.py $(ARGS)

# Half an hour of everything, after which memory and file descriptors must be flat.
soak: executable test-packages
	$(SERVER_BENCH) Benchmarks/server/soak.py $(ARGS)

# How well the route is learned, for simulated shoppers. ARGS="--seed 2" gives other households.
bench-route: executable
	python3 -B Benchmarks/route/score $(ARGS) -- $(EXECUTABLE) replay

bench-speed: build-packages
	swift run -c release Speed

# The list's first load, a tap and an offline start, against their targets.
bench-browser: executable test-packages
	LARDER=$(EXECUTABLE) PYTHONPATH=Tests/EndToEnd:Tests/EndToEnd/browser \
		$(BIN)/python -B Benchmarks/browser/main.py $(ARGS)

# Search, opening the book and the list's start, with 5,000 recipes.
bench-book: executable test-packages
	LARDER=$(EXECUTABLE) PYTHONPATH=Tests/EndToEnd:Tests/EndToEnd/browser \
		$(BIN)/python -B Benchmarks/browser/book.py $(ARGS)

# What a 48-megapixel photo adds to the server's memory, against its target.
bench-photo: executable
	LARDER=$(EXECUTABLE) PYTHONPATH=Tests/EndToEnd python3 -B Benchmarks/files/photo_memory.py

# The recipe folder with 5,000 recipes and 5,000 households.
bench-folder: executable
	LARDER=$(EXECUTABLE) PYTHONPATH=Tests/EndToEnd python3 -B Benchmarks/files/large_folder.py

# 2,000 recipes with photos imported through the server, against the target for its memory.
bench-import: executable
	LARDER=$(EXECUTABLE) PYTHONPATH=Tests/EndToEnd python3 -B Benchmarks/files/large_import.py $(ARGS)

# CalDAV on 1,000 tasks beside Radicale, against the target for the server's CPU time.
bench-caldav: executable
	python3 -m venv .build/radicale
	.build/radicale/bin/pip install --quiet --disable-pip-version-check -r Benchmarks/caldav/requirements.txt
	LARDER=$(EXECUTABLE) PYTHONPATH=Tests/EndToEnd \
		.build/radicale/bin/python -B Benchmarks/caldav/compare.py $(ARGS)

build-packages:
	@tools/install build

test-packages:
	@tools/install test
