"""The command `earmark`, which is also `python -m earmark`."""

import signal
import sys

from earmark._native import run_command


def main() -> int:
    # Python's own handler would only take note of Ctrl-C until the command had ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run_command(["earmark", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
