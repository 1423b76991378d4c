# The fields that each tool returns, with commas between them.

search_entries: [
  id, record_id, participant, calendar_id, created_at, web_url, date,
  member_id, summary
  ]

search_records: [
  id, name, logo_url, created_at, web_url, description, staff, country,
  stage, owner_id
  ]
