"""Teaching the hearing to follow the nearest voice. docs/dev/hearing.md gives the steps."""
