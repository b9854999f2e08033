# Files, in real folders made for each test.
ripple_test(os drafts ripple_os)
target_compile_definitions(os_drafts_test PRIVATE _XOPEN_SOURCE=700)
ripple_test(os places test_scratch)
ripple_test(os programs test_scratch)
