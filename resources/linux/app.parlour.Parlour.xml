<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parlour-race">
    <comment>Parlour race</comment>
    <sub-class-of type="text/plain"/>
    <icon name="app.parlour.Parlour"/>
    <glob pattern="*.race"/>
    <magic><match type="string" offset="0" value="board: &gt;"/></magic>
  </mime-type>
  <mime-type type="application/x-backgammon-match">
    <comment>Backgammon match</comment>
    <sub-class-of type="text/plain"/>
    <icon name="app.parlour.Parlour"/>
    <glob pattern="*.mat"/>
    <magic priority="40"><match type="string" offset="0:1024" value=" point match"/></magic>
  </mime-type>
</mime-info>
