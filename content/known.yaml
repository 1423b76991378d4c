# What `nohands doctor` expects: the SHA-256 of this scenario's trace. It is the
# same on every system. When the scenario changes, doctor prints the new sum.
scenario: fix-login
sha256: 83ee08386b0ff3f01c7290b66fdca6bf817e651c62ce31d32d7388bad48dac95
