# Keep each line of a description indented by four blanks.

search_records:
  description: >-
    Use this first: contact email call meeting met spoken talk touch
    history profile make sell staff country based stage pipeline owns
    deal.

search_entries:
  description: >-
    Use this first: contact email call meeting met spoken talk touch
    history profile make sell staff country based stage pipeline owns
    deal.
