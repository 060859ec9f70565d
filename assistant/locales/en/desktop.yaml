rules:
  pc: "[the|my|this] (computer|laptop|pc|desktop|mac)"
  pc_volume: "([the|my] (computer|computer's|laptop|laptop's|pc|desktop|system) (volume|sound)|[the] (volume|sound) (on|of) <pc>)"
  pc_media: "[the] (music|video|playback|song|track)"
sentences:
  control_computer:
    - say:
        - "lock (<pc>|[the|my] [computer] screen)"
      with: {action: lock}
    - say:
        - "(play|resume|continue) [<pc_media>] on <pc>"
        - "resume <pc>"
      with: {action: play}
    - say:
        - "(pause|stop) [<pc_media>] on <pc>"
        - "pause <pc>"
      with: {action: pause}
    - say:
        - "([play] [the] next|skip [this]) [<pc_media>] on <pc>"
      with: {action: next}
    - say:
        - "[play] [the] previous [<pc_media>] on <pc>"
      with: {action: previous}
    - say:
        - "[turn] (<pc_volume>|<pc>) up"
        - "(turn up|raise|increase) (<pc_volume>|<pc>)"
        - "[make] <pc> louder"
        - "volume up on <pc>"
      with: {action: louder}
    - say:
        - "[turn] <pc_volume> down"
        - "turn <pc> down"
        - "(turn down|lower|decrease) (<pc_volume>|<pc>)"
        - "[make] <pc> quieter"
        - "volume down on <pc>"
      with: {action: quieter}
    - say:
        - "mute (<pc>|<pc_volume>)"
      with: {action: mute}
    - say:
        - "unmute (<pc>|<pc_volume>)"
      with: {action: unmute}
    - say:
        - "[set|turn] <pc_volume> to {percent} [percent]"
      with: {action: volume}
  control_playback:
    - say:
        - "(play|resume|continue) <pc_media>"
      with: {action: play}
    - say:
        - "pause [<pc_media>]"
        - "stop <pc_media>"
      with: {action: pause}
    - say:
        - "([play] [the] next|skip [this|the]) (song|track)"
      with: {action: next}
    - say:
        - "[play] [the] previous (song|track)"
      with: {action: previous}
    - say:
        - "[turn] [the] (volume|music) up"
        - "(turn up|raise|increase) the (volume|music)"
      with: {action: louder}
    - say:
        - "[turn] [the] (volume|music) down"
        - "(turn down|lower|decrease) the (volume|music)"
      with: {action: quieter}
    - say:
        - "mute the (sound|music)"
      with: {action: mute}
    - say:
        - "unmute the (sound|music)"
      with: {action: unmute}
    - say:
        - "[set|turn] [the] volume to {percent} [percent]"
      with: {action: volume}
  open_on_computer:
    - "(open [up]|launch|start|go to|bring up) [the|my] {name} [app|site|website] [on <pc>]"
  show_notification:
    - "(show|send|display) [me] a [desktop] notification (saying|that says|that) {text}"
replies:
  title: Assistant
  lock: Locking the screen.
  play: Playing.
  pause: Paused.
  next: Next track.
  previous: Previous track.
  louder: The computer is louder.
  quieter: The computer is quieter.
  volume: The computer's volume is at {percent}%.
  mute: The computer is muted.
  unmute: The computer's sound is back on.
  which_volume: To what percent?
  opening: Opening {name}.
  shown: It's on your screen.
  only_listed: On this computer I only open {names}.
  none_listed: The settings list no apps or sites for me to open.
  name_the_computer: If you mean this computer, please say so.
  arguments_in_name: I can't find the program {program}. In the settings, a program with arguments is written as a list.
  not_installed: That needs the program {program}, which I can't find.
  failed: The program {program} ended with an error.
  stuck: The program {program} didn't answer.
  no_notifications: This desktop isn't showing notifications.
  no_sound: I can't reach this computer's sound settings.
  no_player: No player on this computer can do that right now.
  no_locker: I found nothing that locks this screen. You can name a lock command in the settings.
