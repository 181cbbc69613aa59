<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.hookshot_heroes.HookshotHeroes</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Hookshot Heroes</name>
  <summary>Cross the lava with a grappling hook</summary>
  <description>
    <p>
      Hookshot Heroes is a real-time dungeon puzzle game for the terminal. Lidia crosses lava with a
      grappling hook, outwits guards and bosses, and escorts Avalon home.
    </p>
    <p>
      Beside the campaign there are endless puzzles, a roguelike, three arcade Trials, and races and
      duels on one keyboard or several.
    </p>
  </description>
  <launchable type="desktop-id">hookshot-heroes.desktop</launchable>
  <provides>
    <binary>hookshot-heroes</binary>
  </provides>
  <recommends>
    <control>keyboard</control>
  </recommends>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.2.0" date="2026-12-29"/>
  </releases>
</component>
