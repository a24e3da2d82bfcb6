# Tests of the compiled interfaces and of the installed package.
