<?xml version="1.0" encoding="UTF-8"?>
<manifest:manifest xmlns:manifest="http://openoffice.org/2001/manifest">
  <manifest:file-entry manifest:full-path="sheetdoku.components" manifest:media-type="application/vnd.sun.star.uno-components"/>
  <manifest:file-entry manifest:full-path="config/Choices.xcs" manifest:media-type="application/vnd.sun.star.configuration-schema"/>
  <manifest:file-entry manifest:full-path="config/Unavailable.xcs" manifest:media-type="application/vnd.sun.star.configuration-schema"/>
  <manifest:file-entry manifest:full-path="config/Unavailable.xcu" manifest:media-type="application/vnd.sun.star.configuration-data"/>
  <manifest:file-entry manifest:full-path="config/Addons.xcu" manifest:media-type="application/vnd.sun.star.configuration-data"/>
  <manifest:file-entry manifest:full-path="config/CalcWindowState.xcu" manifest:media-type="application/vnd.sun.star.configuration-data"/>
  <manifest:file-entry manifest:full-path="config/ProtocolHandler.xcu" manifest:media-type="application/vnd.sun.star.configuration-data"/>
</manifest:manifest>
