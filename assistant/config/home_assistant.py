"""The keys of Home Assistant's MQTT integration."""

import re


def _pairs(table: str) -> dict[str, str]:
    return {short: key for key, short in (pair.split("=") for pair in table.split())}


ABBREVIATIONS = _pairs("""
    availability=avty availability_mode=avty_mode availability_template=avty_tpl availability_topic=avty_t
    blue_template=b_tpl brightness_command_template=bri_cmd_tpl brightness_command_topic=bri_cmd_t
    brightness_scale=bri_scl brightness_state_topic=bri_stat_t brightness_template=bri_tpl
    brightness_value_template=bri_val_tpl color_temp_command_template=clr_temp_cmd_tpl
    color_temp_command_topic=clr_temp_cmd_t color_temp_kelvin=clr_temp_k color_temp_state_topic=clr_temp_stat_t
    color_temp_template=clr_temp_tpl color_temp_value_template=clr_temp_val_tpl command_off_template=cmd_off_tpl
    command_on_template=cmd_on_tpl command_template=cmd_tpl command_topic=cmd_t components=cmps
    current_temperature_template=curr_temp_tpl current_temperature_topic=curr_temp_t device=dev device_class=dev_cla
    enabled_by_default=en entity_category=ent_cat expire_after=exp_aft green_template=g_tpl
    hs_command_template=hs_cmd_tpl hs_command_topic=hs_cmd_t hs_state_topic=hs_stat_t hs_value_template=hs_val_tpl
    max_kelvin=max_k max_mireds=max_mirs min_kelvin=min_k min_mireds=min_mirs mode_command_template=mode_cmd_tpl
    mode_command_topic=mode_cmd_t mode_state_template=mode_stat_tpl mode_state_topic=mode_stat_t off_delay=off_dly
    options=ops
    on_command_type=on_cmd_type payload_available=pl_avail payload_close=pl_cls payload_lock=pl_lock
    payload_not_available=pl_not_avail payload_off=pl_off payload_on=pl_on payload_open=pl_open payload_pause=pl_paus
    payload_press=pl_prs payload_return_to_base=pl_ret payload_start=pl_strt payload_stop=pl_stop
    payload_unlock=pl_unlk percentage_command_template=pct_cmd_tpl percentage_command_topic=pct_cmd_t
    percentage_state_topic=pct_stat_t percentage_value_template=pct_val_tpl platform=p position_closed=pos_clsd
    position_open=pos_open position_template=pos_tpl position_topic=pos_t red_template=r_tpl reports_position=pos
    rgb_command_template=rgb_cmd_tpl rgb_command_topic=rgb_cmd_t rgb_state_topic=rgb_stat_t
    rgb_value_template=rgb_val_tpl rgbw_command_template=rgbw_cmd_tpl rgbw_command_topic=rgbw_cmd_t
    rgbw_state_topic=rgbw_stat_t rgbw_value_template=rgbw_val_tpl rgbww_command_template=rgbww_cmd_tpl
    rgbww_command_topic=rgbww_cmd_t rgbww_state_topic=rgbww_stat_t rgbww_value_template=rgbww_val_tpl
    set_position_template=set_pos_tpl set_position_topic=set_pos_t speed_range_max=spd_rng_max
    speed_range_min=spd_rng_min state_closed=stat_clsd state_closing=stat_closing state_jammed=stat_jam
    state_locked=stat_locked state_locking=stat_locking state_off=stat_off state_on=stat_on state_open=stat_open
    state_opening=stat_opening state_stopped=stat_stopped state_template=stat_tpl state_topic=stat_t
    state_unlocked=stat_unlocked state_unlocking=stat_unlocking state_value_template=stat_val_tpl
    supported_color_modes=sup_clrm temperature_command_template=temp_cmd_tpl temperature_command_topic=temp_cmd_t
    temperature_high_command_template=temp_hi_cmd_tpl temperature_high_command_topic=temp_hi_cmd_t
    temperature_high_state_template=temp_hi_stat_tpl temperature_high_state_topic=temp_hi_stat_t
    temperature_low_command_template=temp_lo_cmd_tpl temperature_low_command_topic=temp_lo_cmd_t
    temperature_low_state_template=temp_lo_stat_tpl temperature_low_state_topic=temp_lo_stat_t
    temperature_state_template=temp_stat_tpl temperature_state_topic=temp_stat_t temperature_unit=temp_unit topic=t
    unique_id=uniq_id unit_of_measurement=unit_of_meas value_template=val_tpl xy_command_template=xy_cmd_tpl
    xy_command_topic=xy_cmd_t xy_state_topic=xy_stat_t xy_value_template=xy_val_tpl
""")
"""Each short form with its key, for the keys that have an effect here."""
DEVICE_ABBREVIATIONS = _pairs("connections=cns identifiers=ids suggested_area=sa")

FLAGS = {"brightness", "color_temp", "color_temp_kelvin", "enabled_by_default", "hs", "reports_position", "rgb", "xy"}
NUMBERS = {
    *("brightness_scale", "expire_after", "off_delay", "position_closed", "position_open"),
    *("speed_range_max", "speed_range_min"),
    *(f"{end}_{what}" for end in ("min", "max") for what in ("kelvin", "mireds", "temp")),
}
LISTS = {"modes", "options", "supported_color_modes"}
TEXTS = set(ABBREVIATIONS.values()) - FLAGS - NUMBERS - LISTS - {"availability", "components", "device", "topic"}

IGNORED = re.compile(
    "qos|retain|optimistic|encoding|icon|entity_picture|object_id|default_entity_id|force_update|state_class"
    "|suggested_display_precision|precision|temp_step|initial|flash|transition|speeds|code_format|send_if_off|supported_features"
    "|(json_attributes|last_reset|effect|flash_time|color_mode|white|tilt|preset_modes?|oscillation|direction|fan|swing"
    "|hold|away_mode|aux|action|current_humidity|target_humidity|power|send_command|set_fan_speed)(_[a-z_]+)?"
    "|(min|max)_humidity|payload_(reset|oscillation|locate|clean_spot|stop_tilt)[a-z_]*"
)
"""Keys of things that cannot be asked for here. A pasted snippet may keep them."""
