"""Starts a daemon for each line on standard input, and prints its pid. Forking spares each one the imports."""

import os
import signal
import sys

import assistant.cli.run  # noqa: F401
from assistant.cli import main
from assistant.daemon.daemon import Daemon  # noqa: F401
from assistant.locales import Locale
from assistant.skills.times import find_phrases
from assistant.skills.times.grammar import grammar_of

find_phrases("in a second", Locale("en"), loose=True)
grammar_of("en", "schedule")
signal.signal(signal.SIGCHLD, signal.SIG_IGN)
while os.read(0, 1):
    if pid := os.fork():
        print(pid, flush=True)
    else:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        sys.argv = ["assistant", "run"]
        main()
