# The program's parts.
