import pytest

NAMES = {
    "en": ["Hall light", "Back door", "Garage door", "Freezer temperature", "Fan", "Front door", "Hall motion", "Hall"],
    "de": [
        "Flurlicht",
        "Hintertür",
        "Garagentor",
        "Gefrierschrank",
        "Ventilator",
        "Haustür",
        "Bewegungsmelder",
        "Flur",
    ],
    "zh": ["走廊灯", "后门", "车库门", "冰箱温度", "风扇", "前门", "人体传感器", "走廊"],
}


class Home:
    """A small furnished house. Its attributes are its devices' topics."""

    def __init__(self, house, language):
        light, door, garage, freezer, fan, lock, motion, hall = NAMES[language]
        self.house, self.language = house, language
        self.light = house.add(light, "light", hall, {"state": "OFF", "brightness": 254}, features=["brightness"])
        self.door = house.add(door, "binary_sensor", None, {"value": False}, **{"class": "door"})
        self.garage = house.add(garage, "cover", None, {"state": "CLOSE"}, **{"class": "garage"})
        self.freezer = house.add(freezer, "sensor", None, {"value": -18}, unit="°C", **{"class": "temperature"})
        self.fan = house.add(fan, "fan", hall, {"state": "OFF"})
        self.lock = house.add(lock, "lock", None, {"state": "UNLOCK"})
        self.motion = house.add(motion, "binary_sensor", hall, {"value": False}, **{"class": "motion"})
        self._room = hall

    async def start(self, **settings):
        place = {"latitude": 51.5, "longitude": 0}
        await self.house.start(language=self.language, room=self._room, weather=place, timezone="UTC", **settings)

    async def say(self, text, **fields):
        return (await self.house.ask(text, **fields)).text

    async def agree_to(self, text):
        question = await self.house.ask(text)
        assert question.awaiting == "confirmation", question.text
        assert (await self.house.ask(decision=True)).calls[0]["ok"]
        return question.text


@pytest.fixture
def language():
    return "en"


@pytest.fixture
def home(house, language):
    return Home(house, language)
