<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="96" tileheight="104" tilecount="7" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="80" height="104" source="props/tree.png"/>
 </tile>
 <tile id="1">
  <image width="48" height="88" source="props/pine.png"/>
 </tile>
 <tile id="2">
  <image width="40" height="20" source="props/bush.png"/>
 </tile>
 <tile id="3">
  <image width="28" height="14" source="props/rock.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="16" height="16" source="props/crate.png"/>
 </tile>
 <tile id="5">
  <image width="18" height="20" source="props/signpost.png"/>
 </tile>
 <tile id="6">
  <image width="96" height="88" source="props/home.png"/>
 </tile>
</tileset>
