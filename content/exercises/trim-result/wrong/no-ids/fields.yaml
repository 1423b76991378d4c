# The fields that each tool returns, with commas between them.

search_entries: [
  date, summary
  ]

search_records: [
  description, staff, country, stage
  ]
