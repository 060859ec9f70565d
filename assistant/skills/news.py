"""Headlines from RSS and Atom feeds."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Annotated, Any

from pydantic import Field

from assistant.config.skills import Feed
from assistant.skills.phrases import folded, mentions, named, one_line, without_html
from assistant.skills.remote import Memo, Remote, each_of
from assistant.tools import BadCall, Outcome, Plan, Services, Turn, tool

FRESH_SECONDS = 300
MOST_KEYWORDS = 4
LONGEST_TITLE = 200
LONGEST_SUMMARY = 200


@dataclass(frozen=True)
class Story:
    source: str
    title: str
    summary: str

    def is_about(self, topic: str) -> bool:
        return mentions(f"{self.title} {self.summary}", topic)


class Feeds:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._memo: Memo[list[Story]] = Memo(FRESH_SECONDS)

    async def stories(self, feed: Feed) -> list[Story]:
        return await self._memo.get(feed, lambda: self._fetch(feed))

    async def _fetch(self, feed: Feed) -> list[Story]:
        locale = self._services.locale
        remote = Remote(locale, locale.say("news.service", name=feed.name))
        body = await remote.get_feed(feed, self._services.secrets)
        return await remote.wait_for(lambda: _stories(body, feed.name, remote))


@tool(read_only=True, untrusted=True, timeout=20)
def get_news(turn: Turn, topic: Annotated[str, Field(max_length=100)] = "") -> Plan:
    """The latest headlines. topic: a keyword or a feed's name."""
    settings = turn.settings.news
    assert settings
    if len(topic.split()) > MOST_KEYWORDS:
        raise BadCall(turn.say("news.few_words"))
    names = named(topic, (feed.name for feed in settings.feeds))
    feeds = [feed for feed in settings.feeds if feed.name in names] or settings.feeds
    keywords = "" if names else topic

    async def look() -> Outcome:
        by_feed, failures = await each_of(map(turn.services.shared(Feeds).stories, feeds))
        stories = _in_turn([[story for story in each if story.is_about(keywords)] for each in by_feed])
        stories = stories[: settings.headlines]
        text = _wording(turn, stories) or [turn.say("news.none_about" if keywords else "news.none", topic=topic)]
        summaries = [story.summary for story in stories]
        return Outcome(turn.locale.paragraph([*text, *failures]), data={"summaries": summaries})

    return Plan(effect=look)


def _in_turn(by_feed: Sequence[Sequence[Story]]) -> list[Story]:
    """Each feed's first story, then each one's second, and no headline twice."""
    stories: dict[str, Story] = {}
    for row in zip_longest(*by_feed):
        for story in filter(None, row):
            stories.setdefault(folded(story.title), story)
    return list(stories.values())


def _wording(turn: Turn, stories: Sequence[Story]) -> list[str]:
    by_source: dict[str, list[str]] = {}
    for story in stories:
        is_sentence = story.title.endswith(tuple(".!?…。！？"))
        by_source.setdefault(story.source, []).append(
            story.title if is_sentence else turn.say("news.headline", title=story.title)
        )
    join = turn.locale.between_sentences.join
    return [turn.say("news.from", name=name, headlines=join(titles)) for name, titles in by_source.items()]


def _stories(body: bytes, source: str, remote: Remote) -> list[Story]:
    """In the feed's own order, which is its editors' ranking."""
    import feedparser

    # A stream, since feedparser would take bare bytes for the name of a file.
    parsed = feedparser.parse(io.BytesIO(body), sanitize_html=False, resolve_relative_uris=False)
    if not parsed.get("version"):
        raise remote.failure("garbled")
    stories = (
        Story(source, _text(entry, "title", LONGEST_TITLE), _text(entry, "summary", LONGEST_SUMMARY))
        for entry in parsed.entries
    )
    return [story for story in stories if story.title]


def _text(entry: Any, field: str, longest: int) -> str:
    return one_line(without_html(entry.get(field, "")), longest)
