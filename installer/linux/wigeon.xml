<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wigeon">
    <comment>Wigeon project</comment>
    <glob pattern="*.wigeon"/>
  </mime-type>
  <mime-type type="application/vnd.apache.parquet">
    <comment>Parquet data</comment>
    <glob pattern="*.parquet"/>
  </mime-type>
</mime-info>
