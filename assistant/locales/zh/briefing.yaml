sentences:
  briefing:
    - "[给我][播报|播放|读][一下][今天的|今日|每日|早间](简报|早报)"
replies:
  opening: 今天是{date}。
