<?xml version="1.0" encoding="UTF-8"?>
<!-- What software centres show. The project has no domain, so the reserved .invalid stands in. -->
<component type="desktop-application">
  <id>invalid.ripple.Ripple</id>
  <name>Ripple</name>
  <summary>Water on your own picture</summary>
  <developer_name>The Ripple authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <url type="homepage">https://ripple.invalid/</url>
  <description>
    <p>
      Ripple puts water on a picture. Click it and it ripples, as a flat pond or as a pool in 3D.
      Add a breeze, sunlight or rain, paint a shore, try the ripple tank, and save the result as a
      picture or a clip.
    </p>
  </description>
  <launchable type="desktop-id">ripple.desktop</launchable>
  <provides>
    <binary>ripple</binary>
    <mediatype>application/x-ripple-scene</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
