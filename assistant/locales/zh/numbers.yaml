spaced: false
clipped: true # a last digit with no scale takes the next scale down
ones: {零: 0, 〇: 0, 一: 1, 二: 2, 两: 2, 兩: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9}
teens: {}
tens: {十: 10, 一十: 10, 二十: 20, 三十: 30, 四十: 40, 五十: 50, 六十: 60, 七十: 70, 八十: 80, 九十: 90}
compound: "{tens}{ones}"
in_compounds: {}
scales: {百: 100, 千: 1000, 万: 10000}
article: [一]
link: [零]
point: [点, 點]
and_a_half: [又二分之一]
minus: [负, 零下]
alone: {半: 0.5, 一个: 1, 两个: 2, 俩: 2}
thousands_mark: ","
never_after_decimals: [十, 分, 刻] # 七点三十 is a time
not_numbers: [百分, 百叶, 千瓦, 千米, 千克]
