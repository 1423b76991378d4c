# US dollars for a million tokens. A prices.yaml in a pack, or beside your
# progress, is laid over this one.
#
# Left out, cache_write is 1.25 times input, cache_write_hour 2 times, cache_read
# a tenth, min_cached 1024, cache_life 5m and cache_life_long 1h.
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

claude-opus-5-6:
  about: Anthropic's list price, December 2026, with a third party's figure for cache reads
  input: 4
  output: 20
  cache_read: 0.20
  min_cached: 512

claude-sonnet-5-6:
  about: Anthropic's list price, December 2026, with a third party's figure for cache reads
  input: 2
  output: 10
  cache_read: 0.10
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
  cache_life: 30m
  cache_life_long: 12h
  long: {above: 272000, input: 2, output: 1.5}

gpt-6-luna:
  about: A third party's report, dated 2026-09-22
  input: 0.10
  output: 0.50
  cache_read: 0.01
  cache_write_hour: 0.125
  cache_life: 30m
  cache_life_long: 12h
  long: {above: 272000, input: 2, output: 1.5}

gpt-6.2-astra:
  about: OpenAI's list price, December 2026, with a third party's figure for cache reads
  input: 8
  output: 40
  cache_read: 0.40
  cache_write_hour: 10
  cache_life: 30m
  cache_life_long: 12h
  long: {above: 272000, input: 2, output: 1.5}

gpt-6.1-terra:
  about: OpenAI's list price, December 2026; cache reads are assumed to cost a tenth
  input: 1
  output: 5
  cache_write_hour: 1.25
  cache_life: 30m
  cache_life_long: 12h
  long: {above: 272000, input: 2, output: 1.5}

gemini-4-hydrogen:
  about: A third party's report, dated 2026-11-20; the terms of its cache are assumed
  input: 1.50
  output: 7.50
  cache_read: 0.075

# Older models, for the transcripts that name them.
claude-fable-5-1:
  about: Anthropic's list price, September 2026
  input: 10
  output: 50
  cache_read: 0.25

claude-fable-5:
  about: Anthropic's list price, read 2026-08-22
  input: 10
  output: 50
  min_cached: 512

claude-opus-5:
  about: Anthropic's list price, read 2026-08-22
  input: 5
  output: 25
  min_cached: 512

claude-opus-4-8:
  about: Anthropic's list price, read 2026-08-22
  input: 5
  output: 25

claude-opus-4-7:
  about: Anthropic's list price, read 2026-08-22
  input: 5
  output: 25

claude-opus-4-6:
  about: Anthropic's list price, read 2026-08-22
  input: 5
  output: 25
  min_cached: 4096

claude-opus-4-5:
  about: Anthropic's list price, read 2026-08-22
  input: 5
  output: 25
  min_cached: 4096

claude-opus-4-1:
  about: Anthropic's list price, read 2026-08-22
  input: 15
  output: 75

claude-opus-4:
  about: Anthropic's list price, read 2026-08-22
  input: 15
  output: 75

claude-sonnet-5:
  about: Anthropic's list price, read 2026-08-22
  input: 2
  output: 10

claude-sonnet-4-6:
  about: Anthropic's list price, read 2026-08-22
  input: 3
  output: 15

claude-sonnet-4-5:
  about: Anthropic's list price, read 2026-08-22
  input: 3
  output: 15

claude-sonnet-4:
  about: Anthropic's list price, read 2026-08-22
  input: 3
  output: 15

claude-haiku-4-5:
  about: Anthropic's list price, read 2026-08-22
  input: 1
  output: 5
  min_cached: 4096

gpt-5.5:
  about: The price that GitHub lists, 2026
  input: 5
  output: 30
  cache_write: 5
  cache_write_hour: 5
  long: {above: 272000, input: 2, output: 1.5}

gpt-5.4:
  about: The price that GitHub lists, 2026
  input: 2.5
  output: 15
  cache_write: 2.5
  cache_write_hour: 2.5
  long: {above: 272000, input: 2, output: 1.5}

gpt-5.4-mini:
  about: The price that GitHub lists, 2026
  input: 0.75
  output: 4.5
  cache_write: 0.75
  cache_write_hour: 0.75

gpt-5.3-codex:
  about: The price that GitHub lists, 2026
  input: 1.75
  output: 14
  cache_write: 1.75
  cache_write_hour: 1.75

gpt-5.2-codex:
  about: The price that GitHub lists, 2026
  input: 1.75
  output: 14
  cache_write: 1.75
  cache_write_hour: 1.75

gpt-5.2:
  about: The price that GitHub lists, 2026
  input: 1.75
  output: 14
  cache_write: 1.75
  cache_write_hour: 1.75

gpt-5-codex:
  about: OpenAI's list price, 2026
  input: 1.25
  output: 10
  cache_write: 1.25
  cache_write_hour: 1.25

gpt-5:
  about: OpenAI's list price, 2026
  input: 1.25
  output: 10
  cache_write: 1.25
  cache_write_hour: 1.25
