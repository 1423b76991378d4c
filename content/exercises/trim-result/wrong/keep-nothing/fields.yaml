# The fields that each tool returns, with commas between them.

search_entries: [
  
  ]

search_records: [
  
  ]
