rooms: [
  客厅, 餐厅, 厨房, 卧室, 主卧, 主卧室, 次卧, 客房, 儿童房, 书房, 办公室, 卫生间, 洗手间, 浴室, 厕所, 玄关, 走廊, 过道, 楼梯,
  阳台, 露台, 衣帽间, 洗衣房, 储藏室, 地下室, 阁楼, 车库, 花园, 院子,
]
generic: [灯, 灯光, 开关, 继电器, 插座, 风扇, 窗帘, 门, 窗, 窗户, 锁, 门锁, 阀门, 按钮, 传感器, 温度, 湿度, 电量]
parts: {
  temperature: 温度, humidity: 湿度, illuminance: 光照, pressure: 气压, power: 功率, energy: 用电量, battery: 电量,
  soil moisture: 土壤湿度, contact: 门磁, occupancy: 人体感应, presence: 人体感应, smoke: 烟雾, water leak: 水浸,
  child lock: 童锁, light: 灯, fan: 风扇, switch: 开关, cover: 窗帘, climate: 温控器, lock: 锁, left: 左, right: 右, center: 中,
}
garage_door: 车库门
light_name: "{name}"
patterns:
  light: 灯|燈|照明
  garage: 车库.{0,3}门|車庫.{0,3}門|卷帘门|卷闸门
  gate: (大|院|院子|铁|伸缩|栅栏|电动|平移)门|大門|道闸|闸门
  door: (前|后|侧|入户|防盗|单元|房)门|门锁|门禁|开门|开锁
  beside_a_door: 摄像|门铃|窗帘|风扇
  window: 窗
  fan: 扇
  setting: 重启|重置|恢复出厂|童锁|儿童锁|固件|配对|指示灯
in_room: "{room}的{name}"
examples:
  brightness: 把{name}调到50%
  on: 打开{name}
  open: 关闭{name}
  locked: 锁上{name}
  setpoint: 把{name}调到{number}度
  activity: 启动{name}
  press: 按下{name}
  sensor: "{name}是多少"
  binary_sensor: "{name}是什么状态"
