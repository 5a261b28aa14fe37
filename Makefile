# Settings reach the recipes as environment variables, so the shell never parses them.
PREFIX ?= /usr/local
BUILD ?= build
CARGO ?= cargo
SETTINGS = TARGET PREFIX LIBDIR INCLUDEDIR BINDIR DATADIR DESTDIR BUILD SDK_TARGETS
export ABI HW CARGO $(SETTINGS)
# Shells and package managers set these two for their own ends, so only the command line counts.
$(foreach name,CPU FEATURES,$(if $(filter command line,$(origin $(name))),$(eval export HALFRT_$(name) = $$(value $(name)))))
# With a BUILD of the user's, nothing is written in the checkout.
ifneq ($(BUILD),build)
export CARGO_TARGET_DIR ?= $(BUILD)/target
endif

.PHONY: all packer lib cli install install-lib uninstall dist sdk wheel check-crates demo test build-tests test-matrix \
    test-install test-jit test-free-threaded test-cranelift test-math test-storage test-cli test-conventions test-cross test-triples test-versions \
    test-exhaustive test-newest-rust release-check prove prove-quick bench bench-julia bench-python bench-firmware lint generate \
    notices tables clean help

# `make -j lib install` must not install the build before.
.NOTPARALLEL:

all: lib cli ## Build the libraries and the command (the default)

lib: ## Build build/libhalfrt.a and the shared libraries
cli: ## Build the halfrt command
install: ## Install the last build: the libraries, the headers, the build-system files and bin/halfrt
install-lib: ## The same, without the command
uninstall: ## Remove what make install put under PREFIX
dist: ## Write build/halfrt-VERSION.tar.gz from the last commit
sdk: ## Write build/halfrt-sdk-VERSION.tar.gz, with an archive for each of SDK_TARGETS

# The packer, in tools/pack, does each of those.
PACKER = "$$BUILD/packer/halfrt-pack"
lib cli install install-lib uninstall dist sdk: packer
	@$(PACKER) $@ "ABI=$${ABI:-$$HALFRT_ABI}" "HW=$${HW:-$$HALFRT_HW}" "CPU=$$HALFRT_CPU" "FEATURES=$$HALFRT_FEATURES" \
	    $(foreach name,$(SETTINGS),"$(name)=$$$(name)")

wheel: ## Write the Python sdist and a manylinux wheel to build/wheel (scripts/install-toolchains release)
	scripts/build-wheel "$$BUILD/wheel"

# cargo caches a packed crate by its version and this folder, so each run needs a new one.
check-crates: ## Pack and build the published crates as crates.io would, and upload nothing
	folder=$$(mktemp -d) && trap 'rm -rf "$$folder"' EXIT && \
	    $(CARGO) publish --dry-run --locked --workspace --registry crates-io --target-dir "$$folder"

# Other tools set variables with these names.
STRAYS := $(foreach name,ABI HW TARGET BUILD LIBDIR INCLUDEDIR BINDIR DATADIR,$(if $(filter environment,$(origin $(name))),$(if $(filter-out build,$(value $(name))),$(name))))

# The packer runs on this machine, so flags for the library's target are kept from it. `make uninstall` takes
# the packer of an earlier build as it is, so that it works under sudo, where there may be no cargo.
packer:
	@$(foreach name,$(STRAYS),printf 'note: %s=%s comes from the environment; unset it, or give make %s=...\n' $(name) "$$$(name)" $(name) >&2;)
	@{ [ '$(MAKECMDGOALS)' = uninstall ] && [ -x $(PACKER) ]; } || $(PACKER) is-current "BUILD=$$BUILD" 2>/dev/null || { \
	    unset RUSTFLAGS CARGO_ENCODED_RUSTFLAGS CARGO_BUILD_TARGET; \
	    $$CARGO run --locked --quiet $(addprefix --config=,$(wildcard vendor/config.toml)) \
	        --package halfrt-pack -- keep "BUILD=$$BUILD"; }

