<?xml version="1.0" encoding="UTF-8"?>
<!-- The file type of scenes. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ripple-scene">
    <comment>Ripple scene</comment>
    <sub-class-of type="text/plain"/>
    <icon name="ripple"/>
    <glob pattern="*.ripple"/>
    <magic><match type="string" offset="0" value="[ripple]"/></magic>
  </mime-type>
</mime-info>
