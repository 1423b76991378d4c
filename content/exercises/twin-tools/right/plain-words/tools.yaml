# Keep each line of a description indented by four blanks.

search_records:
  description: >-
    Gives a company's profile: what it sells, its staff, country,
    pipeline stage and deal owner.

search_entries:
  description: >-
    Gives our past contact with it: emails, calls and meetings.
