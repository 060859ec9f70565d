"""Sunrise and sunset, worked out here with no network."""

from datetime import date, datetime, tzinfo

Coordinates = tuple[float, float]
HORIZON_DEGREES = -0.833  # where the sun's upper edge disappears


def sun_time(event: str, day: date, place: Coordinates, zone: tzinfo) -> datetime | None:
    """Of sunrise, sunset, dawn or dusk. None on a day that has none, far north or south."""
    from astral import Observer, sun

    try:
        moment: datetime = getattr(sun, event)(Observer(*place), day, tzinfo=zone)
    except ValueError:
        return None
    return moment.replace(second=0, microsecond=0)


def sun_is_down(moment: datetime, place: Coordinates) -> bool:
    from astral import Observer, sun

    return sun.elevation(Observer(*place), moment, with_refraction=False) < HORIZON_DEGREES
