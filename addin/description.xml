<?xml version="1.0" encoding="UTF-8"?>
<description xmlns="http://openoffice.org/extensions/description/2006" xmlns:xlink="http://www.w3.org/1999/xlink"
             xmlns:lo="http://libreoffice.org/extensions/description/2011">
  <identifier value="org.sheetdoku.calc"/>
  <version value="@VERSION@"/>
  <dependencies>
    <lo:LibreOffice-minimal-version value="7.0" xmlns:d="http://openoffice.org/extensions/description/2006" d:name="LibreOffice 7.0"/>
  </dependencies>
  <display-name>
    <!-- TRANSLATORS: the add-in's name in the list of extensions. Calc is LibreOffice's spreadsheet program. -->
    <name lang="en">Sudoku for Calc (sheetdoku)</name>
  </display-name>
  <icon><default xlink:href="icons/new.svg"/></icon>
</description>
