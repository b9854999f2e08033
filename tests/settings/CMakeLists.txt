# The table, and values as people type them.
ripple_test(settings settings ripple_settings)
ripple_test(settings values ripple_settings)
