examples:
  - turn on the kitchen light
  - make the floor lamp blue
  - is the front door locked?
  - close the bedroom blind in ten seconds
replies:
  welcome: This is a simulated home, and you are in the living room. Ctrl-D ends it. Try typing
  speak: Or say "hey Jarvis", and then your request.
