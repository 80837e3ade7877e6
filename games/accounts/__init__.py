"""Signing up and in, a player's profile, and downloading or deleting their data."""
