VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
PREFIX ?= /usr/local
# Where the desktop program's shared links point, such as https://example.org/lab/.
PAGE_URL ?=

export CGO_ENABLED := 0
# The engine's vector loops need package simd. Go fetches this version by itself.
export GOTOOLCHAIN := go1.27.3
export GOEXPERIMENT := simd
GO_BUILD := go build -trimpath -ldflags "-X main.version=$(VERSION) $(if $(PAGE_URL),-X main.page=$(PAGE_URL))"
WASM := env GOOS=js GOARCH=wasm
# What the page links, and the tools that also run in a browser.
WASM_PACKAGES := ./assets/... ./cmd/wasm ./internal/data/... ./internal/words/... ./internal/lab/... ./internal/view/... ./internal/draw/... \
	./internal/host/game ./internal/host/dom/... ./internal/host/browser ./sim/... ./tools/bench/page ./tools/bench/empty
# Its summary lists each skipped test with the reason.
GOTESTSUM := go run gotest.tools/gotestsum@v1.13.0
LINT_VERSION := v2.15.0
GOLANGCI_LINT := .cache/$(LINT_VERSION)-$(GOTOOLCHAIN)/golangci-lint

.PHONY: run web build desktop test test-native test-wasm test-arm64 test-scalar lint bench dist install clean

run: ## Build the page and open it
	go run ./tools/buildweb -open

web: ## Build the page: web/index.html then works from file:// and any static host
	go run ./tools/buildweb

build: ## Build bin/perceptron, bin/perceptron-desktop, and bin/index.html for the pages that the window shares
	$(GO_BUILD) -o bin/perceptron ./cmd/perceptron
	$(GO_BUILD) -o bin/perceptron-desktop ./cmd/desktop
	go run ./tools/buildweb -single bin/index.html

desktop: build ## Build and start the window
	bin/perceptron-desktop

test: test-wasm test-arm64 test-scalar test-native ## Run every test. With PERCEPTRON_NO_SKIP=1 a missing program is a failure

# Go's test cache cannot see the programs that the tests build and drive. The axe test needs node_modules.
test-native: $(if $(shell command -v npm 2>/dev/null),node_modules)
	$(GOTESTSUM) -- -count=1 -timeout=30m ./...

# Go's WASM runtime has room for only a small environment.
test-wasm:
ifeq ($(PERCEPTRON_NO_SKIP)$(shell command -v node 2>/dev/null),)
	@echo "SKIP: sim is not tested under WASM: node is not installed"
else
	$(GOTESTSUM) --raw-command -- $(WASM) go test -json -timeout=30m \
		-exec "env -i '$$(command -v node)' --stack-size=8192 '$$(go env GOROOT)/lib/wasm/wasm_exec_node.js'" ./sim/...
endif

# Emulation is slow, so only what could differ there runs: the vector loops and the frozen runs.
test-arm64:
ifeq ($(PERCEPTRON_NO_SKIP)$(shell command -v qemu-aarch64 2>/dev/null),)
	@echo "SKIP: sim is not tested on arm64: qemu-user is not installed"
else
	GOOS=linux GOARCH=arm64 go test -exec qemu-aarch64 ./sim/internal/vec
	GOOS=linux GOARCH=arm64 go test -exec qemu-aarch64 -run 'Frozen|FastPath|Wide' ./sim
endif

# What a plain go build gives, with the Go version that go.mod names.
test-scalar: export GOTOOLCHAIN := auto
test-scalar: export GOEXPERIMENT :=
test-scalar:
	go build ./...
	go test ./sim ./sim/internal/...

node_modules: package-lock.json
	npm ci --no-audit --no-fund
	@touch $@

$(GOLANGCI_LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

lint: node_modules $(GOLANGCI_LINT) ## Check formatting, Go for both targets, and the page's JavaScript
	@unformatted=$$(gofmt -l .) && test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go vet ./...
	$(WASM) go vet $(WASM_PACKAGES)
	$(GOLANGCI_LINT) run --allow-parallel-runners ./...
	$(WASM) $(GOLANGCI_LINT) run --allow-parallel-runners $(WASM_PACKAGES)
	npx tsc

bench: node_modules ## Compare with other tools; BENCH holds the arguments of tools/bench
	go run ./tools/bench $(BENCH)

dist: ## Write the one-file page and an archive for each system into dist/
	go run ./tools/dist -version "$(VERSION)" -page "$(PAGE_URL)"

install: ## Install both programs and the page under PREFIX
	go run ./tools/dist -version "$(VERSION)" -page "$(PAGE_URL)" -install "$(PREFIX)" -destdir "$(DESTDIR)"

clean: ## Remove everything that was built or fetched here
	rm -rf bin dist web/build node_modules .cache
