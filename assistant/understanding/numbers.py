"""Numbers as people say and write them."""

from assistant.locales.numbers import number_in, number_words, numbers_in, with_digits

__all__ = ["number_in", "number_words", "numbers_in", "with_digits"]
