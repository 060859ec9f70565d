courtesy:
  before: 你好, 嘿, 喂, 那, 请问, 麻烦[你], 请你, 你, 能不能, 可不可以, 可以, 能, 我想, 我要
  anywhere: 请, 帮我, 给我, 帮忙, 一下, 嗯
  after: 吧, 啊, 呀, 呢, 好吗, 好不好, 行吗
  after_free_text: 谢谢
contractions: {}
as_written: TV
"yes": 是, yes, 是的, 对, 对的, 好, 好的, 行, 可以, 确认, 确定, 没错, 没问题, 要, 当然, ok, 同意
"no": 不, no, 不是, 不对, 不要, 不用, 不行, 不好, 不可以, 别, 否, 取消, 停, 都不[是|要], 先不, 等等, 不确定
beside_an_answer: 吧, 啊, 呀, 了, 谢谢, 请, 嗯, 哦, 那
never_mind: "[还是]算了, 当我没说, 没事了"
never_mind_after_a_request: 不用了, 还是不要了
both: 两个[都|都要], 两个都(开|关)
all_of_them: 都, 都要, 全部, 全都, 所有[的], 全屋
the_nth: ["第一[个], 前者, 前一个", "第二[个]", "第三[个]", "第四[个]"]
the_last: 最后[一个], 后者, 后一个
stands_for_a_noun: (?!)
and: 和|跟|还有|[、，]
joint: '[，。？,?] ?(?:顺便|另外|并且)?|，?然后|顺便' # between a question and a command
digits: [[幺, "1"]]
replies:
  nothing_dropped: 好的，我没有做任何改动。
  still_stands: 好的。刚才的操作仍然有效，说“撤销”可以取消。
