# Understood once at start-up, and not acted on, so that the first real request waits for no grammar to be built.
rehearsal: [turn on the light, remind me at seven to eat, what is the weather, add milk to the list, who are you]
# Regular expressions for a whole request, in lower case and without punctuation.
say_again: '(?:sorry |please |can you |could you )*(?:say (?:that|it) again|repeat(?: that)?|what did you say|come again|pardon)(?: please)?'
what_was_done: 'what (?:did you (?:just )?do|have you (?:just )?done|was the last thing you did)(?: just now)?'
thanks: '(?:ok |okay |great )?(?:thanks|thank you|cheers)(?: a lot| very much| so much)?'
replies:
  last_done: "This is what I last did: {deeds}"
  welcome: You're welcome.
  not_understood: I heard "{text}", but I don't know what to do with that.
  not_understood_because: I heard "{text}". {problem}
  not_understood_private: I don't know what to do with that.
  empty: I didn't catch that.
  too_long: That is too long for me. I take up to {limit} characters.
  busy: I have too many requests at once. Please try again in a moment.
  malformed: 'A request is plain text, or JSON such as {{"text": "lights off"}}.'
  broken: Something went wrong on my side. Please check whether it was done.
  dropped: Okay, I won't.
  nothing_asked: I'm not waiting for an answer.
  expired: That question has lapsed, so I did nothing. Please ask again.
  which_words: Did you say "{first}", or "{second}"?
  taken_back: I've put that back as it was.
  not_taken_back: What I did before still stands.
  cut_short: I had to stop in the middle of that. Please check whether it was done.
  closing: I'm restarting. Please try again in a moment.
  say_pin: Say your PIN to confirm.
  wrong_pin: That isn't the PIN. Please try again.
  pin_blocked: There were too many wrong PINs. I won't unlock by voice for a while.
  no_pin: No PIN has been set, so I can't do that by voice.
