check_PROGRAMS += tests/gfx/gfx_test
