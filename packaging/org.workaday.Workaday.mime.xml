<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Not all of *.toml, or Workaday would become the program that opens every other program's settings. -->
  <mime-type type="application/x-workaday-scenario+toml">
    <comment>Workaday scenario</comment>
    <sub-class-of type="application/toml"/>
    <sub-class-of type="text/plain"/>
    <icon name="workaday"/>
    <glob pattern="*.workaday.toml" weight="60"/>
  </mime-type>
  <mime-type type="application/x-workaday-run">
    <comment>Workaday run</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="workaday"/>
    <glob pattern="*.workaday"/>
  </mime-type>
</mime-info>
