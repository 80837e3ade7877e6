"""Running the site: its processes, what stands in front of Django, logs and metrics."""
