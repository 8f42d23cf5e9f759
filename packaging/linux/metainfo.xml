<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The id must be a reversed domain. The project has none, so it uses the reserved .invalid. -->
  <id>invalid.minesweeper.minesweeper</id>
  <name>Minesweeper</name>
  <summary>Open every cell that is not a mine</summary>
  <developer_name>The Minesweeper authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Minesweeper for the desktop and the terminal. It opens at once on a board, never drops a click
      and never loses a score.
    </p>
    <p>It can deal boards that need no guess, and its hints show their proof.</p>
  </description>
  <launchable type="desktop-id">minesweeper.desktop</launchable>
  <provides>
    <binary>minesweeper</binary>
    <binary>minesweeper-cli</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
