import tracemalloc

import pytest

from assistant.home import templates
from assistant.home.binding import Payload

MESSAGE = Payload(b'{"t": 21.46, "on": true, "hex": "ff", "rgb": "1,2,3,4", "values": [5, 6], "a": {"b-c": 7}}')


@pytest.mark.parametrize(
    ("source", "result"),
    [
        ("{{ value_json.a['b-c'] }}", "7"),
        ("{{ value_json.on }}", "True"),
        ("{{ value_json.values[1] }}", "6"),
        ("{{ value_json.t | round }}", "21"),
        ("{{ value_json.t | multiply(2) | round(1) }}", "42.9"),
        ("{{ value_json.hex | int(base=16) }}", "255"),
        ("{{ value_json.rgb.split(',')[0:3] | join(',') }}", "1,2,3"),
        ("{{ '%02x' | format(10) }} {{ '{:.1f}'.format(value_json.t) }} {{ '%d' % 3 }}", "0a 21.5 3"),
        ("{% set names = {'ff': 'full'} %}{{ names.get(value_json.hex, 'other') }}", "full"),
        ("{% for each in value_json.values %}{{ loop.index }}:{{ each }} {% endfor %}", "1:5 2:6"),
        ("{{ iif(is_number(value_json.t), min(value_json.t, 9), 'no') }}", "9"),
        ("{{ value_json.gone if value_json.gone is defined else 'none' }}", "none"),
        ("{{ value_json.gone | default(3) }}", "3"),
        ("{{ value_json.hex | float(-1) }}", "-1"),
        ("{{ value_json.gone | is_defined }}", ""),
        ("{{ value_json.gone.deeper | int }}", ""),
        ("{{ value_json.hex | float }}", ""),
        ("{{ value_json.rgb | regex_findall_index('[0-9]', 1) }}", "2"),
        ("{{ value_json.rgb | regex_replace(',.*') }} {{ value_json.hex is match('F+', true) }}", "1 True"),
        ("{{ value_json.rgb.split(',') | map('int') | select('gt', 2) | sum | int }}", "7"),
        ("{{ [value_json] | selectattr('on') | map(attribute='t') | first }}", "21.46"),
        ("{{ '" + "a" * 60 + "!' | regex_match('(a+)+$') }}", "False"),
        ("{{ '%999999999d' is odd }}", ""),
        ("{{ states('sensor.other') }}", ""),
    ],
)
def test_results(source, result):
    assert templates.extract(source, MESSAGE) == result


@pytest.mark.parametrize(
    "source",
    [
        "{{ 'a' * 999999999 }}",
        "{{ 9 ** 9 ** 9 }}",
        "{{ ((9 ** 60) ** 60) ** 60 }}",
        "{{ '%999999999d' % 1 }}",
        "{{ '%*d' | format(999999999, 1) }}",
        "{{ '{:999999999}'.format(1) }}",
        "{{ '{:{}}'.format(1, 999999999) }}",
        "{{ 'a'.ljust(999999999) }}",
        "{{ 'a' | center(999999999) }}",
        "{{ value" + ".replace('', value)" * 9 + " }}",
        "{{ value" + " | replace('', value)" * 9 + " }}",
        "{{ value" + " | join(value)" * 9 + " }}",
        "{% set a = value %}" + "{% set a = a ~ a %}" * 60 + "{{ a }}",
        "{% set a = [1] %}" + "{% set a = [a, a] %}" * 60 + "{{ a }}",
        "{% for a in value %}" * 9 + "{% endfor %}" * 9,
        "{% macro f() %}{{ f() }}{% endmacro %}{{ f() }}",
        "{% include 'devices.yaml' %}",
        "{{ " + "(" * 1500 + "1" + ")" * 1500 + " }}",
        "{{ value.__class__.__mro__ }}",
        "{{ now().strftime('%9999999Y') }}",
        "{{ value",
        "x" * 5000,
    ],
    ids=lambda source: source[:40],
)
def test_greedy_and_broken_templates_are_refused_in_little_memory(source):
    templates.extract("{{ 1 + 1 }}", MESSAGE)
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match="template"):
            templates.extract(source, MESSAGE)
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()
