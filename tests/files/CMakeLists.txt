# Scenes and preferences, in real folders made for each test.
foreach(name container ini_file migrations preferences scene_file)
    ripple_test(files ${name} ripple_files test_scratch)
endforeach()
target_compile_definitions(files_migrations_test PRIVATE
    RELEASED="${CMAKE_CURRENT_SOURCE_DIR}/released/1.0/")
