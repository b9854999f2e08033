<?xml version="1.0" encoding="UTF-8"?>
<!-- The messages of wlr-layer-shell's version 1, for wayland-scanner. Debian and Ubuntu have no
     package of that protocol. A message's number is its place in the list, so the unused ones stay. -->
<protocol name="layer_shell">
  <interface name="zwlr_layer_shell_v1" version="1">
    <request name="get_layer_surface">
      <arg name="made" type="new_id" interface="zwlr_layer_surface_v1"/>
      <arg name="surface" type="object" interface="wl_surface"/>
      <arg name="output" type="object" interface="wl_output" allow-null="true"/>
      <arg name="layer" type="uint"/>
      <arg name="purpose" type="string"/>
    </request>
  </interface>
  <interface name="zwlr_layer_surface_v1" version="1">
    <request name="set_size"><arg name="width" type="uint"/><arg name="height" type="uint"/></request>
    <request name="set_anchor"><arg name="edges" type="uint"/></request>
    <request name="set_exclusive_zone"><arg name="depth" type="int"/></request>
    <request name="unused_3"/>
    <request name="unused_4"/>
    <request name="unused_5"/>
    <request name="ack_configure"><arg name="serial" type="uint"/></request>
    <request name="destroy" type="destructor"/>
    <event name="configure">
      <arg name="serial" type="uint"/><arg name="width" type="uint"/><arg name="height" type="uint"/>
    </event>
    <event name="closed"/>
  </interface>
</protocol>
