# What `nohands doctor` expects: the SHA-256 of this scenario's trace. It is the
# same on every system. When the scenario changes, doctor prints the new sum.
scenario: fix-login
sha256: 6e94d86fc0d7ce5bdfdde56e7dfbcb0f8624d657cc7204d8967924501e9cc3f6
