# Tests of the tuner, its files, overrides and caches.
