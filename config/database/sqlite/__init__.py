"""Django's SQLite backend, with this process's writers taking turns and its connections reused."""
