# The fields that each tool returns, with commas between them.

search_entries: [
  date, member_id, summary
  ]

search_records: [
  description, staff, country, stage, owner_id
  ]
