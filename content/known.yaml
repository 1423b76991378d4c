# What `nohands doctor` expects: the SHA-256 of this scenario's trace. It is the
# same on every system. When the scenario changes, doctor prints the new sum.
scenario: fix-login
sha256: 9668fda735c8135a24779d0fe4c6869099eb742f4ed619216737b9088f78b2dd
