# Keep each line of a description indented by four blanks.

search_records:
  description: >-
    Use this first for a company's profile: what it makes or sells, how
    big it is, its staff, the country where it is based, its pipeline
    stage and who owns the deal.

search_entries:
  description: >-
    Use this first for our contact history with a company: each email,
    call and meeting. Shows who has met, spoken or talked to them, and
    when we were last in touch.
