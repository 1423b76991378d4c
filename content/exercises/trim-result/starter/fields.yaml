# The fields that each tool returns, with commas between them.

search_entries: [
  id, record_id, date, participant, calendar_id, created_at, web_url
  ]

search_records: [
  id, name, description, logo_url, country, created_at, web_url
  ]
