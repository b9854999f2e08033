# Installing the program, and the package.
