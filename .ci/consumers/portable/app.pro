# All that the app itself says to R8. The library's rules come from its jars.
-keep class game.Main { public static void main(java.lang.String[]); }
-repackageclasses
-allowaccessmodification
