"""The live path: a consumer per socket, a hub per room and a writer per process. See docs/architecture.md."""
