"""The model's prose on its way to the person, a sentence at a time: without thinking, call markup or false claims."""

import re
from collections.abc import Callable, Iterable

from assistant.llm.screen import Ruling, Screen

THINKING = r"(?:think|thinking|thought|reasoning)"
# A full stop after a small number may belong to a list or a German date.
BREAK = re.compile(
    rf"(?P<opens><{THINKING}>)|(?P<closes></{THINKING}>)"
    r"|(?<!\b\d)(?<!\b\d\d)\.[\"'”*)]*[ \n]|[!?][\"'”*)]*[ \n]|[。！？\n]"
)
LONGEST_BREAK = 16
LONGEST_SENTENCE = 3000
UNTIL_THINKING_ENDS = re.compile(rf"\A.*</{THINKING}>", re.DOTALL)
CALL_MARKUP = r"<\s*/?\s*(?:[|｜]|tool_|function|invoke\b|start_function)|\[TOOL_CALLS\]|DSML|\bcall:\w+\s*\{|```tool"


class Relay:
    """For one message. After a sentence has been withheld, the rest goes too, unless `goes_on`."""

    def __init__(self, screen: Screen, tool_names: Iterable[str], emit: Callable[[str], None], goes_on: bool) -> None:
        names = "|".join(map(re.escape, tool_names)) or "(?!)"
        self._leak = re.compile(rf"{CALL_MARKUP}|\b(?:{names})[({{]|\"(?:name|tool|function)\":\s*\"(?:{names})\"")
        self._screen = screen
        self._emit = emit
        self._goes_on = goes_on
        self._unfinished = ""
        self._filler = ""
        self._thinking = False
        self._stopped = False
        self.relayed = False
        self.doubted = False
        self.withheld = False

    def feed(self, piece: str) -> None:
        """Pass on the sentences that this piece finishes."""
        searched = max(0, len(self._unfinished) - LONGEST_BREAK)
        text, start = self._unfinished + piece, 0
        for found in BREAK.finditer(text, searched):
            if not (self._thinking or found["closes"]):
                self._consider(text[start : found.start() if found["opens"] else found.end()])
            if found["opens"] or found["closes"]:
                self._thinking = bool(found["opens"])
            start = found.end()
        self._unfinished = text[start:]

    def feed_whole(self, text: str) -> None:
        """For a server that may mark only the end of its thinking."""
        self.feed(UNTIL_THINKING_ENDS.sub("", text))

    def finish(self) -> None:
        if not self._thinking:
            self._consider(self._unfinished)
        if self._stopped or not self._filler.strip():
            return
        self._follow(self._screen.rule_on_filler(), "")

    def _consider(self, sentence: str) -> None:
        if self._stopped:
            return
        if len(sentence) > LONGEST_SENTENCE or self._leak.search(sentence):
            self.withheld = self._stopped = True
            return
        ruling = self._screen.rule_on(sentence)
        if ruling is Ruling.BELIEVED and not self.relayed and self._screen.is_filler(sentence):
            self._filler += sentence
        else:
            self._follow(ruling, sentence)

    def _follow(self, ruling: Ruling, sentence: str) -> None:
        text, self._filler = self._filler + sentence, ""
        if ruling is Ruling.WITHHELD:
            self.withheld = True
            self._stopped = not self._goes_on
            return
        self._emit(text if self.relayed else text.lstrip())
        self.relayed = True
        self.doubted |= ruling is Ruling.DOUBTED
