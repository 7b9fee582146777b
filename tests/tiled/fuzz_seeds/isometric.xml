<map orientation="isometric" infinite="1" width="2" height="2" tilewidth="16" tileheight="8"><tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>
<layer><data encoding="csv"><chunk x="-2" y="0" width="2" height="1">1,2</chunk></data></layer><objectgroup><object gid="3" x="8" y="8"/></objectgroup></map>
