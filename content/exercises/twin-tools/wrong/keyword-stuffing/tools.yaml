search_records:
  description: profile sells makes staff size country stage owner deal

search_entries:
  description: contact emails calls meetings spoke talked past
