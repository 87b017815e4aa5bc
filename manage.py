#!/usr/bin/env python
"""The checkout's twin of the installed `scorekeeper` command."""

from scorekeeper.config.cli import main

if __name__ == "__main__":
    main()
