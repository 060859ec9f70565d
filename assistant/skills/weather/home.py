"""Where the home is."""

import logging

from assistant.skills.weather.places import Place, find_town
from assistant.store import StoreError
from assistant.tools import Refusal, Services

log = logging.getLogger(__name__)


class HomePlace:
    """The coordinates in assistant.yaml, or else its town, looked up once and remembered."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._settings = settings = services.settings.weather
        self.is_set = bool(settings.location) or settings.latitude is not None
        self.known = self._from_settings() or self._from_store()
        """None until the town has been looked up."""

    async def find(self) -> Place:
        """Raises Refusal. Only the very first call for a town needs the network."""
        if self.known is None:
            if not self._settings.location:
                raise Refusal(self._services.locale.say("weather.no_home"))
            self.known = await find_town(self._settings.location, self._settings, self._services.locale)
            self._remember(self.known)
        return self.known

    def _from_settings(self) -> Place | None:
        settings = self._settings
        if settings.latitude is None or settings.longitude is None:
            return None
        zone = self._services.settings.zone
        return Place(
            name=settings.location or "", latitude=settings.latitude, longitude=settings.longitude, timezone=zone
        )

    def _from_store(self) -> Place | None:
        query = "SELECT place FROM home_place WHERE location = ?"
        row = self._services.store.db.execute(query, (self._settings.location,)).fetchone()
        return Place.model_validate_json(row["place"]) if row else None

    def _remember(self, place: Place) -> None:
        try:
            with self._services.store.transaction() as db:
                db.execute("DELETE FROM home_place")
                db.execute("INSERT INTO home_place VALUES (?, ?)", (self._settings.location, place.model_dump_json()))
        except StoreError as error:
            log.warning("The home's place could not be saved, and will be looked up again: %s", error)
