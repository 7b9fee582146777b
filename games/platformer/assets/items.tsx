<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="items" tilewidth="16" tileheight="16" tilecount="24" columns="6">
 <image source="items.png" width="96" height="64"/>
 <tile id="0">
  <properties>
   <property name="animation">{
  "idle": {"row": 0, "frames": [0, 1, 2, 3, 4, 5], "duration": 140}
}</property>
   <property name="tag" value="item"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="2" width="14" height="13"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="animation">{
  "idle": {"row": 1, "frames": [0, 1], "duration": 400}
}</property>
   <property name="tag" value="item"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="2" width="14" height="13"/>
  </objectgroup>
 </tile>
</tileset>
