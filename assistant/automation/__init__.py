"""Watches the clock and the home, and hands stored calls to the runner as unattended."""
