# The fields that each tool returns, with commas between them.

search_entries: [
  record_name, kind, date, member_id, summary
  ]

search_records: [
  name, sector, description, staff, country, stage, owner_id
  ]
