"""Run the bundled function cases. Takes the options of `airline eval functions`."""

import sys

from airline.cli import main

if __name__ == "__main__":
    main(["eval", "functions", *sys.argv[1:]])
