"""Backups: one format for SQLite and PostgreSQL, described in docs/hosting.md."""
