"""The solvers as pages and API routes."""
