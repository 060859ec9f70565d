"""Mail: send it to a named contact, and say what is unread."""

from typing import Annotated

from pydantic import Field

from assistant.config.skills import EmailSettings
from assistant.skills.phrases import mentions, named, one_line
from assistant.tools import BadCall, Choice, Outcome, Plan, Question, Refusal, Turn, tool

LONGEST_MESSAGE = 2000
LONGEST_SUBJECT = 150
SUBJECT_FROM_MESSAGE = 50

Name = Annotated[str, Field(max_length=100)]


@tool(outbound=True, timeout=25)
def send_email(
    turn: Turn,
    to: Name = "",
    message: Annotated[str, Field(max_length=LONGEST_MESSAGE)] = "",
    subject: Annotated[str, Field(max_length=LONGEST_SUBJECT)] = "",
) -> Plan:
    """Send an email. to: a contact's name."""
    settings = _settings(turn)
    if not settings.smtp_host:
        raise Refusal(turn.say("email.cannot_send"))
    contact = _contact(turn, to, has_message=bool(message))
    # What is sent is what is read back, so no character may hide in it.
    body = "\n".join(one_line(line, LONGEST_MESSAGE) for line in message.splitlines()).strip()
    if not body:
        raise Question(turn.say("email.what_to_say", name=contact), argument="message")
    subject = one_line(subject, LONGEST_SUBJECT)

    async def effect() -> Outcome:
        from assistant.skills.email.sending import send

        await send(turn.services, settings, contact, subject or one_line(body, SUBJECT_FROM_MESSAGE), body)
        return Outcome(turn.say("email.sent", name=contact))

    question = "email.confirm_with_subject" if subject else "email.confirm"
    return Plan(effect=effect, confirm=turn.say(question, name=contact, subject=subject, message=body))


@tool(read_only=True, untrusted=True)
def check_email(turn: Turn, sender: Name = "") -> Plan:
    """Unread email."""
    settings = _settings(turn)
    if not settings.imap_host:
        raise Refusal(turn.say("email.cannot_read"))
    sender = one_line(sender, LONGEST_SUBJECT)
    contacts = named(sender, settings.contacts)
    wanted = settings.contacts[contacts[0]] if len(contacts) == 1 else sender

    async def look() -> Outcome:
        from assistant.skills.email.inbox import unread

        count, mails = await unread(turn.services, settings, wanted)
        key = ("email.unread" if count else "email.none") + ("_from" if sender else "")
        sentences = [turn.say(key, count=count, name=sender)]
        if count > len(mails):
            sentences.append(turn.say("email.newest", count=len(mails)))
        for mail in mails:
            name, subject = mail.sender or turn.say("email.nobody"), mail.subject.rstrip(".。")
            sentences.append(turn.say("email.mail" if subject else "email.bare", name=name, subject=subject))
        return Outcome(turn.locale.paragraph(sentences), data={"beginnings": [mail.beginning for mail in mails]})

    return Plan(effect=look)


def _settings(turn: Turn) -> EmailSettings:
    assert turn.settings.email
    return turn.settings.email


def _contact(turn: Turn, said: str, has_message: bool) -> str:
    contacts = _settings(turn).contacts
    if not contacts:
        raise Refusal(turn.say("email.no_contacts"))
    if not said.strip():
        raise Question(turn.say("email.to_whom"), argument="to")
    names = named(said, contacts) or [name for name in contacts if contacts[name].casefold() == said.casefold()][:1]
    if not names:
        # Where no message follows it, what was taken for a name may be the rest of some other request.
        refusal = Refusal if has_message else BadCall
        holds_a_contact = any(mentions(said, name) for name in contacts)  # as "Anna and Sam" does
        key = "email.one_contact_now" if holds_a_contact else "email.no_such_contact"
        raise refusal(turn.say(key, name=one_line(said, LONGEST_SUBJECT)))
    if len(names) > 1:
        choices = [Choice(name, {"to": name}) for name in names]
        raise Question(turn.say("email.which", names=turn.locale.one_of(names)), choices)
    return names[0]
