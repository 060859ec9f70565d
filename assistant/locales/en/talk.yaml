# Courtesy, and answers to the assistant's questions.
courtesy:
  before: >-
    hey, hi, hello, ok, okay, so, well, oh, and, now, alexa, olly, jarvis, siri, google, assistant, computer,
    (can|could|would|will) you, would you mind, go ahead and, (I want|I need|I'd like|I would like) (to|you to), let's, help me
  anywhere: please, kindly, um, uh, er, erm, just, quickly
  after: now, right now, for me, thanks, thank you, cheers, olly, alexa, jarvis
  after_free_text: please
contractions: {whats: what is, hows: how is, wheres: where is, whens: when is, whos: who is, im: i am, dont: do not, ive: i have}
as_written: what's, it's, don't, i'm, i'd, let's, can't, how's, that's, TV
"yes": >-
  yes, yeah, yep, yup, yea, sure, ok, okay, alright, all right, correct, confirm, confirmed, affirmative, absolutely, certainly,
  definitely, of course, go ahead, go on, go for it, do it, do that, please do, that's (right|correct), I do, I am, I'm sure, proceed,
  (unlock|open|send) it, sounds good
"no": >-
  no, nope, nah, negative, don't, do not, don't do (it|that), cancel [that|it], stop, not now, not really, no way, neither [of them|one],
  none [of them], wrong, wait, abort, absolutely not, certainly not, definitely not, of course not, rather not, better not
beside_an_answer: please, thanks, thank you, um, uh, oh, well, actually, then, sorry
never_mind: never mind [that], forget (it|about it), leave it, don't bother
never_mind_after_a_request: (cancel|scratch|ignore|forget|scrap) that, (no|wait|actually) (cancel [it]|don't|stop|no)
both: both [of them|of those|ones], the two [of them]
all_of_them: all [of them|of those|rooms|three|four], every (one|room), everywhere, the whole house
the_nth: ["[the] (first|former|1st) [one]", "[the] (second|2nd) [one]", "[the] (third|3rd) [one]", "[the] (fourth|4th) [one]"]
the_last: "[the] (last|latter) [one]"
stands_for_a_noun: ' one\b'
and: " and |,"
joint: ',? and then |[,?.]? and(?: also)? |[,?.] (?:also,? )?' # between a question and a command
digits: [['(?<=\d)[ ,]*\boh?\b|^oh(?= \d)', "0"], ['double (\d)', '\1\1'], ['triple (\d)', '\1\1\1']]
replies:
  nothing_dropped: Okay. I've changed nothing.
  still_stands: Okay. What I did last still stands. Say "undo" to take it back.
