rules:
  news_ask: "[给我|帮我](播报|播放|读|念|说|看|讲|我想听|我要听)[一下]"
  news_word: "(新闻[头条]|头条[新闻]|要闻)"
sentences:
  get_news:
    - "[<news_ask>][今天|今日|最近|最新][的][有什么|有啥|有哪些|有没有|有]<news_word>[是什么|有哪些|吗]"
    - "[<news_ask>|有什么|有没有|有](关于|有关|来自){topic}的[最新]<news_word>[吗]"
    - "(<news_ask>|有什么|有没有){topic}[的]<news_word>[吗]"
replies:
  service: 新闻源{name}
  headline: "{title}。"
  from: "{name}：{headlines}"
  none: 现在没有新闻。
  none_about: 你的新闻源里没有关于{topic}的内容。
  few_words: 请用一两个词说出主题。
