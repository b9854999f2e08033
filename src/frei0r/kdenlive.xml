<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE kpartgui>
<!-- Kdenlive's panel for the filter.

     A parameter's name is its place in filter.c. That is how Kdenlive saves a project without
     this file, and MLT prefers a place to a name, so with names such a project's sliders would do
     nothing. A default is the filter's number; min and max are that number times the factor.
     Kdenlive can only multiply, so a curved scale is a list, or has no unit. It saves six digits,
     which bounds the drop time. -->
<effect tag="frei0r.ripple_water" id="frei0r.ripple_water">
    <name>Ripple water</name>
    <description>Puts the picture under water, with rain, wind and sunlight</description>
    <author>The Ripple authors</author>

    <!-- These have no keyframes: a change would move or replace the rings that are there. -->
    <parameter name="3" type="constant" default="0" factor="100" min="0" max="9999" decimals="2" suffix=" s">
        <name>Drop time (0 is no drop)</name>
        <comment>When one larger drop falls, in seconds from the start of the clip's source, before any trimming.</comment>
    </parameter>
    <parameter name="1" type="constant" default="0.5" factor="100" min="0" max="100" decimals="1" suffix="%">
        <name>Drop from left</name>
        <comment>Where the drop falls, as a share of the width.</comment>
    </parameter>
    <parameter name="2" type="constant" default="0.5" factor="100" min="0" max="100" decimals="1" suffix="%">
        <name>Drop from top</name>
        <comment>Where the drop falls, as a share of the height.</comment>
    </parameter>
    <parameter name="4" type="list" default="0.5" paramlist="0;0.121357;0.25;0.39624;0.5;0.580482;0.646241;0.75;0.896241;1">
        <name>Speed</name>
        <paramlistdisplay>0.25×,0.35×,0.5×,0.75×,1×,1.25×,1.5×,2×,3×,4×</paramlistdisplay>
        <comment>The speed of the ripples, the rain and the breeze. 1× is natural.</comment>
    </parameter>
    <parameter name="5" type="list" default="0.5" paramlist="1;0.75;0.5;0.25;0">
        <name>Ripple life</name>
        <paramlistdisplay>0.25×,0.5×,1×,2×,4×</paramlistdisplay>
        <comment>How long a ripple lasts. 1× is the usual time.</comment>
    </parameter>
    <parameter name="9" type="constant" default="0" factor="1000000" min="0" max="1000000">
        <name>Rain pattern</name>
        <comment>Each number gives another sequence of raindrops.</comment>
    </parameter>

    <!-- Kdenlive shows those with keyframes last, whatever the order. -->
    <parameter name="0" type="animated" default="0.25" factor="100" min="0" max="100" decimals="1">
        <name>Rain strength</name>
        <comment>Drops a second, at natural speed: 1 at strength 10, about 6 at 25, 25 at 50, and 100 at 100.</comment>
    </parameter>
    <parameter name="6" type="animated" default="0.5" factor="200" min="0" max="200" suffix="%">
        <name>Refraction</name>
        <comment>How far ripples shift the picture. 100% is the usual amount.</comment>
    </parameter>
    <parameter name="7" type="animated" default="0.5" factor="100" min="0" max="100" suffix="%">
        <name>Blue tint</name>
        <comment>How far the picture is deepened toward blue.</comment>
    </parameter>
    <parameter name="8" type="animated" default="0.5" factor="200" min="0" max="200" suffix="%">
        <name>Highlights</name>
        <comment>Focused light, sky and glints. 100% is the usual amount.</comment>
    </parameter>
    <parameter name="11" type="animated" default="0" factor="100" min="0" max="100" suffix="%">
        <name>Breeze</name>
        <comment>Wind on the water, with a net of sunlight under it. The four settings below act only with it.</comment>
    </parameter>
    <parameter name="12" type="animated" default="0.33" factor="360" min="0" max="360" decimals="1" suffix="°">
        <name>Breeze direction</name>
        <comment>Where the wind blows to, clockwise from the top.</comment>
    </parameter>
    <parameter name="13" type="animated" default="0.5" factor="100" min="0" max="100">
        <name>Breeze wave size</name>
        <comment>0 is half the usual length, 50 the usual, and 100 twice as long.</comment>
    </parameter>
    <parameter name="14" type="animated" default="0.08" factor="360" min="0" max="360" decimals="1" suffix="°">
        <name>Sun direction</name>
        <comment>Where the sun is, clockwise from the top. It needs a breeze.</comment>
    </parameter>
    <parameter name="15" type="animated" default="0.5" factor="90" min="0" max="90" decimals="1" suffix="°">
        <name>Sun height</name>
        <comment>From the horizon to overhead. It needs a breeze.</comment>
    </parameter>

    <!-- The clock is left out: MLT counts in seconds, as the filter expects. -->
</effect>
