sentences:
  briefing:
    - "[give me|read [me]|play|start|what is|what's] [my|the|today's] [morning|daily] briefing"
    - "brief me"
    - "tell me about my day"
replies:
  opening: It's {date}.
