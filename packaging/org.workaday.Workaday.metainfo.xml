<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.workaday.Workaday</id>
  <name>Workaday</name>
  <summary>Watch and edit a city of people who decide for themselves</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Nobody schedules the people of a Workaday city: each has a few needs and a way to score what to do
      next, and the city's day emerges. Watch it in 3-D, follow anyone down the street, change any
      parameter and see the town answer, or drag the timeline back to any moment.
    </p>
  </description>
  <launchable type="desktop-id">org.workaday.Workaday.desktop</launchable>
  <provides>
    <binary>workaday</binary>
    <binary>workaday-cli</binary>
    <mediatype>application/x-workaday-scenario+toml</mediatype>
    <mediatype>application/x-workaday-run</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
