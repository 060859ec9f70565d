names:
  Living room: 客厅
  Kitchen: 厨房
  Bedroom: 卧室
  Hall: 玄关
  Ceiling light: 吸顶灯
  Floor lamp: 落地灯
  TV: 电视
  Thermostat: 温控器
  Coffee machine: 咖啡机
  Window: 窗户
  Bedside lamp: 床头灯
  Blind: 百叶窗
  Fan: 风扇
  Front door: 前门
  Vacuum: 扫地机
examples:
  - 打开厨房的灯
  - 把落地灯调成蓝色
  - 前门锁了吗？
  - 十秒后关闭百叶窗
replies:
  welcome: 这是一个模拟的家，你在客厅。按 Ctrl-D 退出。可以试着输入
  speak: 也可以先说“hey Jarvis”，再说出你的请求。
