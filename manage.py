#!/usr/bin/env python
"""The `gridrace` command, under Django's usual name."""

from config.cli import main

if __name__ == "__main__":
    main()
