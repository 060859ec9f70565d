import pytest

from tests.home import zigbee
from tests.home.announcements import entity
from tests.home.zigbee import LIST, entry

GUARDED = [
    "garage_door",
    "GarageDoorOpener",
    "front gate relay",
    "gate2",
    "Garagentor",
    "hoftor",
    "Türöffner",
    "车库门",
    "大门开关",
]
HARMLESS = [
    "gate_light",
    "garage door lamp",
    "gateway",
    "Monitor",
    "doorbell",
    "Garagentor Licht",
    "大门灯",
    "主阀门",
    "garage heater",
]


async def test_relays_are_guarded_by_their_names(site):
    names = [*GUARDED, *HARMLESS]
    site.publish(LIST, [entry(name, zigbee.switch(), address=name) for name in names], True)
    await site.start()
    assert [device.id for device in site.home.layout.devices.values() if device.guarded] == GUARDED


async def test_an_opener_is_guarded_whatever_its_name(site):
    site.publish(LIST, [entry("otter", zigbee.TRIGGER, description="Garage door opener")], True)
    await site.start()
    assert site.device("otter").guarded


async def test_no_announcement_lifts_a_guard_even_after_a_restart(site):
    await site.start()
    await site.announce("homeassistant/cover/a/config", entity("otter", dev_cla="garage"))
    await site.announce("homeassistant/cover/a/config", entity("otter", dev_cla="blind", confirm=False))
    assert site.device("otter").guarded
    await site.announce("homeassistant/cover/a/config", "")
    await site.stop()
    await site.start()
    await site.announce("homeassistant/light/b/config", entity("heron", uniq_id="other", pl_on="OPEN"))
    assert site.device("heron").guarded
    assert not site.device("heron").in_everything


async def test_only_the_file_lifts_a_guard(site):
    site.publish("homeassistant/lock/a/config", entity("otter"), True)
    await site.start("discovered: [{id: node, confirm: false}]")
    assert not site.device("otter").guarded


async def test_a_locks_unlatch_button_is_guarded(site):
    site.publish("homeassistant/lock/a/config", entity("otter"), True)
    site.publish("homeassistant/button/b/config", entity("Go", uniq_id="b", pl_prs="3"), True)
    await site.start()
    assert site.device("Go").guarded


async def test_an_announcement_does_not_displace_a_defined_device(site):
    site.publish("homeassistant/switch/a/config", entity("otter", "door", pl_on='{"state": "UNLOCK"}'), True)
    site.publish("homeassistant/lock/b/config", entity("Front door", "other"), True)
    site.publish("homeassistant/lock/c/config", entity("heron", "third", uniq_id="lock:door"), True)
    await site.start("devices: [{name: Front door, type: lock, room: Hall, topic: door}]")
    assert site.names == ["Front door", "Front door 2"]
    assert site.device("Front door").source == "devices.yaml"


async def test_everything_reaches_lights_but_no_switch_or_setting(site):
    site.publish(
        LIST, [entry("otter", zigbee.LIGHT), entry("freezer", zigbee.switch(), zigbee.CHILD_LOCK, address="0x02")], True
    )
    site.publish("homeassistant/light/a/config", entity("Ring", "a", ent_cat="config"), True)
    site.publish("homeassistant/light/b/config", entity("Status LED", "b"), True)
    site.publish("homeassistant/switch/c/config", entity("Permit join", "c"), True)
    await site.start()
    devices = site.home.layout.devices.values()
    assert [device.name for device in devices if device.in_everything] == ["otter"]
    assert {device.name for device in devices if device.is_setting} == {
        "freezer child lock",
        "Ring",
        "Status LED",
        "Permit join",
    }


@pytest.mark.parametrize(
    ("announced", "name", "room"),
    [
        ("kitchen_ceiling", "ceiling light", "Kitchen"),
        ("LivingRoom/Floor lamp", "Floor lamp", "Living room"),
        ("desk-lamp-office", "desk lamp", "Office"),
        ("hallway", "hallway light", "Hallway"),
        ("bedroom_2_reading_lamp", "reading lamp", "Bedroom 2"),
        ("galley_spots", "spots", "Kitchen"),
        ("kitchenette", "kitchenette", None),
        ("Küchenlicht", "Küchenlicht", "Küche"),
        ("客厅吊灯", "吊灯", "客厅"),
        ("red\x1b[31m lamp", None, None),
    ],
)
async def test_names_become_speakable(site, announced, name, room):
    site.publish(LIST, [entry(announced, zigbee.LIGHT)], True)
    await site.start("rooms: [{name: Kitchen, aliases: [galley]}]")
    assert [(each.name, each.room) for each in site.home.layout.devices.values()] == ([(name, room)] if name else [])


async def test_parts_are_named_in_the_users_language(site):
    site.settings = site.settings.model_copy(update={"language": "de"})
    site.publish(LIST, [entry("Teich", zigbee.TEMPERATURE), entry("Haustür", zigbee.CONTACT, address="0x02")], True)
    await site.start()
    assert site.names == ["Haustür", "Teich Temperatur"]


async def test_a_ceiling_fans_name_means_the_fan(site):
    site.publish(LIST, [entry("ceiling fan", zigbee.LIGHT, zigbee.FAN)], True)
    await site.start()
    assert (site.device("ceiling fan").kind, site.device("ceiling fan light").aliases) == ("fan", ())
