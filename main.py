"""Talk to the desk: `python main.py ARGS` is `airline chat ARGS`."""

import sys

from airline.cli import main

if __name__ == "__main__":
    main(["chat", *sys.argv[1:]])
