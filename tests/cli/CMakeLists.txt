# The command line. app/ runs the whole program.
ripple_test(cli options ripple_cli)
