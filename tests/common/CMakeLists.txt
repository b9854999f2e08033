# Text and messages.
ripple_test(common text ripple_common)
