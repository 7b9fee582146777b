<map orientation="hexagonal" staggeraxis="x" staggerindex="even" hexsidelength="6" width="2" height="2" tilewidth="16" tileheight="16" parallaxoriginx="3" backgroundcolor="#102030">
<tileset firstgid="1" source="a"/>
<group name="g" offsetx="2" opacity="0.5" tintcolor="#80ff0000" parallaxx="0.5">
<layer name="a"><data encoding="csv">1,536870914,268435459,4</data></layer>
<layer><data encoding="base64" compression="zlib">eJxjZGBgYGJgaABSDCxADAAEyACI</data></layer>
<layer><data encoding="base64" compression="zstd">KLUv/SAQgQAAAQAAAAIAAIAAAAAABAAAAA==</data></layer>
<layer><data><tile gid="1"/><tile/><tile/><tile gid="2"/></data></layer></group>
<imagelayer repeatx="1" repeaty="1"><image source="tiles.png" trans="ffffff"/></imagelayer>
<objectgroup draworder="index"><object id="1" template="b" x="4" y="20" rotation="30"/>
<object><polygon points="0,0 4,1.5 -2,7"/></object><object width="9" height="9"><text halign="center">Hi</text></object>
<object><ellipse/><properties><property name="c" type="class"><properties><property name="l" type="list"><item type="int" value="1"/></property></properties></property></properties></object>
</objectgroup></map>
<tileset name="t" tilewidth="16" tileheight="16" margin="0" spacing="0" objectalignment="top" tilerendersize="grid" fillmode="preserve-aspect-fit"><tileoffset x="1" y="-2"/><image source="tiles.png" width="64" height="16"/>
<tile id="0" type="Gem"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="0"/></animation><objectgroup><object x="1" y="1" width="3" height="4"/></objectgroup></tile></tileset>
<template><tileset firstgid="5" source="a"/><object name="gem" gid="5" width="32" height="8"/></template>