demo: lib ## Link a C program against halfrt in place of libgcc, and run it
	$(CC) -O2 -Wall -Wextra -Werror examples/demo.c "@$$BUILD/flags" \
	    -o "$$BUILD/demo" $(DEMO_SYMBOLS:%=-Wl,--trace-symbol=%) -lm >"$$BUILD/demo.log" 2>&1 \
	    || { cat "$$BUILD/demo.log"; exit 1; }
	@echo; echo 'The linker took these definitions:'
	@for name in $(DEMO_SYMBOLS); do \
	    grep -o "libhalfrt\.a(.*): definition of $$name$$" "$$BUILD/demo.log" \
	    || { echo "$$name did not come from halfrt"; exit 1; }; done
	@echo; "$$BUILD/demo"
DEMO_SYMBOLS = __extendhfsf2 __truncsfhf2 __truncdfhf2

# The command and the Python module have suites of their own, and many dependencies.
LIBRARY = --workspace --exclude halfrt-cli --exclude halfrt-python
OPTIONAL = half,half/serde,jit,bytemuck,num-traits,rand,serde,zerocopy
TEST = scripts/run-suite $(CARGO) test --locked $(LIBRARY)
test: ## Run the tests that need only Rust and a C compiler
	$(TEST)

build-tests: cli ## Compile the suites without running them
	$(CARGO) test --locked $(LIBRARY) --no-run
	$(CARGO) test --locked $(LIBRARY) --no-run \
	    --test matrix --test install --test jit --test math --test command --test passing --test cross
	$(CARGO) test --locked $(LIBRARY) --no-run --features $(OPTIONAL) --test cpp --test opencl --test half_crate
	$(CARGO) test --locked --no-run --profile cli --package halfrt-cli

test-matrix: ## Test with six compilers, peer runtimes and qemu (scripts/install-toolchains)
	$(TEST) --test matrix

test-install: ## Test linking, CMake, the SDK, packaging and the manual (scripts/install-toolchains)
	$(TEST) --test install

test-jit: ## Test the Python package, and run ORC, lli, tinygrad and Julia on halfrt (scripts/install-toolchains)
	$(TEST) --test jit -- --skip free_threaded

test-free-threaded: ## Build and test the Python package on free-threaded CPython (scripts/install-toolchains release)
	$(TEST) --test jit free_threaded

test-cranelift: ## Run Cranelift's code on halfrt
	$(TEST) --test cranelift

test-math: ## Check the math functions against MPFR (scripts/install-toolchains)
	$(TEST) --test math

test-storage: ## Test the C++ header, OpenCL, and the optional Rust features (scripts/install-toolchains)
	$(TEST) --features $(OPTIONAL) --test cpp --test opencl --test half_crate
	$(TEST) --features $(OPTIONAL),serde_json/arbitrary_precision --test half_crate a_number
	$(TEST) --features $(OPTIONAL) --doc

test-cli: ## Test the halfrt command and the passing rules (scripts/install-toolchains)
	$(CARGO) test --locked --profile cli --package halfrt-cli
	$(TEST) --test command --test passing

test-conventions: ## The part of test-cross that has one target for each calling convention
	$(TEST) --test cross -- --skip more::

test-cross: ## Build every tested target, and run it under an emulator (scripts/install-toolchains)
	$(TEST) --test cross

test-triples: ## Build and audit every supported triple (scripts/install-toolchains)
	$(TEST) --test triples

test-versions: ## Check the rules against Clang 14 to 23 and more GCCs (scripts/install-toolchains versions)
	HALFRT_CLANGS=all $(TEST) --test cross -- convention::

test-exhaustive: ## Narrow all 2^32 floats, and sweep the math of two arguments (scripts/install-toolchains)
	$(TEST) --test exhaustive -- --nocapture

test-newest-rust: ## Run make test on the newest Rust of conda-forge (scripts/install-toolchains newest-rust)
	@test -x "$$NEWEST_RUST/cargo" || { echo 'error: run scripts/install-toolchains newest-rust first' >&2; exit 1; }
	"$$NEWEST_RUST/rustc" --version
	PATH="$$NEWEST_RUST:$$PATH" CARGO_TARGET_DIR="$$PWD/target/newest-rust" $(MAKE) test CARGO="$$NEWEST_RUST/cargo"
test-newest-rust: export NEWEST_RUST = $(TOOLCHAINS)/newest-rust/bin

