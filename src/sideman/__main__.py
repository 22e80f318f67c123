"""Lets `python -m sideman` stand for the `sideman` command."""

from sideman.cli import main

if __name__ == "__main__":
    main(prog_name="sideman")
