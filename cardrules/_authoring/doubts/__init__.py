"""Rules that are well formed, and most likely not what their author meant. All that is found here is a warning."""
