# The words of requests to devices. docs/languages.md says what each meaning does.
spelling:
  gap: " "
  symbols: {"&": " and "}
  letters: {}
  beside_numbers: '\bnumber (?=\d)' # left out
  respellings:
    - ['^can (?=the .* (do|show|handle)\b)', "does "] # what it is able to do, and no polite command
    # The apostrophe alone tells "the light's on" from a command.
    - ["^((?:the|my|our) [\\w ]+)['’]s (?=(?:still |already )?(?:on|off|open|shut|clean|up|down|too|so|a bit)\\b)", '\1 is ']
  endings: [s]
  compound_links: []
  sounds: [[ph, f], ["ck|ch|q|c(?![eiy])", k], ["c|z", s], ["ee|ea|ie|ey|y", i], [ou, o], ['([a-z])\1', '\1']]

places:
  floor: "{} (floor|level|storey|story)"
  ordinals: ["(first|1st) {}", "(second|2nd) {}", "(third|3rd) {}", "(fourth|4th) {}"]
  outdoors: outdoor, outdoors, outside, exterior, external
  in_the_open: porch, patio, garden, yard, backyard, terrace, balcony, deck, driveway, lawn
  indoors: indoor, indoors, inside, interior, internal
  synonyms:
    - living room, lounge, sitting room, front room, drawing room, living area
    - hall, hallway, corridor
    - entry, entrance, entryway, foyer
    - entry, front
    - porch, front porch
    - patio, back patio
    - backyard, garden, back garden, yard
    - office, study
    - kitchen, kitchenette
    - bathroom, washroom, restroom, bath, toilet, loo
    - master bedroom, main bedroom, primary bedroom
    - bedroom, bedrooms
    - downstairs, ground floor, lower floor, lower level, bottom floor
    - upstairs, top floor, upper floor, upper level
    - first floor, 1st floor
    - second floor, 2nd floor
    - third floor, 3rd floor
    - basement, cellar
    - rooftop, roof

