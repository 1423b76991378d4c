VERSION ?= $(shell git describe --tags --always 2>/dev/null || echo dev)
LINT ?= golangci-lint
# A nested module keeps its libraries out of go.mod.
NESTED := $(patsubst %/go.mod,%,$(wildcard */go.mod))

.PHONY: run build test test-nested race lint bench site dist

run:
	go run ./cmd/nohands

build:
	go run ./internal/host/dist -version $(VERSION) -only program -out bin

test:
	go test ./...

test-nested:
	for m in $(NESTED); do (cd $$m && go test -count=1 ./...) || exit 1; done

race:
	go test -race -short ./...

lint:
	for m in . $(NESTED); do (cd $$m && go vet ./... && $(LINT) run) || exit 1; done
	GOOS=windows go vet ./...

bench:
	go test -p 1 -run '^$$' -bench . -benchmem ./...

site:
	go run ./internal/host/dist -only site

dist:
	go run ./internal/host/dist -version $(VERSION)
