"""Small models on the CPU: their files, the two engines that run them, and the Inspect provider."""
