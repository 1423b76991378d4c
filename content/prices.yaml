# US dollars for a million tokens. A prices.yaml in a pack, or beside your
# progress, is laid over this one.
#
# Left out, cache_write is 1.25 times input, cache_write_hour 2 times, cache_read
# a tenth, and min_cached 1024.
teaching:
  about: Illustrative round figures, used throughout the course
  input: 3
  output: 15

claude-fable-5-2:
  about: Anthropic's list price, read 2026-12-25
  input: 8
  output: 40
  cache_read: 0.20
  min_cached: 512

claude-opus-5-5:
  about: Anthropic's list price, read 2026-12-25
  input: 4
  output: 20
  cache_read: 0.20
  min_cached: 512

claude-sonnet-5-5:
  about: Anthropic's list price, read 2026-12-25
  input: 2
  output: 10
  cache_read: 0.10
  min_cached: 512

claude-haiku-5-5:
  about: Anthropic's list price, read 2026-12-25
  input: 0.10
  output: 0.50
  cache_read: 0.01
  min_cached: 512
  long: {above: 100000, input: 5, output: 5}

gpt-6.2-sol:
  about: OpenAI's list price, read 2026-12-25
  input: 2
  output: 10
  cache_read: 0.10
  cache_write_hour: 2.50
  long: {above: 272000, input: 2, output: 1.5}

gpt-6-luna:
  about: A third party's report, dated 2026-09-22
  input: 0.10
  output: 0.50
  cache_read: 0.01
  cache_write_hour: 0.125
  long: {above: 272000, input: 2, output: 1.5}
