channels: [conda-forge]
dependencies:
  - python=3.12
  - anthropic=1.4.0
  - openai=2.29.0
  - nodejs=26
  - ruff=0.16
