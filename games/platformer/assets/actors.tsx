<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="actors" tilewidth="32" tileheight="32" tilecount="42" columns="6">
 <image source="actors.png" width="192" height="224"/>
 <tile id="0">
  <properties>
   <property name="animation">{
  "idle": {"row": 0, "frames": [0, 1, 0, 1, 0, 2], "duration": 350},
  "walk": {"row": 1, "frames": [0, 1, 2, 3, 4, 5], "duration": 80},
  "climb": {"row": 2, "frames": [0, 1, 2, 3], "duration": 110},
  "jump": {"row": 3, "frames": [0], "duration": 100},
  "fall": {"row": 3, "frames": [1], "duration": 100},
  "hurt": {"row": 3, "frames": [2, 3], "duration": 100}
}</property>
   <property name="gravity" type="bool" value="true"/>
   <property name="health" type="int" value="3"/>
   <property name="tag" value="player"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="11" y="13" width="10" height="18"/>
  </objectgroup>
 </tile>
 <tile id="24">
  <properties>
   <property name="animation">{
  "fly": {"row": 4, "frames": [0, 1, 2, 3], "duration": 110}
}</property>
   <property name="health" type="int" value="1"/>
   <property name="tag" value="enemy"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="14" width="22" height="11"/>
  </objectgroup>
 </tile>
 <tile id="30">
  <properties>
   <property name="animation">{
  "idle": {"row": 5, "frames": [0, 0, 1, 0, 1], "duration": 250},
  "jump": {"row": 5, "frames": [2], "duration": 100},
  "fall": {"row": 5, "frames": [3], "duration": 100}
}</property>
   <property name="gravity" type="bool" value="true"/>
   <property name="health" type="int" value="1"/>
   <property name="tag" value="enemy"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="18" width="16" height="13"/>
  </objectgroup>
 </tile>
 <tile id="36">
  <properties>
   <property name="animation">{
  "walk": {"row": 6, "frames": [0, 1, 2, 3], "duration": 110}
}</property>
   <property name="gravity" type="bool" value="true"/>
   <property name="health" type="int" value="1"/>
   <property name="tag" value="enemy"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="6" y="19" width="20" height="12"/>
  </objectgroup>
 </tile>
</tileset>
