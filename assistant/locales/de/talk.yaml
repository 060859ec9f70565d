courtesy:
  before: hey, hallo, ok, okay, also, und, alexa, jarvis, computer, (kannst|könntest|würdest) du [mir], ich möchte
  anywhere: bitte, mal, doch, äh, ähm, kurz, denn, eigentlich
  after: jetzt, danke [schön], für mich
  after_free_text: bitte
contractions: {gibts: gibt es, wirds: wird es, ists: ist es}
as_written: TV
"yes": ja, yes, jawohl, jo, jep, klar, sicher, ok, okay, genau, richtig, stimmt, gern[e], natürlich, bestätig(e|t|en), mach (das|es), tu (das|es), in ordnung, einverstanden, auf jeden fall
"no": nein, no, nee, ne, nö, nicht, lieber nicht, doch nicht, stop[p], abbrechen, abbruch, falsch, auf keinen fall, keine[s|n|r] [davon], warte, jetzt nicht
beside_an_answer: bitte, danke, äh, ähm, na, dann, also
never_mind: vergiss (es|das), lass (es|mal|gut sein), schon gut, [ist] egal
never_mind_after_a_request: doch nicht, lieber nicht, (nein|warte) (abbrechen|stopp)
both: "[alle] beide[s]"
all_of_them: alle[s], überall, in allen [räumen], im ganzen haus
the_nth: ["[der|die|das|den] erste[n|s|re]", "[der|die|das|den] zweite[n|s]", "[der|die|das|den] dritte[n|s]", "[der|die|das|den] vierte[n|s]"]
the_last: "[der|die|das|den] letzte[n|s|re]"
stands_for_a_noun: (?!)
and: " und |,"
joint: '[,?.]? und(?: dann)? |[,?.] ' # between a question and a command
digits: []
replies:
  nothing_dropped: Gut. Ich habe nichts geändert.
  still_stands: Gut. Das Letzte bleibt bestehen. Sag „rückgängig“, um es zurückzunehmen.
