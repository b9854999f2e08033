# Layers over a frame, and the resolution of a slow 3D view.
foreach(name governor layer)
    ripple_test(present ${name} ripple_present)
endforeach()
