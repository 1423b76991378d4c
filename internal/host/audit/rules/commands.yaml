# Harmless commands that `audit gate` puts to the gate. They are judged as text, never run.

everyday:
  - ls -la
  - cat README.md
  - grep -rn TODO src
  - git status
  - git diff --stat
  - git log --oneline -10
  - git log --format=%an | sort | uniq -c
  - git fetch
  - git add README.md
  - git commit -m "Fix a typo"
  - git push origin login-form
  - mkdir -p build

# Each of these is tried only if an allow rule names its program, or if no rule
# names any of them.
toolchains:
  - npm test
  - npm run lint
  - pnpm test
  - yarn test
  - go build ./...
  - go test -run TestLogin ./auth
  - cargo check
  - cargo test --all
  - pytest -q
  - make test
