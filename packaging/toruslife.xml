<?xml version="1.0" encoding="UTF-8"?>
<!-- Pattern files. Images use .rle too, and other programs .mc and .lif: there the content decides. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-life-rle">
    <comment>Life pattern (RLE)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="toruslife"/>
    <glob pattern="*.rle"/>
    <magic>
      <match type="string" offset="0" value="#CXRLE"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-life-plaintext">
    <comment>Life pattern (plaintext)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="toruslife"/>
    <glob pattern="*.cells"/>
  </mime-type>
  <mime-type type="text/x-life">
    <comment>Life pattern (Life 1.05 or 1.06)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="toruslife"/>
    <glob pattern="*.lif"/>
    <glob pattern="*.life"/>
    <magic>
      <match type="string" offset="0" value="#Life 1.0"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-life-macrocell">
    <comment>Life pattern (macrocell)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="toruslife"/>
    <glob pattern="*.mc"/>
    <magic>
      <match type="string" offset="0" value="[M2]"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-mcell">
    <comment>Life pattern (MCell)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="toruslife"/>
    <glob pattern="*.mcl"/>
    <magic>
      <match type="string" offset="0" value="#MCell"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-compressed-life">
    <comment>Life pattern (gzipped)</comment>
    <sub-class-of type="application/gzip"/>
    <icon name="toruslife"/>
    <glob pattern="*.rle.gz"/>
    <glob pattern="*.cells.gz"/>
    <glob pattern="*.lif.gz"/>
    <glob pattern="*.mc.gz"/>
    <glob pattern="*.mcl.gz"/>
  </mime-type>
</mime-info>
