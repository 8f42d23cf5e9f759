<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Replays are recognised by content, because most .ron files belong to other programs. -->
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay</comment>
    <icon name="minesweeper"/>
    <sub-class-of type="text/plain"/>
    <magic>
      <match type="string" offset="0" value="// Minesweeper replay"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-minesweeper-avf">
    <comment>Minesweeper Arbiter replay</comment>
    <icon name="minesweeper"/>
    <!-- AVI video also claims this extension, so use more than the default weight of 50. -->
    <glob pattern="*.avf" weight="60"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-rmv">
    <comment>Viennasweeper replay</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.rmv"/>
    <magic>
      <match type="string" offset="0" value="*rmv"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-minesweeper-msr">
    <comment>Compact Minesweeper replay</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.msr"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-evf">
    <comment>Metasweeper replay</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.evf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-mvf">
    <comment>Minesweeper Clone replay</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.mvf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-rawvf">
    <comment>Minesweeper replay as text</comment>
    <icon name="minesweeper"/>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.rawvf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-mbf">
    <comment>Minesweeper board</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.mbf"/>
    <glob pattern="*.abf"/>
  </mime-type>
</mime-info>
