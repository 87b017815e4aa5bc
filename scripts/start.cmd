@echo off
rem Install what is needed, migrate and serve. Takes the options of `scorekeeper serve`.
"%~dp0scorekeeper.cmd" serve %*
