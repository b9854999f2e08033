<?xml version="1.0" encoding="UTF-8"?>
<screensaver name="ripple" _label="Ripple" gl="yes">
  <command arg="--root"/>
  <select id="scene">
    <option id="last" _label="Your last work, with passing showers"/>
    <option id="shallows" _label="Sunlit shallows" arg-set="--scene shallows"/>
    <option id="pool" _label="Noon" arg-set="--scene pool"/>
    <option id="rain" _label="Rain" arg-set="--scene rain"/>
    <option id="sunset" _label="Sunset" arg-set="--scene sunset"/>
    <option id="night" _label="Night" arg-set="--scene night"/>
    <option id="lake" _label="Lake" arg-set="--scene lake"/>
  </select>
  <select id="mode">
    <option id="usual" _label="The scene's own view"/>
    <option id="2d" _label="2D pond" arg-set="--mode 2d"/>
    <option id="3d" _label="3D pool" arg-set="--mode 3d"/>
  </select>
  <number id="fps" type="slider" arg="--fps %" _label="Frame rate" _low-label="Low" _high-label="High"
          low="10" high="60" default="30"/>
  <_description>Living water over a picture, as a flat pond or a 3D pool.

For your own photo, folder or scene, add its path to the command line under Advanced.</_description>
</screensaver>
