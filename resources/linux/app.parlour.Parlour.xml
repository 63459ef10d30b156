<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parlour-race">
    <comment>Parlour race</comment>
    <sub-class-of type="text/plain"/>
    <icon name="app.parlour.Parlour"/>
    <glob pattern="*.race"/>
    <magic><match type="string" offset="0" value="board: &gt;"/></magic>
  </mime-type>
  <!-- No glob: *.mat is MATLAB's too. A match has its length, a line "Game 1", and a first row. -->
  <mime-type type="application/x-backgammon-match">
    <comment>Backgammon match</comment>
    <sub-class-of type="text/plain"/>
    <icon name="app.parlour.Parlour"/>
    <magic priority="40">
      <match type="string" offset="0:2048" value=" point match">
        <match type="string" offset="0:2048" value="\n Game 1\n">
          <match type="string" offset="0:2048" value=" 1) "/>
          <match type="string" offset="0:2048" value=" : 0 "/>
        </match>
        <match type="string" offset="0:2048" value="\n Game 1\r\n">
          <match type="string" offset="0:2048" value=" 1) "/>
        </match>
        <match type="string" offset="0:2048" value="\nGame 1">
          <match type="string" offset="0:2048" value="\n  1) "/>
        </match>
      </match>
    </magic>
  </mime-type>
  <!-- Go has the same suffix, and keeps it. -->
  <mime-type type="application/x-backgammon-sgf">
    <comment>GNU Backgammon match or position</comment>
    <sub-class-of type="text/plain"/>
    <icon name="app.parlour.Parlour"/>
    <glob pattern="*.sgf"/>
    <magic priority="60">
      <match type="string" offset="0" value="(;">
        <match type="string" offset="2:64" value="GM[6]"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-extreme-gammon">
    <comment>eXtreme Gammon match or position</comment>
    <icon name="app.parlour.Parlour"/>
    <glob pattern="*.xg"/>
    <glob pattern="*.xgp"/>
    <magic>
      <match type="string" offset="0" value="RGMH">
        <match type="string" offset="24" value="\xe1\xf5\x5a\x2f\x21\xe0\x32\x48"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