RELEASE_CHECKS = test-cross test-versions test-triples test-cranelift test-newest-rust test-free-threaded prove \
    test-exhaustive check-crates wheel
release-check: ## Run all that CI leaves out. A second run goes on where the first stopped
	for extras in versions newest-rust release; do scripts/install-toolchains $$extras || exit; done
	scripts/release-check "$$BUILD/release-check" $(RELEASE_CHECKS)

prove: cli ## Prove the machine code for every input (scripts/install-toolchains)
	@test -x "$$PYTHON_TOOLS/python" || { echo 'error: run scripts/install-toolchains first' >&2; exit 1; }
	"$$PYTHON_TOOLS/python" -B -m proofs.run --halfrt "$$BUILD/cli/bin/halfrt" $(PROVE)

prove-quick: ## The part of prove that has all of its assembly
	$(MAKE) prove PROVE='--quick cortex-m0 cortex-m4 cortex-m4f aarch64 x86-64-f16c x86-64-hw-off rv64gc'

BENCHES = scalar functions compiled arrays types
bench: ## Time the routines and the arrays beside their peers (scripts/install-toolchains)
	$(CARGO) bench --locked --no-fail-fast --features half,half/std $(BENCHES:%=--bench %)

bench-julia: ## Time Julia's conversions with and without halfrt (scripts/install-toolchains)
	$(CARGO) bench --locked $(LIBRARY) --profile test --bench julia

bench-python: ## Time the Python package beside NumPy and ml_dtypes (scripts/install-toolchains)
	"$$PYTHON_TOOLS/pip" install --quiet --no-build-isolation --upgrade --target "$$BUILD/python" .
	PYTHONPATH="$$BUILD/python" "$$PYTHON_TOOLS/python" benches/python.py

bench-firmware: ## Count instructions, flash and stack on Arm and RISC-V (scripts/install-toolchains)
	$(CARGO) bench --locked $(LIBRARY) --profile test --bench firmware

