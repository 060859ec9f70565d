"""The model's screened prose, as it joins a reply."""

from assistant.conversation.exchange import Exchange
from assistant.llm.markdown import without_markdown


class Prose:
    """That of one message. Speech gets plain sentences, and typing keeps the model's own layout."""

    def __init__(self, exchange: Exchange, is_second_try: bool) -> None:
        self._exchange = exchange
        self._is_second_try = is_second_try
        self._gap = exchange.turn.locale.gap_after(exchange.text)

    def write(self, piece: str) -> None:
        exchange = self._exchange
        if self._is_second_try and piece.strip() and piece.strip() in exchange.text:
            return  # it opens as its first try did
        if exchange.turn.source == "spoken":
            exchange.say(without_markdown(piece))
            return
        # White space waits for what follows it, so that a reply never ends in any.
        text = self._gap + piece
        words = text.rstrip()
        exchange.write(words)
        self._gap = text[len(words) :]
