-- No table changes. Entries of new kinds follow, which an earlier Sluice must not half read.
SELECT 1;
