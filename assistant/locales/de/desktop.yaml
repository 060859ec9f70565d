rules:
  pc: "[den|dem|der|meinen|meinem] (computer|rechner|laptop|pc)"
  pc_on: "(am|auf) <pc>"
  pc_volume: "[die] (computerlautstärke|systemlautstärke|lautstärke (<pc_on>|vom <pc>|des (computers|rechners|laptops)))"
  pc_media: "[die|das] (musik|wiedergabe|video)"
  pc_track: "(lied|titel|song|stück)"
  pc_make: "(mach|mache|stell|stelle|dreh|drehe|schalte|schalt|setz|setze)"
sentences:
  control_computer:
    - say:
        - "(sperr|sperre) (<pc>|[den|meinen] bildschirm)"
        - "(<pc>|[den] bildschirm) sperren"
      with: {action: lock}
    - say:
        - "[spiel|spiele] [<pc_media>] <pc_on> (weiter|ab|fortsetzen|abspielen)"
      with: {action: play}
    - say:
        - "(pause|pausiere|stopp|stoppe) [<pc_media>] <pc_on>"
        - "<pc_media> <pc_on> (pausieren|anhalten)"
      with: {action: pause}
    - say:
        - "(nächstes|nächster) <pc_track> <pc_on>"
      with: {action: next}
    - say:
        - "(vorheriges|vorheriger) <pc_track> <pc_on>"
      with: {action: previous}
    - say:
        - "[<pc_make>] <pc> lauter"
        - "<pc_volume> (erhöhen|hoch)"
      with: {action: louder}
    - say:
        - "[<pc_make>] <pc> leiser"
        - "<pc_volume> (verringern|runter)"
      with: {action: quieter}
    - say:
        - "[<pc_make>] <pc> (stumm|stummschalten)"
        - "[<pc_make>] [den] ton <pc_on> aus"
      with: {action: mute}
    - say:
        - "[<pc_make>] [den] ton <pc_on> [wieder] (an|ein)"
      with: {action: unmute}
    - say:
        - "[<pc_make>] <pc_volume> auf {percent} [prozent]"
      with: {action: volume}
  control_playback:
    - say:
        - "[spiel|spiele] <pc_media> (weiter|ab|fortsetzen|abspielen)"
      with: {action: play}
    - say:
        - "pause"
        - "(pausiere|stoppe) <pc_media>"
        - "<pc_media> (pausieren|anhalten)"
      with: {action: pause}
    - say:
        - "(nächstes|nächster) <pc_track>"
      with: {action: next}
    - say:
        - "(vorheriges|vorheriger) <pc_track>"
      with: {action: previous}
    - say:
        - "[<pc_make>] [die] musik lauter"
        - "lautstärke (erhöhen|hoch)"
      with: {action: louder}
    - say:
        - "[<pc_make>] [die] musik leiser"
        - "lautstärke (verringern|runter)"
      with: {action: quieter}
    - say:
        - "[<pc_make>] [den] ton aus"
      with: {action: mute}
    - say:
        - "[<pc_make>] [den] ton [wieder] (an|ein)"
      with: {action: unmute}
    - say:
        - "[<pc_make>] [die] lautstärke auf {percent} [prozent]"
      with: {action: volume}
  open_on_computer:
    - "(öffne|starte) [den|die|das|mein|meine|meinen] [app|seite|webseite] {name} [<pc_on>]"
    - "{name} [<pc_on>] (öffnen|starten)"
  show_notification:
    - "(zeig|zeige) [mir] eine benachrichtigung mit dem text {text}"
replies:
  title: Assistent
  lock: Ich sperre den Bildschirm.
  play: Die Wiedergabe läuft.
  pause: Pausiert.
  next: Nächster Titel.
  previous: Vorheriger Titel.
  louder: Der Computer ist jetzt lauter.
  quieter: Der Computer ist jetzt leiser.
  volume: Die Lautstärke des Computers steht auf {percent} %.
  mute: Der Computer ist stumm.
  unmute: Der Ton des Computers ist wieder an.
  which_volume: Auf wie viel Prozent?
  opening: Ich öffne {name}.
  shown: Es steht auf deinem Bildschirm.
  only_listed: Auf diesem Computer öffne ich nur {names}.
  none_listed: In den Einstellungen stehen keine Apps oder Seiten, die ich öffnen darf.
  name_the_computer: Wenn du diesen Computer meinst, sag es bitte dazu.
  arguments_in_name: Ich finde das Programm {program} nicht. In den Einstellungen wird ein Programm mit Argumenten als Liste geschrieben.
  not_installed: Dafür brauche ich das Programm {program}, aber ich finde es nicht.
  failed: Das Programm {program} hat einen Fehler gemeldet.
  stuck: Das Programm {program} antwortet nicht.
  no_notifications: Dieser Desktop zeigt gerade keine Benachrichtigungen.
  no_sound: Ich erreiche die Toneinstellungen dieses Computers nicht.
  no_player: Auf diesem Computer kann das gerade kein Player.
  no_locker: Ich finde nichts, was diesen Bildschirm sperrt. Du kannst in den Einstellungen einen Befehl dafür angeben.
