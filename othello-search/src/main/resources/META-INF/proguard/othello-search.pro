# Named by Player, for matches. Android has it from API 35.
-dontwarn java.util.random.RandomGenerator
