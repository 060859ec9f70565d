replies:
  timer_set: Timer auf {length} gestellt.
  timer_set_labelled: Timer „{label}“ auf {length} gestellt.
  reminder_set: Ich erinnere dich {when}.
  reminder_set_labelled: "Ich erinnere dich {when}: {label}."
  alarm_set: Der Wecker klingelt {when}.
  alarm_set_labelled: "Der Wecker klingelt {when}: {label}."
  command_set: Ich werde {when} {action}.
  confirm: Soll ich {when} {action}?
  go_ahead: Soll ich das so machen?
  run_tool: "{tool} ausführen"
  will_insist: Ich wiederhole es alle {every}, bis zu {count} Mal, bis du „erledigt“ sagst.
  needs_daemon: Dafür muss der Dienst laufen. Starte ihn mit „assistant run“.
  no_daemon_to_end: Das habe ich nicht getan, denn der Dienst läuft nicht und könnte es nicht beenden. Starte ihn mit „assistant run“.
  clock_is_behind: "Meine Uhr geht vielleicht falsch. Sie zeigt: {date}, {clock}."

  how_long: Für wie lange?
  when_reminder: Wann soll ich dich erinnern?
  when_alarm: Für wie viel Uhr?
  when_command: Wann?
  move_when: Auf wann?
  what_time: Um wie viel Uhr?
  which_half: Morgens oder abends?
  which_hours: Von wann bis wann an diesen Tagen?
  which_day: Es ist nach Mitternacht. Meinst du {today}, also heute, oder {tomorrow}?
  just_past: "{clock} ist gerade vorbei. Meinst du {again}?"
  which: "Was meinst du: {names}?"
  other_weekday: "Das Datum ist {date}. Wann meinst du?"
  night_or_day: Nachts oder nachmittags?
  which_unclear: Ich weiß nicht, was du meinst oder für wie lange. Nenne den Namen, die Uhrzeit oder den Tag.
  only_whole: "Nur diesen Teil kann ich nicht ändern. Ich behalte {name}."
  which_of_many: Es gibt mehrere. Nenne mir den Namen oder die Zeit.
  bad_time: Die Zeitangabe „{text}“ verstehe ich nicht. Sag etwa „in 10 Minuten“, „morgen um 7 Uhr“ oder „jeden Montag um 18 Uhr“.
  bad_length: Die Dauer „{text}“ verstehe ich nicht. Sag etwa „10 Minuten“.
  length_limit: Das muss zwischen einer Sekunde und {days} Tagen liegen.
  passed: Dieser Zeitpunkt ist schon vorbei.
  no_such_time: Diesen Zeitpunkt gibt es nicht.
  no_time: Das muss mindestens eine Sekunde sein.
  too_far: Das liegt zu weit in der Zukunft.
  too_often: Das ist zu oft.
  too_many: Ich kann nicht mehr als {limit} Einträge planen. Bitte lösche einige.
  no_place: Dafür muss ich wissen, wo das Zuhause liegt. Trage weather.location in assistant.yaml ein.
  no_sun: Das tut die Sonne hier zu dieser Jahreszeit nicht.
  not_for_later: Das kann ich nicht planen, denn jemand muss es dann bestätigen.
  cannot_last: Nur ein Befehl an Geräte kann für eine Weile gelten.
  cannot_put_back: Ich wüsste nicht, wie ich {name} danach zurückstelle, und lasse es deshalb.
  changed_meanwhile: Das hat sich inzwischen geändert oder ist abgelaufen, deshalb lasse ich es.
  gone: Das ist nicht mehr geplant.
  only_left: Es bleiben nur noch {left}.
  nothing_ringing: Gerade hat nichts geklingelt.
  unknown_place: Die Zeitzone von {place} kenne ich nicht.

  in: in {wait}
  in_at: in {wait}, um {clock}
  for: für {length}
  until: bis {end}
  lasting: "{when} {how_long}"
  starting: "{repeat} (zuerst {first})"
  ending: "{repeat} bis {end}"
  days_and_times: "{days} {times}"
  at_clock: um {clock}
  at_many: "{count} Mal von {first} bis {last}"
  at_sun: bei {sun}
  before_sun: "{shift} vor {sun}"
  after_sun: "{shift} nach {sun}"
  sunrise: Sonnenaufgang
  sunset: Sonnenuntergang
  dawn: Tagesanbruch
  dusk: Einbruch der Dunkelheit
  every_step: alle {step}
  every_minute: jede Minute
  every_hour: jede Stunde
  every_day: jeden Tag
  every_week: jede Woche
  every_month: jeden Monat
  every_year: jedes Jahr
  every_day_n: alle {count} Tage
  every_week_n: alle {count} Wochen
  every_month_n: alle {count} Monate
  every_year_n: alle {count} Jahre
  every_weekday: montags bis freitags
  every_weekend: samstags und sonntags
  every_named_day: jeden {days}
  on_weekdays: "{every} am {days}"
  on_nth: "{every} am {nth} {days}"
  on_date: "{every} am {day}. {month}"
  on_day: "{every} am {nth}"
  on_last_day: "{every} am letzten Tag"

  name_timer: Timer über {length}
  name_timer_labelled: Timer „{label}“
  name_alarm: Wecker {when}
  name_alarm_labelled: Wecker „{label}“ {when}
  name_reminder: Erinnerung {when}
  name_reminder_labelled: Erinnerung „{label}“ {when}
  name_command_labelled: Befehl „{label}“ {when}
  unlabelled_alarm: Wecker
  unlabelled_reminder: Erinnerung
  entry: "{label}, {when}."
  entry_paused: "{label}, {when}, ist pausiert."
  timer_left: "{name}: noch {left}."
  timer_left_paused: "{name} ist pausiert: noch {left}."
  count_timer: Du hast {count} Timer.
  count_alarm: Du hast {count} Wecker.
  count_reminder: Du hast {count} Erinnerungen.
  count_command: Du hast {count} geplante Befehle.
  count_any: {one: Ein Eintrag ist geplant., other: "{count} Einträge sind geplant."}
  and_more: Und {count} weitere.
  and_many_more: Und viele weitere.
  none_timer: Es läuft kein Timer.
  none_alarm: Du hast keinen Wecker gestellt.
  none_reminder: Du hast keine Erinnerungen.
  none_command: Du hast keine geplanten Befehle.
  none_any: Es ist nichts geplant.
  none_timer_on: Du hast {day} keine Timer.
  none_alarm_on: Du hast {day} keinen Wecker.
  none_reminder_on: Du hast {day} keine Erinnerungen.
  none_command_on: Du hast {day} keine geplanten Befehle.
  none_any_on: Es ist {day} nichts geplant.
  none_timer_such: So einen Timer gibt es nicht.
  none_alarm_such: So einen Wecker gibt es nicht.
  none_reminder_such: So eine Erinnerung gibt es nicht.
  none_command_such: So einen geplanten Befehl gibt es nicht.
  none_any_such: So etwas ist nicht geplant.
  missed: "{when}: {text}"
  missed_earlier: Davor gab es {count} weitere.
  missed_nothing: Seit gestern habe ich nichts angesagt.

  cancelled: "{name} ist gelöscht."
  cancelled_many: Alle {count} sind gelöscht.
  changed_many: Alle {count} sind geändert.
  confirm_cancel: "Gerade klingelt nichts. Soll ich das ganz löschen: {name}?"
  confirm_cancel_many: Soll ich alle {count} löschen?
  moved: "{label}: jetzt {when}."
  skipped: Ich lasse es {left_out} aus. Das nächste Mal ist {next}.
  restored: Es ist wieder wie vorher. {entries}
  stopped: Gestoppt.
  acknowledged: "{label}: erledigt. Ich wiederhole es nicht mehr."
  snoozed: Ich melde mich {when} wieder.

  timer_due: Dein Timer über {length} ist abgelaufen.
  timer_due_labelled: Dein Timer „{label}“ ist abgelaufen.
  alarm_due: Dein Wecker klingelt. Es ist {clock}.
  alarm_due_labelled: "Wecker: {label}. Es ist {clock}."
  reminder_due: Das ist deine Erinnerung.
  reminder_due_labelled: "Erinnerung: {label}."
  late: "Das kommt verspätet: Es war {when} fällig."
  delayed: "Verspätet, von {when}. {text}"
  say_done: Sag „erledigt“, wenn es getan ist.
  last_time: Das ist das letzte Mal.
  command_ran: "Wie geplant: {outcome}"
  command_failed: "Ich sollte {action}. {outcome}"
  command_refused: "Ich sollte {action}, habe es aber nicht getan. {reason}"
  command_too_late: Ich sollte {when} {action}, konnte es aber nicht. Jetzt ist es zu spät, deshalb lasse ich es.
  command_uncertain: Ich sollte {when} {action} und wurde dabei unterbrochen. Ob es geschehen ist, ist unsicher. Bitte sieh nach.
  command_waiting_for_broker: Ich kann noch nicht {action}, weil ich den MQTT-Broker nicht erreiche. Ich versuche es weiter.
  command_will_retry: In einer Minute versuche ich es wieder.

  now_time: Es ist {clock}.
  now_date: Heute ist {date}.
  now_both: Es ist {clock} am {date}.
  now_time_in: In {place} ist es {clock}.
  now_date_in: In {place} ist {date}.
  now_both_in: In {place} ist es {clock} am {date}.
  that_is: Das ist {when}.
  that_was: Das war {when}.
  time_until: Noch {wait}, bis {when}.
  days_until: {one: "Noch ein Tag bis {date}.", other: "Noch {count} Tage bis {date}."}