meanings:
  # Words that change nothing
  article: the, so (the|my), teh, da, a, an, my, our, some, this, that, these, those
  article follows_a_verb: the, our, my
  prep: into, of, for, with, around, through, throughout, across, about, near, as
  prep within: in, within, located in
  filler: >-
    now, right now, right away, straight away, immediately, at once, asap, just, quickly, quick, already, currently, still,
    at the moment, presently, current, um, uh, er, erm, hmm, oh, ah, well, so, ok, okay, alright, hey, hi, hello, yo, yes,
    yeah, (hey|ok|okay) google, alexa, olly, ollie, siri, jarvis, google, assistant, thanks [a lot|so much], thank you [very much|so much], many thanks, quick question, cheers, me, us, you,
    for (me|us), go ahead [and], maybe, perhaps, really, very, quite, kind of, sort of, pretty, rather, even,
    favo(u|)rite, new, smart, setting[s], value, state, percentage, amount, nice, lovely, good, great, dear, buddy, mate, for [a|the] (movie|film),
    if you (can|could|would|dont mind|please), if possible, ones, the one[s], i dont like this (song|track), only, simply, do, be, been, being, there, instead, something,
    possibly, right then, hold on, listen, look, excuse me, hey there, good morning, ok then, things, guys, man, bro, dude, friend, sir, echo, cortana,
    pda, amazon, for us all, please and thank you, real quick, fast as you can, instantly, promptly, directly, properly, gently, slowly,
    gradually, softly, kinda, bit of, type, kind, variety, option, feature, effect, atmosphere, beautiful, pleasant, own, personal,
    wifi, bluetooth, digital, electrical, electronic, automated, intelligent, appliance, equipment, all right,
    to (read|see|work|sleep|relax|study|cook|eat), for (dinner|reading|the party|bed|sleeping|relaxing),
    robotic, automatic, electric, wireless, device, unit, system, connected, available, shade of, tone, tint, ambience,
    ambiance, function, for now, anymore, philips, for a while, for the night, to wake [me] up, isnt it, badly, desperately, urgently, else, than (it is|they are) [now], the way i like it, for (breakfast|lunch), tones, glow, shine, vibe[s], for (movie|nap|story) time, for me and my (wife|husband|guest[s]|friend[s]|family|partner), computer please, ola, oly, olli, little (buddy|friend|guy),
    for [a|the|my|our|some] [romantic|nice|quiet|cozy] (dinner|meal|nap|sleep|guest[s]|friend[s]|visitors|family|baby|kids|wife|husband|party|movie|film|date|studying|work|meditation|mood),
    for (me|us) to (read|see|sleep|drink), for [a] change, for (movie|date|game) night, over there, mine, exactly, actual, existing, present, overall, general, insight,
    [answer|say|reply] [with|only] yes or no, than (this|that|now|before), ambient, wall
  filler both: both
  filler repeats: again, once more
  praise: nice, lovely, good, great, beautiful, pleasant, pretty
  thanks: thanks [a lot|so much], thank you [very much|so much], many thanks, cheers
  errand: go, take, grab, send, serve, cook, pour, add, choose, pick, select, convert, try, fetch, tell, ask, go and, lets, let us
  figurative: lighten up, slow down, speed up, faster, slower, warm up, cool down, cool off, blackout, go dark
  indefinite: a, an, a [quick|good] (vacuum|clean|hoover|sweep)
  fetches: >-
    get, get some, get the, have, have the, take, grab, send, bring, fetch, serve, pour, add, try, choose, select, want, need, move, drop, throw, use,
    replace, change, swap, give, pull, put, stick, (i|we) [really|just] prefer, go, hit, knock, provide, supply, quit, finish, pick
  recipient: me, us, for (me|us), my, give me
  made: make, fix, cook, whip [me|us] up, ready, coffee (ready|going|brewing|made|started|brewed)
  lacks: need[s], we [really|just|do] (need|require), we could (use|do with)
  duty: (i|we) [really|just] need to
  moves: pick, move, lift, drop, take, raise up, slide, pull, throw
  travels: go, get, run, move, running, going
  article ends: get the, have the, order the, cause the
  subject: you
  adjective: dim, dull
  intensifies: so, very, really, quite, pretty, rather, kinda, kind of, sort of
  happens: dim, brighten, darken, fade, increase, decrease, drop, pause, resume, unlock
  unnamed: something, ones, the one[s]
  adjusts: set
  states: is, are, (i|we) [have] left
  locates: "on, off, up, down"
  points: thats, that is, this is
  says_color: >-
    (different|another|random|other|any|new) [light|lighting] (colo(u|)r[s]|hue), (party|disco) lighting,
    (warm|warmer|soft|softer|cozy|cosy|cool|cooler|dark|darker|bright|brighter|lighter|fun|funky|party|disco|festive|happy|cheerful|vibrant|lively|crazy|fancy|next) colo(u|)r[s]
  ends: some
  bought: a vacuum, a hoover, new, bulb[s], light bulb[s]
  after_color: shade
  dummy: it, this, that
  filler describes: back, mode, status, reading, mood, other, first, right
  filler describes numbered: scene
  polite: >-
    please, pls, plz, kindly, (can|could|would|will) (you|u|we), would you mind, mind, do you mind, help me [to], lets, let us,
    why dont you, be so kind as to, do me a favo(u|)r [and], i was wondering if you could, is it possible to, are you able to,
    (id|i would) (appreciate|like|love) it if you [could|would], be a (dear|pal|love|star) [and], i would be grateful if you [could], would it be possible to,
    feel free to, you can, you may, you should, can i ask you to, go and, come on, if you dont mind,
    any chance you (can|could), do you think you could, (can|could) the, it would be (great|nice) if you [could]
  verb: >-
    turn, tun, tern, switch, swith, swich, set, put, make, change, adjust, alter, modify, get, bring,
    flip, flick, move, give, let, have, go, send, tell, ask, use, apply, shift, crank, bump, pump, roll, pull, wind,
    switch up, mix up, pop, knock, stick, throw, chuck, hit, slide, nudge, kick, dial, jack, ramp, tweak, swap, transform, reset, configure, regulate,
    supply, produce, create, fetch, render, arrange, command, instruct, order the, cause the, allow, amp, set the mood (with|to), replace, cycle [through], tone, turn it to,
    add, cook, pour, serve, whip [me|us] up, grab, convert, program, select, choose, pick, provide, fix, take, update, try, show me some, do me
  verb ongoing: turning, switching, setting the, making, changing, putting, getting, adjusting
  ongoing: running, working, brewing, preparing, starting, opening, closing, shutting, locking, unlocking, dimming, lowering, raising, stopping
  verb wants: >-
    (id|i would) like to see, (i|we) (want|wanna) [to] see, i feel like (having|drinking), should go, (i|we) could (really|sure|do with a|go for) [use|do with|go for], (lets|let us|let me) have, i wish (it|the light[s]|the room) (was|were), (would|will) be (nice|great|good|lovely|perfect),
    (i|we) (would|d) (enjoy|appreciate), (i am|im) ready to have, how about making, could be, must be, (has|have) to be, please give,
    (i|we) [really|just|now|do] (want|need|wanna|require|would like|would love|would prefer|could use|could do with|prefer|fancy|wish for|desire) [you] [to] [have],
    (id|wed) (like|love|prefer) [you] [to] [have], (can|could|may) (i|we) [please] (have|get), need[s], want, should be,
    need[s] to be, [it is|its] time (to|for), get the, get some, have the, give me, how about (some|a),
    (i am|im) (craving|in the mood for|dying for|in need of|ready for), i think (i|we) (need|want), i will (have|take), ill (have|take), i feel like
  verb wants ensure: make sure [that], ensure [that], see to it that
  verb only_with=light: paint, rotate
  verb dials: turn, crank
  verb sends with_off=start: send
  verb past: turned, switched, changed, put to, adjusted, made
  aside: >-
    (i|we) (have|need|want|wanna|feel|got|gotta|must|spilled|spilt|dropped|lost|finished|woke|will be), ive, (i|we) (need|want|have) to, i am, im, we are,
    i forgot, (i|we) just (woke|got|came|finished|spilled),
    it is, its, there (is|are), theres, it (feels|looks), (i am|im) feeling, so (the|my|everyone), my (eyes|head|phone|laptop|baby|wife|husband|son|daughter|friends|guests) (is|are|hurt[s]|need[s]|want[s]),
    the (baby|kids|children|guests|sun) (is|are), to (save|help|watch|find|wake|keep me|get me|match|suit)
  hearsay: written, quote, quoting, titled, called, named, said, says, saying, told, telling, asked, asking, wrote, writing, email, text, tweet, post, message, remind, reminder, note, gonna, will, would, might, should, could, must, whoever, who
  reason: >-
    good night, [its|it is] (bed|sleep|sleeping|nap|movie|party|dinner) time, time (to|for) (sleep|bed|go to (bed|sleep)|wake up|get up), (i|we) (want|need|would like) to (sleep|rest|relax|read|nap|go to (bed|sleep)),
    were (leaving|going|heading|done|back|home), (i|we) [just] (got|came|arrived) home, (its|it is) [getting|too] late, set the mood and,
    so [that] (i|we) can (see|read) better, it hurts, (its|it is) bright enough, (i am|im) (studying|cooking|working), (i|we) (want|need|would like) to watch [a|the] (movie|film|show),
    as (i am|im|we are), [as] (i am|im|we are) (going|heading) out, i just (woke|got) up, why is it so (dark|bright), i (forgot|left) (it|them) [on], (i am|im) in bed, because, cause, since, so [that] (i|we), so that, as (i|we|it), (i am|im|we are) (going|leaving|off|heading|trying|about|home|back|ready|done|tired|sleepy|reading|watching)

  # Joining and correcting
  and: and, then, and then, and also, as well as, plus, after that, along with, while turning, afterwards, finally
  and but: but
  also: also, too, as well, likewise, [do the] same (for|in|with)
  also ask=state: (what|how) about
  except: except [for], apart from, but not, other than, excluding, besides, aside from, save for, with the exception of, instead of, rather than, not the
  not: not, dont, do not, never, no need [to|for], no longer, shouldnt, mustnt, without, nor, neither, stop (turning|switching)
  not keeps: keep, leave
  if: if, in case, only if
  correct: no, nope, no wait, wait, sorry, i mean, i meant, i said, actually, or rather, make that, oops, correction
  beyond: >-
    today, tomorrow, tonight, yesterday, later, soon, morning, afternoon, evening, night, noon, midnight, sunset, sunrise, dusk,
    dawn, daily, am, pm, oclock, second[s], minute[s], hour[s], day[s], week[s], when, whenever, unless, until, till,
    after, before, while, once, always, usually, monday, tuesday, wednesday, thursday, friday, saturday, sunday, or, why, doesnt, didnt, wont, cant, cannot, isnt, arent,
    go (get|for|grab) [a|some] (coffee|tea), let (me|him|her), (too|so|very) close, close (to (the|my)|by me|enough), (i will|ill) have to, (look|sound)[s] (good|nice|great|lovely|fine|better), (all|nice and) clean, clean as,
    is it (ok|okay|alright|all right|fine|time) (to|if), do you want, do (i|we) need to, [just] (kidding|joking), bedtime, (everything|anything) else, (up|down) there, [i] (cant|cannot|can not) (hear|see) you, next (time|month|year|weekend), weekend[s], eventually, they (turn|switch|put|open|close|make|dim|start|lock|unlock|clean),
    (thanks|thank you) for, you make (good|great|nice), (i am|im) cool, add [some] coffee, (coffee|latte|espresso|cappuccino) (to go|with me|with us|at mine), drop (me|us) [off], stop at the, run (a|the) red, (give (it|me|us|them)|at) the green light, play with, add a (vacuum|hoover), shortly, momentarily, from amazon, near (me|us|here), nearby, out of, how (do|can|to|should|would)

  # Targets
  all: all, every, each, entire, whole
  everywhere: everywhere, house, home, flat, apartment, household, (all [the]|every|each) room[s], place, anywhere, condo
  homeward: home, back
  here room: room[s]
  here: here, [the] room (i am|im|we are) in, this (room|area|space|place), (down|up|over) here, area, where i am
  it: it, them, they, that, this, those, these, that one
  thing=everything: everything, [all] [the] devices, anything
  thing=light: light/lights, /lighting, /lightings, /illumination, bulb/bulbs, light bulb/light bulbs, light switch, hue light/hue lights, lite/lites, /lightning[s] in, /house hold lights
  thing=light action=off stays: /no [more] light[s], /(i|we) dont (need|want) [the|any] light[s], /(i|we) dont need [the|any] light[s] on, /remove [the] light[s], /get rid of the light[s], /dont need [the|any] light[s], /enough light, /no need for [the|any] light[s], /i no longer need [the] light[s]
  thing=light action=decrease stays: /mood light[ing|s]
  thing=light narrow: lamp/lamps, led/leds
  thing=switch: switch/switches
  thing=plug word=plug: plug/plugs, socket/sockets, outlet/outlets, power (point|socket|outlet|plug)
  thing=fan: fan/fans
  thing=covering: cover/covers, /window coverings
  thing=blind: blind/blinds, shade/shades, window blind/window blinds, /window shades
  thing=shutter: shutter/shutters
  thing=curtain: curtain/curtains, drape/drapes
  thing=awning: awning/awnings
  thing=window: window/windows
  thing=door: door/doors
  thing=garage: garage door/garage doors, garage
  thing=gate: gate/gates
  thing=lock: lock/locks, deadbolt, door lock/door locks
  thing=valve: valve/valves, water, tap/taps, faucet/faucets, water supply
  thing=climate: thermostat/thermostats, climate control, hvac
  thing=climate suggests=heat: heating, heat, central heating, furnace
  thing=climate narrow suggests=heat: heater/heaters, radiator/radiators
  thing=climate narrow word=ac suggests=cool: ac, air con, air conditioner, air conditioning
  thing=media: player/players, media player/media players
  thing=media music: music, audio, playback, media, tune[s], podcast, the show, video, movie
  thing=media music numbered: song, track, episode, channel
  thing=speaker: speaker/speakers, stereo
  thing=tv word=tv: tv/tvs, television/televisions, telly
  thing=vacuum word=vacuum: vacuum/vacuums, vacuum cleaner, hoover, roomba, cleaner, robovac, vac, rumba, romba, roomba robot, vacum, vacume, dust (buster|cleaner), (floor|carpet) cleaner, vacuum machine, cleaning machine, sweeper, cleaning robot, vaccum, irobot, vacuum bot
  thing=vacuum word=vacuum wanted: cleaning, vacuuming, hoovering, cleanup, sweeping, (cleaning|vacuum) cycle, auto[matic] (cleaning|clean), (house|floor|home) (cleaning|cleanup)
  thing=vacuum: robot, bot
  thing=button: button/buttons
  thing=sensor: sensor/sensors, detector/detectors, thermometer, meter
  word=coffee: (coffee|espresso) (machine|maker|pot|brewer), percolator
  only_with=coffee: >-
    [1|2|3|4|5|6] (cup[s]|mug[s]|shot[s]|pot) [of], fresh, strong, black, regular, usual, double, large, small, filter, mild, sweet,
    decaf, milk, sugar, (cream|milk) and sugar, sugar and (cream|milk), hot and (strong|fresh), nice and (hot|strong), another, (medium|large|small|big) cup [of], french, italian, colombian, roasted, cuppa, plain, quality, cream, no (milk|sugar), without (milk|sugar), drink, ready, [1|2|3] (sugars|spoon[s] of sugar), for (2|3|4) [people], extra (strong|hot), instant, irish, turkish, vanilla, caramel, hazelnut, chocolate, creamy, big, brewed, arabica, freshly [brewed|ground], tasty, delicious, roast, maker, machine, batch
  word=coffee wanted: >-
    [one|morning|hot|dark|warm|iced|cold|light|medium] [black|strong|fresh] (coffee[s]|espresso|expresso), (2|3|4) (coffees|espressos), (morning|usual) (brew|cup [of coffee]), java, hot cup of coffee, mocha,
    fresh pot, (dark|light|medium) roast, flat white, macchiato, coffe, cafe (latte|au lait), latte, cappuccino, americano, cup of joe, caffeine, coffee (ready|going|brewing|made|started|brewed|cup)
  thing=vacuum word=vacuum action=start stays: (cleaning|vacuuming) time, a [quick|good] (vacuum|clean|hoover|sweep), use the (vacuum|roomba|hoover) [cleaner]
  word=coffee action=start stays: coffee time, start brewing, (heat|warm) up [some|the|my] coffee, (set|warm|heat) up (the|my) (coffee|espresso) [machine|maker], [its|it is] time for [a|some|my] coffee
  from_a_menu: >-
    latte, cappuccino, americano, mocha, macchiato, flat white, cafe (latte|au lait), large, small, double, [1|2|3|4|5|6] shot[s] [of],
    milk, cream, sugar, (cream|milk) and sugar, roast, (dark|light|medium) roast, (medium|large|small|big) cup [of], (iced|medium) coffee
  word=kettle: kettle
  word=kettle wanted: "[cup of] tea"
  word=irrigation switches: irrigation, sprinkler[s], sprinkler system, watering
  word=irrigation action=open stays switches: (water|start watering) the (lawn|grass|plants|garden)
  word=back: rear
  word=ceiling: ceiling, overhead, main
  word=exhaust: exhaust, extractor, extraction, vent
  word=fridge: fridge, refrigerator
  word=bedside: bedside, nightstand, (by|beside|next to) (my|the) bed, bedside table
  word=washer: washer, washing machine
  word=computer: computer, pc
  only_with=vacuum: floor[s], under the (sofa|couch|table|bed), spill, (i|we) [just] (spilled|spilt|dropped), dirty floor[s], ground, surface[s], (pet|dog|cat) hair, round, routine, process, mopping, carpet[s], rug[s], dust, dirt, mess, crumbs, (a|the|your) cycle, your (magic|job|thing|work), its (job|thing)

  # Actions
  action=on prep: "on"
  action=on: activate, enable, power (on|up), fire up, boot [up], engage, energi(s|z)e, plug in, give power, connect, power (the|my), restore power
  action=on setting=brightness: illuminate, enlighten, light up, let there be light, shed [some] light, lit (the|up), light the
  action=off: "off, deactivate, disable, power (off|down), shut (off|down), kill, cut [off], extinguish, douse, disconnect, unplug, turn of, switch of"
  action=off with_decrease=off: to off
  action=off setting=brightness: i want darkness, in darkness, (completely|totally) dark, blackout, go dark, (total|complete) darkness
  action=off only_with=light: out, blow out
  action=toggle: toggle
  action=start: start, start up, run, running, begin, launch, deploy, operate, wake [up], loose, send out, initiate, working, brew, brewing, prepare, preparing, boil, starting, kick off, trigger, to work, unleash, should (start|run), let loose, get to work
  action=start needs_subject: going
  needs_subject: up, down
  action=stop only_with=vacuum: cancel, abort, [thats|that is] enough
  action=stop: stop, halt, end, cease, quit, finish, stop playing, stopping
  action=open: (pull|draw) back, open, opening, open up
  action=open only_with=awning: extend, roll out
  action=close only_with=awning: retract, roll in
  action=open own_object: water
  thing=covering action=open stays: /let (some|the) (sun|sunlight|daylight) in, /let in (some|the) (sun|sunlight|daylight)
  with_increase=close: close, shut
  action=close: close, shut, closing, draw, shutting
  action=lock: lock, lock up, secure, bolt, locking
  action=unlock: disengage, unlatch, unlock, unbolt, unlocking
  action=play: play, resume, unpause, continue, keep playing, (start|resume|continue) playing, carry on
  action=pause: pause, pause (whats|what is) playing, pausing, on (hold|pause)
  action=next: (change|switch) (the|this) (song|track), next [one], skip [ahead|forward], skip (this|to the next) [one]
  action=previous: previous [one], skip back[wards], last (song|track), (song|track) before [this [one]], start (the|this) (song|track) over, back (a|one) (song|track), prior, replay, rewind
  action=previous vague: go back [one]
  action=dock vague: park, [return|go back|back] to [the|its|your] station, head [back] to [the|its|your] (base|dock|charger|station), recharge, charge, (go|return|come|back) home, return
  action=repeat: restart, repeat
  action=mute: mute, silence, on mute
  action=unmute: unmute, off mute
  action=start only_with=vacuum: do (your|its) (job|magic|thing|work)
  action=clean: clean, clean up [a (bit|little)], vacuum, hoover, sweep, mop, tidy [up], suck (up|out), (get rid of|remove|pick up|suck) [all] [the|this] (dust|dirt|crumbs), (do|start) [the|some] (cleaning|vacuuming|hoovering), do the (floor|carpet)[s]
  action=dock: >-
    dock, (back on|on|in|back in) (the|its) (base|dock|charger), [return|go back|back] to [the|its|your|his|her] [home|charging] (base|dock|charger|base station|docking station|charging station)
  action=press: press, push, click
  action=increase vague: to [the] next level, next level
  action=increase only_with=light: better
  action=increase: to [a|the] (higher|upper) level, up, increase, raise, higher, boost, lift, increment, enhance, amplify, increasing, raising, stronger, upwards, intensify, elevate, improve, strengthen, heighten
  action=decrease only_with=light: go easy on
  action=decrease: to [a|the] lower level, down, decrease, lower, reduce, drop, lessen, diminish, lowering, decreasing, reducing, softer, soften, weaker, tone down, mellow, subdue, downwards, ease, cut (down|back)
  action=increase setting=brightness: add [some] brightness, brighten, lighten up, brighter, lighter, lighten, brightening
  action=decrease setting=brightness: cut the brightness, dim, dimmer, dime, darken, darker, dimming, fade, dull, duller
  action=increase setting=volume: louder
  action=decrease setting=volume: quieter, quieten, quiet down
  action=increase setting=temperature: warmer, hotter, warm up, heat up
  action=decrease setting=temperature: cooler, colder, cool down, cool off
  action=increase setting=speed: faster, speed up
  action=decrease setting=speed: slower, slow down
  action=increase setting=brightness past: brightened
  action=decrease setting=brightness past: dimmed
  action=decrease past: lowered, reduced, decreased
  action=increase past: raised, increased
  action=close past: closed, drawn
  action=open past: opened
  action=lock past: locked, secured
  action=unlock past: unlocked
  action=play past: playing
  action=pause past: paused
  action=mute past: muted
  action=dock past: docked, charging
  action=clean past: cleaned, vacuumed, hoovered, swept
  action=start past: started, active, activated, enabled, detected, triggered, in use
  effort: stronger, weaker
  more=1: more, further, extra, additional
  more=-1: less, fewer

  # How things are, or should be
  quality=1 setting=brightness: bright, glaring, blinding, harsh, much light, intense
  quality=-1 setting=brightness: dark, gloomy, pitch (black|dark), soft, darkness
  quality=1 setting=volume: loud, noisy
  quality=-1 setting=volume: quiet
  quality=1 setting=temperature: hot, boiling, roasting, warm
  quality=-1 setting=temperature: cold, freezing, chilly, cool
  felt: hot, boiling, roasting, freezing, chilly
  quality=1 too: "[way|far|much] too (strong|high|intense)"
  quality=-1 too: "[way|far|much] too (weak|low)"
  quality=-1 only_with=light: poor, weak, insufficient
  quality=1 setting=speed vague: fast
  quality=-1 setting=speed vague: slow
  too: too, way too, far too, much too
  remark its: its
  remark: it is, heres, this is, thats, that is, it (feels|seems|looks), (its|it is) getting
  remark too: im, i am, i feel, we are, im feeling, i am feeling
  wish=increase setting=brightness: >-
    [i|we] (cant|cannot|can not|can barely|can hardly|dont) see [anything|a thing|well|much|properly], (hard|difficult) to (see|read),
    i (cant|cannot) read, (i am|im) (not able|unable) to see, (light|lighting) is low, lights are low, (is|are|its) dim,
    (not|isnt) bright enough, not enough light, [is] (not|isnt) (well lit|lit enough), [is] (poorly|badly|dimly) lit, too dim
  wish=decrease setting=brightness: brightness is too much, "[is|are] (hurt[s]|hurting|killing|burning|bothering|straining) my eyes, i dont (want|need) (so|this|that) much, (is|are) blinding me, my eyes (hurt|are hurting), not (so|as|that) bright"
  wish=increase setting=volume: "[i] (cant|cannot|can barely|can hardly) hear, (not|isnt) loud enough"
  wish=clean: dirty, a mess, there (is|are) [some] (dust|dirt|crumbs|dog hair|cat hair|pet hair) [everywhere|all over|on the floor|on the carpet], dusty, filthy, messy, need[s] (cleaning|vacuuming|a clean|hoovering)

  # Values
  setting=brightness: brightness, glare, intensity, luminosity, light (level|power|output)
  setting=volume: volume, sound, sound level, loudness
  setting=speed: speed
  setting=position: position
  setting=temperature: temperature, temp, warmth
  setting=setpoint: (target|set|desired) (temperature|temp), setpoint, temperature setting
  setting=color: colo(u|)r[s], hue[s], colo(u|)red, colo(u|)ring, colo(u|)r scheme, shade of the light[s]
  setting=color_temperature: colo(u|)r temp[erature]
  setting=humidity: humidity, humid
  setting=battery: battery, batteries, battery (life|charge|left),  charge (level|left)
  setting=energy: energy, electricity, consumption, energy (usage|use|consumption), kwh
  setting=power: power (usage|use|consumption|draw), watts, wattage
  setting=water: water (usage|use|consumption|meter), meter reading
  setting=water ask=state how: how much water
  setting=mode ask=state what: (what|which) mode
  setting=temperature ask=which: (which|what) room is [the] (warmest|coldest|hottest|coolest)
  setting=motion: motion, movement
  setting=occupancy: occupancy, presence, occupied, anyone, anybody, someone, somebody, person, people
  setting=moisture: moisture, leak[s], leaking, wet, water leak
  setting=smoke: smoke
  word=tamper: tamper, tampered [with], tampering
  setting=pressure: pressure
  setting=air: air quality, co2
  scale: level, power, strength, output
  to: to, onto, (up|down) until
  to clock: at
  by: by
  from: from
  unit=percent: "%, percent, per cent, pct"
  unit=degrees: "°, degree[s], deg"
  unit=celsius: "[°|degree[s]] (c|celsius|centigrade)"
  unit=fahrenheit: "[°|degree[s]] (f|fahrenheit)"
  unit=kelvin: k, kelvin[s], degrees kelvin
  unit=degrees value=0.5: half a degree
  unit=degrees value=1: a degree
  unit=degrees value=2: a couple [of] degrees
  minus: minus
  extent=little: "[a] [little|tiny|wee] bit, [a] little, slightly, a (touch|tad|notch|smidge|shade|step), somewhat, a crack, a (few|couple [of]) (notches|steps|levels|shades), one (notch|step|level)"
  unit=steps: step[s], notch[es], levels
  extent=lot: a lot, much, way, considerably, significantly, lots
  extent=max: as (much|far) as (possible|you can|it goes|they go), max, maximum, maximi(s|z)e, max out, full, highest, brightest, loudest, fastest, full blast, high, fullest, as (bright|high|loud) as (possible|it goes|they go|you can|(itll|theyll|it will|they will|it can|they can) go)
  extent=min: min, minimum, minimi(s|z)e, minimal, lowest, dimmest, quietest, slowest, darkest, as (dim|low|dark|quiet) as (possible|it goes|they go|you can|(itll|theyll|it will|they will|it can|they can) go)
  fully: all the way, fully, completely, totally, entirely, wide
  action=decrease value=50 by: halve, half as
  value=50 by ends: in half
  value=50: half, halfway, medium, mid, middle, moderate
  value=25: low, [a|one] quarter
  value=33: a third, one third
  value=75: three quarters
  mode=heat: (heat|heating) mode, to heat[ing]
  mode=cool: (cool|cooling) mode, cooling, to cool
  mode=auto: auto, automatic mode
  mode=cool quality=-1: cool
  mode=dry: dry mode
  vague: orange, peach, salmon, mint, lime, rose, gold, lavender, lilac, coral, amber, emerald, candle, navy, brown
  color=red: red, reddish, crimson, scarlet, (dark|deep|bright) red, maroon
  color=orange: orange, coral
  color=amber: amber, gold, golden
  color=yellow: yellow, yellowish, (bright|light|pale|soft) yellow
  color=lime: lime [green]
  color=green: green, greenish, (dark|deep|bright) green, emerald
  color=light_green: (light|lighter|pale|soft|pastel) green, mint
  color=turquoise: turquoise, teal
  color=cyan: cyan, aqua
  color=light_blue: (light|lighter|sky|pale|baby|soft|pastel) blue
  color=blue: blue, bluish, blueish, (dark|deep|bright|royal|navy) blue, navy
  color=purple: purple, violet, indigo
  color=lavender: lavender, lilac, light purple, pastel
  color=magenta: magenta, fuchsia
  color=pink: pink, rose, (hot|light|soft) pink
  color=peach: peach, salmon
  color=brown: brown
  color=white: white, whiter, normal [colo(u|)r], (plain|pure|bright) white
  color=candlelight: candle, candlelight
  color=warm_white: (warm|soft) white, warm, (warm|warmer|soft|softer|cozy|cosy) (colo(u|)r[s]|tone[s]|hue|shade)
  color=neutral_white: neutral [white], natural [white]
  color=cool_white: (cool|cold) white, cool, cold, (cool|cooler) (colo(u|)r[s]|tone|hue|shade)
  color=daylight: daylight [white]
  color=different: >-
    (different|another|random|other|any|new) [light|lighting] (colo(u|)r[s]|hue|shade), colo(u|)rful, different, random,
    (dark|darker|bright|brighter|lighter|fun|funky|party|disco|festive|happy|cheerful|vibrant|lively|crazy|fancy|next) (colo(u|)r[s]|hue[s]), (party|disco) (mood|lighting)
  color=amber mood only_with=light: cozy, cosy, cozier, cosier, relaxing, relaxed, soothing, calm, calming, comfortable, comfy, peaceful, chill
  color=warm_white only_with=light: something (warm|warmer|hot)
  color=cool_white only_with=light: something (cool|cooler|cold)
  color=different only_with=light: a (darker|lighter|brighter) one
  color=pink mood only_with=light: romantic, sexy
  color=different mood only_with=light: fun, funky, festive, cheerful, vibrant, lively, exciting, interesting

  # Questions
  is: there (is|are), is, are, was, were, has, have been, does, did, do (i|we) have, got
  ask=whether: >-
    should (i|we), do (you|i|we|they|the|my), whether, (see|check|know|ask|tell me|find out|wonder|wondering|confirm|verify|do you know|i want to know|id like to know) (if|whether|that), (did|have) (i|we|you) [leave|left|remember to],
    (is|are) it true that
  auxiliary: does, did, has, have been, got, should (i|we), do (you|i|we|they|the|my), (did|have) (i|we|you) [leave|left|remember to]
  ask=state: >-
    check [on], tell me, show [me], report, read [me|out], (i want|id like|i would like|i need) to know,
    let me know, do you know, where, wheres, (status|state) of, status, find out, look up
  ask=state what: what, whats
  ask=state how: how, hows, how (much|far)
  untested: was, were, been, have been, should (i|we), only, opening, closing
  untested asked_only: going to
  some: a, an, some
  ask=which: which, (list|name) (all|the), what (are|is) all, which ones, (which|what) rooms [have]
  ask=state either: on or [is it] off, off or [is it] on, open or (closed|shut), up or down, closed or open, locked or unlocked, unlocked or locked
  ask=count: how many, count, number of
  ask=any: any, anything, (is|are) there [any], anywhere
  above: above, over, (more|higher|greater) than
  above setting=temperature: (warmer|hotter) than
  below: below, under, (less|lower) than
  below setting=temperature: (colder|cooler) than
  condition=offline: offline, unavailable, unreachable
  condition=online: online, reachable
  asked_only: (i|we) [have] left, was, were, i, we, (i|we) (have|got), left, remaining, used, using, use, consumed, consuming, doing, like, showing, say[s], measured, measuring, total, so far, detecting
  verb to set_to: set (to|at)
