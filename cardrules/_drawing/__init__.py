"""Cards as SVG, for the browser and the printed book."""
