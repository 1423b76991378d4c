# The fields that each tool returns, with commas between them.

search_entries: [
  id, object, workspace_id, record_id, record_name, kind, date,
  member_id, summary, participant, direction, starts_at, timezone,
  duration_minutes, is_all_day, is_recurring, location, thread_id,
  calendar_id, attachment_count, recording_url, language, tags,
  is_pinned, is_archived, visibility, sync_source, sync_status,
  synced_at, import_batch, external_id, created_at, created_via,
  updated_at, deleted_at, retention_days, version, schema_version,
  etag, web_url
  ]

search_records: [
  id, object, workspace_id, name, legal_name, slug, description,
  domain, logo_url, sector, country, postcode, timezone, founded,
  staff, stage, stage_since, round, amount, currency, owner_id, source,
  parent_id, tags, colour, is_starred, is_archived, visibility,
  enrichment_status, enriched_at, import_batch, external_id,
  created_at, created_via, updated_at, deleted_at, version,
  schema_version, etag, web_url
  ]
