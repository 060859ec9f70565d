"""Routines, rules, undo, history, lists and notes."""
