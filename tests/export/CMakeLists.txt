# The render job, a step at a time. app/ runs it through the command line.
ripple_test(export render ripple_cli test_scratch)
