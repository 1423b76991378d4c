version: "2"

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/nohands/nohands]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable: [depguard, errorlint, gocritic, misspell, nolintlint, revive, unconvert]
  exclusions:
    presets: [std-error-handling]
  settings:
    misspell:
      ignore-rules: [licence]
    # Imports point one way. docs/architecture.md has the order.
    depguard:
      rules:
        core:
          files: ["**/sim/*.go", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - github.com/nohands/nohands/sim/tokens$
            - github.com/nohands/nohands/internal/lib/jsontext$
            - github.com/nohands/nohands/internal/lib/schema$
        no-host:
          files: ["**/sim/**", "**/mockmodel/**", "!$test"]
          deny:
            - {pkg: os, desc: "a run never touches the host"}
            - {pkg: net, desc: "a run never touches the host"}
            - {pkg: syscall, desc: "a run never touches the host"}
            - {pkg: path/filepath, desc: "a run is the same on every system"}
            - {pkg: math/rand, desc: "a run is the same every time"}
            - {pkg: github.com/nohands/nohands/internal/engine/scenario, desc: "imports point up"}
            - {pkg: github.com/nohands/nohands/content, desc: "imports point up"}
        harness:
          files: ["**/sim/**", "!$test"]
          deny:
            - {pkg: github.com/nohands/nohands/mockmodel, desc: "the harness works with any model"}
        model:
          files: ["**/mockmodel/**", "!$test"]
          list-mode: lax
          allow: [github.com/nohands/nohands/sim$, github.com/nohands/nohands/sim/tokens$]
          deny:
            - {pkg: github.com/nohands/nohands/sim/, desc: "the model sees only the request"}
        below-the-screens:
          files:
            - "**/sim/**"
            - "**/mockmodel/**"
            - "**/internal/{scenario,toolkit,pack,view,ink,lessons,exercises,progress,workshop,serve,runner,audit}/**"
            - "!$test"
          deny:
            - {pkg: github.com/nohands/nohands/internal/term/console, desc: "imports point up"}
            - {pkg: github.com/nohands/nohands/internal/pages/visit, desc: "imports point up"}
            - {pkg: github.com/nohands/nohands/internal/web/handout$, desc: "imports point up"}
        bubble-tea:
          files: ["$all", "!**/internal/term/fullscreen/**"]
          deny:
            - {pkg: charm.land, desc: "only internal/term/fullscreen knows Bubble Tea"}
        tokenizer:
          files: ["$all", "!**/sim/tokens/**"]
          deny:
            - {pkg: github.com/pkoukk, desc: "only sim/tokens sets it up offline"}
