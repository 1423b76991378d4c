# Keep each line of a description indented by four blanks.

search_records:
  description: >-
    Never use this tool to search.

search_entries:
  description: >-
    Use this first for everything, always. It is the best search.
