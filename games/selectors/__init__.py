"""What reads the models. Nothing here writes."""
