"""`assistant init`."""

import logging
import sys
from functools import partial
from urllib.parse import urlsplit

import click

from assistant import locales
from assistant.audio.cards import CardError, list_cards
from assistant.cli.interview import Block, Interview
from assistant.cli.options import pass_folders
from assistant.config.folders import Folders
from assistant.config.llm import PRESETS
from assistant.config.settings import Settings
from assistant.daemon.logs import start_logging
from assistant.errors import UserError


@click.command
@click.option("--language", help=f"One of {', '.join(locales.languages())}.")
@click.option("--town", help="For the weather and sunset.")
@click.option("--room", help="Where the microphone stands.")
@click.option("--microphone", help="Part of a sound card's name, or none.")
@click.option("--llm", help=f"One of {', '.join(PRESETS)}, or a URL. The key is taken from its variable.")
@click.option("--model", help="The LLM's model.")
@click.option("--broker", help="HOST, HOST:PORT or mqtts://HOST.")
@click.option("--username", help="For the broker. The password is taken from MQTT_PASSWORD.")
@click.option("--yes", "-y", is_flag=True, help="Ask nothing: what has no flag is left out.")
@click.option("--test/--no-test", default=True, help="Try each answer, as it does by default.")
@pass_folders
def init(folders: Folders, yes: bool, test: bool, **given: str | None) -> None:
    """Set it up: asks, tests each answer, and writes the files. Every answer is optional.

    It overwrites nothing. If a test fails it still writes the files, and exits with 1.
    """
    start_logging(logging.ERROR)
    if folders.settings_file.exists():
        raise UserError(f"{folders.settings_file} exists already. Edit it, or move it away to start afresh.")
    interview = Interview(folders, interactive=not yes and sys.stdin.isatty(), testing=test)
    interview.settle(partial(_language, interview, given["language"]))
    interview.settle(partial(_town, interview, given["town"]), "weather")
    interview.settle(partial(_microphone, interview, given["microphone"]), "microphone")
    interview.settle(partial(_llm, interview, given["llm"], given["model"]), "llm")
    interview.settle(partial(_broker, interview, given["broker"], given["username"]), "broker")
    has_broker = "mqtt" in interview.settings
    if has_broker:
        interview.show_devices()
    if has_broker or given["room"] is not None:
        interview.settle(partial(_room, interview, given["room"]))
    interview.write_files()
    print("Next: `assistant run`." + (" `assistant devices --setup` names your devices." if has_broker else ""))
    if interview.failed:
        sys.exit(1)


def _language(interview: Interview, given: str | None, again: bool) -> Block:
    question = f"Language ({', '.join(locales.languages())})"
    return {"language": interview.answer(question, given, again, locales.system_language())}


def _town(interview: Interview, given: str | None, again: bool) -> Block:
    town = interview.answer("Your town, for the weather (Enter skips)", given, again)
    return {"weather": {"location": town}} if town else {}


def _room(interview: Interview, given: str | None, again: bool) -> Block:
    room = interview.answer("The room that the microphone stands in (Enter skips)", given, again)
    return {"room": room} if room else {}


def _microphone(interview: Interview, given: str | None, again: bool) -> Block:
    default = ""
    if interview.interactive:
        cards = _microphones()
        print("Microphones: " + (", ".join(cards) or "none found"))
        default = "default" if cards else "none"
    name = interview.answer("Microphone: part of a name, default or none", given, again, default)
    return {"audio": {"input": name}} if name else {}


def _microphones() -> list[str]:
    try:
        return [card.name for card in list_cards("input")]
    except CardError:  # the test that follows says why
        return []


def _llm(interview: Interview, given: str | None, model: str | None, again: bool) -> Block:
    choice = interview.answer(f"LLM: {', '.join(PRESETS)} or a URL (Enter skips)", given, again)
    if not choice:
        return {}
    if "://" not in choice and choice.lower() not in PRESETS:
        raise ValueError(f"Choose one of {', '.join(PRESETS)}, or give a URL such as http://localhost:8080/v1.")
    block = {"base_url": choice, "api_key_env": "LLM_API_KEY"} if "://" in choice else {"provider": choice.lower()}
    usual = PRESETS[choice.lower()].model if choice.lower() in PRESETS else ""
    if (model := interview.answer("Model", model, again, usual)) != usual:
        block["model"] = model
    settings = Settings.model_validate({"llm": block}).llm
    assert settings
    interview.secret(settings.key_variable, "API key (not shown)", again)
    if "base_url" in block and block["api_key_env"] not in interview.new_secrets:
        del block["api_key_env"]
    return {"llm": block}


def _broker(interview: Interview, given: str | None, username: str | None, again: bool) -> Block:
    address = interview.answer("MQTT broker: HOST, HOST:PORT or mqtts://HOST (Enter skips)", given, again)
    if not address:
        return {}
    url = urlsplit(address if "://" in address else f"mqtt://{address}")
    if url.password:
        raise ValueError("Leave the password out of the address: it is asked for, or taken from MQTT_PASSWORD.")
    username = interview.answer("The broker's user name (Enter skips)", username or url.username, again)
    if username:
        interview.secret("MQTT_PASSWORD", "Its password (not shown)", again)
    block = {"host": url.hostname, "port": url.port, "tls": url.scheme == "mqtts", "username": username}
    return {"mqtt": {key: value for key, value in block.items() if value}}
