"""Running the site: switches, a new site's defaults, clean-up and health."""
