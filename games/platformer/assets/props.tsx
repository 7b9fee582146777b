<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="160" tileheight="112" tilecount="18" columns="0">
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
 <tile id="7">
  <image width="160" height="104" source="props/cave_mouth.png"/>
 </tile>
 <tile id="8">
  <image width="44" height="40" source="props/blue_crystals.png"/>
 </tile>
 <tile id="9">
  <image width="30" height="28" source="props/amber_crystals.png"/>
 </tile>
 <tile id="10">
  <image width="79" height="72" source="props/great_crystals.png"/>
 </tile>
 <tile id="11">
  <image width="36" height="40" source="props/glowcap.png"/>
 </tile>
 <tile id="12">
  <image width="41" height="34" source="props/lantern.png"/>
 </tile>
 <tile id="13">
  <image width="32" height="31" source="props/mine_cart.png"/>
 </tile>
 <tile id="14">
  <image width="96" height="112" source="props/daylight.png"/>
 </tile>
 <tile id="15">
  <image width="48" height="88" source="props/snowy_pine.png"/>
 </tile>
 <tile id="16">
  <image width="28" height="14" source="props/snowy_rock.png"/>
 </tile>
 <tile id="17">
  <image width="24" height="34" source="props/snow_rabbit.png"/>
 </tile>
</tileset>
