sentences:
  briefing:
    - "[gib mir|lies mir|starte|spiel] [mein|meinen|das|den] (briefing|morgenbriefing|tagesüberblick) [vor]"
    - "wie sieht mein tag aus"
replies:
  opening: Heute ist {date}.
