"""Every use of the private names of Daphne, Twisted and autobahn. `checks.py` lists them.

Importing `server.py` chooses Twisted's reactor, so a process that will fork must not import it.
"""