lint: ## Run rustfmt, clippy, rustdoc, shellcheck, actionlint, ruff and mypy (scripts/install-toolchains)
	$(CARGO) fmt --all --check
	@# cargo fmt does not find the modules that cfg_select! declares.
	find src -name '*.rs' ! -name coefficients.rs ! -path 'src/math/tables/*' -exec rustfmt --edition 2024 --check {} +
	$(CARGO) clippy --locked --workspace --features $(OPTIONAL) --all-targets -- -D warnings
	@# That leaves out the suites which cargo test does not run by default.
	$(CARGO) clippy --locked $(LIBRARY) --features $(OPTIONAL) --test '*' -- -D warnings
	$(CARGO) clippy --locked --all-features -- -D warnings
	$(CARGO) clippy --locked --package halfrt-tables --features mpfr -- -D warnings
	HALFRT_HW=off $(CARGO) clippy --locked --features archive -- -D warnings
	RUSTFLAGS=-Ctarget-feature=+f16c $(CARGO) clippy --locked --target-dir target/f16c -- -D warnings
	for feature in '' export math jit storage archive half bytemuck num-traits rand serde zerocopy; do \
	    $(CARGO) clippy --locked --features "$$feature" -- -D warnings || exit; done
	for target in $(LINT_TARGETS); do \
	    [ -d "$$(rustc --print target-libdir --target $$target)" ] || set -- --config=tools/pack/build-core.toml; \
	    RUSTC_BOOTSTRAP=$$# $(CARGO) clippy --locked "$$@" --profile archive --target $$target \
	        --features archive,export -- -D warnings || exit; set --; done
	RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Ctarget-cpu=cortex-m55 $(CARGO) clippy --locked --config=tools/pack/build-core.toml \
	    --profile archive --target thumbv8m.main-none-eabihf --features archive -- -D warnings
	RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Ctarget-feature=+zfhmin $(CARGO) clippy --locked --config=tools/pack/build-core.toml \
	    --profile archive --target riscv32imafc-unknown-none-elf --features archive -- -D warnings
	for crate in $(OTHER_CRATES); do \
	    $(CARGO) fmt --manifest-path $$crate/Cargo.toml --check \
	    && $(CARGO) clippy --locked --manifest-path $$crate/Cargo.toml --target-dir target -- -D warnings || exit; done
	RUSTDOCFLAGS=-Dwarnings $(CARGO) doc --locked --no-deps --all-features --package halfrt --package halfrt-abi
	shellcheck .ci/run scripts/*
	"$$ACTIONLINT" .github/workflows/*.yml
	"$$PYTHON_TOOLS/ruff" check --no-cache .
	"$$PYTHON_TOOLS/ruff" format --no-cache --check .
	"$$PYTHON_TOOLS/mypy" --strict --ignore-missing-imports --cache-dir target/mypy $(PYTHON)
TOOLCHAINS = $(or $(HALFRT_TOOLCHAINS),$(HOME)/.cache/halfrt)
lint prove bench-python: export PYTHON_TOOLS = $(TOOLCHAINS)/python-tools/bin
lint: export ACTIONLINT = $(TOOLCHAINS)/actionlint/bin/actionlint
OTHER_CRATES = benches/firmware/rust examples/cranelift examples/rust benches/loops
PYTHON = proofs python/halfrt benches/python.py $(wildcard examples/jit/*.py) benches/arrays/with_numpy.py $(wildcard c-tests/simulators/*.py)
# With the Helium and Zfh builds above, these compile every module that the host does not.
LINT_TARGETS = x86_64-pc-windows-gnu i586-unknown-linux-gnu mips-unknown-linux-gnu \
    i686-unknown-linux-gnu aarch64-unknown-linux-gnu \
    armv7-unknown-linux-gnueabihf thumbv6m-none-eabi thumbv7em-none-eabihf riscv64gc-unknown-linux-gnu \
    powerpc64-unknown-linux-gnu powerpc64le-unknown-linux-gnu s390x-unknown-linux-gnu loongarch64-unknown-none

generate: ## Rewrite the generated headers and docs/reference/symbols.md
	$(CARGO) run --locked --quiet --package halfrt-generate

notices: ## Rewrite THIRD-PARTY-NOTICES (scripts/install-toolchains release)
	cp tools/notices/preface.txt THIRD-PARTY-NOTICES.partial
	for crate in tools/cli python/native; do \
	    "$$CARGO_ABOUT" generate --locked --manifest-path $$crate/Cargo.toml --config tools/notices/about.toml \
	        tools/notices/notices.hbs >>THIRD-PARTY-NOTICES.partial || exit; done
	mv THIRD-PARTY-NOTICES.partial THIRD-PARTY-NOTICES
notices: export CARGO_ABOUT = $(TOOLCHAINS)/cargo-about/bin/cargo-about

TABLES = src/math
tables: ## Fit, check and rewrite the math functions' tables (scripts/install-toolchains)
	for part in kernels functions; do \
	    $(CARGO) run --locked --quiet --profile test --package halfrt-tables --features mpfr -- $$part '$(TABLES)' || exit; \
	done

clean: ## Remove build/ and target/
	rm -rf build
	$(CARGO) clean

help: ## Show this list
	@echo 'Targets:'
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-16s %s\n", $$1, $$2 }' Makefile
	@echo 'Settings (make install takes those of the last build, unless it is given its own):'
	@printf '  %-16s %s\n' \
	    ABI 'auto (default), int, fp, llvm-N, gcc-N or julia-1.N; see docs/reference/abi.md' \
	    HW 'auto (default) detects F16C at run time; off builds the SSE2 path alone' \
	    TARGET 'a Rust triple (default: the host); see docs/reference/targets.md' \
	    CPU 'for Arm, RISC-V and AVR, the core as LLVM names it, such as cortex-m33; see docs/firmware.md' \
	    FEATURES 'what the core has or lacks besides, such as +zbb,+zfh or -fpregs' \
	    PREFIX 'where to install (default: /usr/local), under DESTDIR if that is set' \
	    LIBDIR 'a folder under PREFIX, or a whole path (default: lib); so are the next three' \
	    INCLUDEDIR '(default: include)' BINDIR '(default: bin)' DATADIR 'for the man pages and completions (default: share)' \
	    SDK_TARGETS 'Rust triples for make sdk (default: the host and bare metal)' \
	    PROVE 'options and cores for make prove; try PROVE=--help' \
	    BUILD 'where to build (default: build)'
