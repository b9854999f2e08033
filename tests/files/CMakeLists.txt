# Scenes and preferences, in real folders made for each test.
foreach(name ini_file preferences scene_file)
    ripple_test(files ${name} ripple_files test_scratch)
endforeach()
