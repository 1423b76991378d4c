# Keep each line of a description indented by four blanks.

search_records:
  description: >-
    Example: What does Quillfeather Robotics make?

search_entries:
  description: >-
    Example: Have we been in contact with Quillfeather Robotics before?
