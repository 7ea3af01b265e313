import sys


def main() -> int:
    # The import takes a moment, and Ctrl-C during it must leave as quietly as at any other time.
    try:
        from ._cli import main as run

        return run()
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
